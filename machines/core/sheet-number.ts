import type { Sheet } from './sheet.js';

/** A number on a sheet that the effect `adjust` can change. */
export interface SheetNumber {
  /** Its field, or a field of one of the sheet's parts, such as `combat.mainIntents`. */
  path: string;
  title: string;
  /** Nothing, if this sheet has no such number. */
  of(sheet: Sheet): number | undefined;
  /** By default 0. */
  least?: number;
  most?: number;
  /** For one that has rules of its own: the effects that raise and lower it by an `amount`. */
  effects?: readonly [raise: string, lower: string];
}
