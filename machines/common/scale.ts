import { numberBy } from '../core/expression-value.js';
import type { Reading } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { invalidAt } from '../core/parse.js';
import { own } from '../core/records.js';
import { lookUp } from '../core/reference.js';
import { firstRefusal, type Verdict } from '../core/refusal.js';
import { remembered } from '../core/remembered.js';
import type { Sheet } from '../core/sheet.js';

/** The parts of a sheet whose numbers the packs name. */
export const COUNTED = ['attributes', 'resources'] as const;
export type Counted = (typeof COUNTED)[number];

/** As a `default`: it starts full. */
export const FULL = 'max';

/** What a pack says of one attribute or resource. A text is an expression over `$sheet`. */
export interface Scale {
  title?: string;
  min?: number | string;
  max?: number | string;
  default?: number | string;
}
export type Scales<Each = Scale> = Record<Counted, Record<string, Each>>;

declare module '../core/game.js' {
  interface Rules {
    scalesOf(reading: Reading): Scales;
  }
}

export const scaleOf = (reading: Reading, part: Counted, name: string): Scale =>
  own(reading.rules.scalesOf(reading)[part], name) ?? {};

export const isWorkedOut = ({ min, max, default: start }: Scale): boolean =>
  [min, max, start].some((written) => typeof written === 'string' && written !== FULL);

/** The scales that bound or start a number. Those that are worked out come last, since they may read the others. */
export const inFittingOrder = remembered((scales: Scales) =>
  COUNTED.flatMap((part) => Object.entries(scales[part]).map(([name, scale]) => ({ part, name, scale })))
    .filter(({ scale }) => (scale.min ?? scale.max ?? scale.default) !== undefined)
    .sort((a, b) => Number(isWorkedOut(a.scale)) - Number(isWorkedOut(b.scale))),
);

export interface Bounds {
  min: number;
  max: number;
}

export const within = ({ min, max }: Bounds, value: number): number => Math.max(min, Math.min(max, value));

export const ANY_NUMBER: Bounds = { min: -LIMITS.number, max: LIMITS.number };

/** It is given the sheet alone, which need not be in the campaign yet. */
function workedOut(sheet: Sheet, written: number | string): number {
  if (typeof written === 'number') return written;
  const alone = { state: { characters: { [sheet.id]: sheet } } };
  return numberBy((path) => lookUp(alone, { sheet: sheet.id, actor: sheet.id }, path), written);
}

/** The least that it can be on any sheet. */
export function leastOf(part: Counted, { min }: Scale): number {
  if (typeof min === 'number') return min;
  return min === undefined && part === 'resources' ? 0 : ANY_NUMBER.min;
}

export function boundsOf(sheet: Sheet, part: Counted, scale: Scale): Bounds {
  const min = workedOut(sheet, scale.min ?? leastOf(part, scale));
  return { min, max: scale.max === undefined ? Infinity : Math.max(min, workedOut(sheet, scale.max)) };
}

export function startOf(sheet: Sheet, part: Counted, scale: Scale): number {
  const bounds = boundsOf(sheet, part, scale);
  const start = scale.default === FULL ? (scale.max ?? 0) : (scale.default ?? 0);
  return within(bounds, workedOut(sheet, start));
}

/** The sheet with every number that the packs describe, each within its bounds. */
export function fitted(scales: Scales, entered: Sheet): Sheet {
  let sheet = entered.maxResources ? { ...entered, maxResources: {} } : entered;
  for (const { part, name, scale } of inFittingOrder(scales)) {
    const bounds = boundsOf(sheet, part, scale);
    const value = within(bounds, own(sheet[part], name) ?? startOf(sheet, part, scale));
    sheet = { ...sheet, [part]: { ...sheet[part], [name]: value } };
    if (part === 'resources' && scale.max !== undefined)
      sheet = { ...sheet, maxResources: { ...sheet.maxResources, [name]: bounds.max } };
  }
  return sheet;
}

/** Judges the numbers that an entry changes. One that it only repeats may follow a maximum that has fallen. */
export function refuseOffScale(
  reading: Reading,
  before: Sheet,
  after: Sheet,
  entry: Partial<Scales<number>>,
): Verdict {
  return firstRefusal(COUNTED, (part) =>
    firstRefusal(Object.entries(entry[part] ?? {}), ([name, value]) => {
      const { min, max } = boundsOf(after, part, scaleOf(reading, part, name));
      if (value === own(before[part], name) || (value >= min && value <= max)) return undefined;
      return invalidAt([part, name], value < min ? `must be at least ${min}` : `must be at most ${max}`);
    }),
  );
}
