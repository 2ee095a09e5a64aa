import { z } from 'zod';
import type { Parsed } from './fields.js';
import type { Flow } from './flow.js';
import { seatSchema } from './seat.js';
import type { Sheet } from './sheet.js';

export const diceModeSchema = z.enum(['server', 'table']);

export const pinnedPackSchema = z.strictObject({
  id: z.string(),
  version: z.int(),
  name: z.string(),
  source: z.string().optional().describe('A pack that is not built in, as JSON text, which keeps its order.'),
});
export type PinnedPack = z.output<typeof pinnedPackSchema>;

export const baseState = {
  name: z.string(),
  dice: diceModeSchema,
  settings: z.record(z.string(), z.unknown()),
  packs: z.array(pinnedPackSchema),
  seats: z.record(z.string(), seatSchema),
  session: z.strictObject({ number: z.int(), seedHash: z.string(), secretSeedHash: z.string() }),
};

/** A campaign's present. It is never changed in place. Games add optional fields by declaration merging. */
export interface State extends Parsed<typeof baseState> {
  characters: Record<string, Sheet>;
  flows: Record<string, Flow>;
}

/** A state, and the seq of the last event folded into it. */
export interface Position {
  seq: number;
  state: State;
}
