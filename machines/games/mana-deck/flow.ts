import { z } from 'zod';
import { idField } from '../../core/fields.js';
import { commonFlow, flowsOf } from '../../core/flow.js';
import type { State } from '../../core/state.js';

export const MACHINE = 'mana-casting';
export const FIRST_STEP = 'gathering.undrawn';

/** The heading of this game's actions. */
export const MANA_GROUP = 'Mana Deck';

/** One mage's dealings with mana. The cards themselves are on the sheet. */
export const castingSchema = z.strictObject({ ...commonFlow, kind: z.literal('mana'), character: idField });
export type Casting = z.output<typeof castingSchema>;

declare module '../../core/flow.js' {
  interface Flows {
    mana: Casting;
  }
}

export function castingOf(state: State, character: string): Casting | undefined {
  return flowsOf(state, 'mana').find((casting) => casting.character === character);
}
