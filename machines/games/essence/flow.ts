import { z } from 'zod';
import { idField } from '../../core/fields.js';
import { commonFlow, flowOf, flowsOf } from '../../core/flow.js';
import { sheetOf, type Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';

const ids = z.array(idField);

const incantationSchema = z.strictObject({ spell: idField, name: z.string(), character: idField });
export type Incantation = z.output<typeof incantationSchema>;

export const battleSchema = z.strictObject({
  ...commonFlow,
  kind: z.literal('essence'),
  round: z.int(),
  warriors: ids,
  attuned: ids.describe('Who has rolled for Attunement this round.'),
  commanded: ids.describe('Who has used a Command Ability this round.'),
  activated: ids.describe('Who has had an Activation this round.'),
  ready: ids.describe('Whose player is done with this step.'),
  active: idField.optional().describe('Whose Activation it is.'),
  action: z
    .strictObject({ text: z.string(), spell: idField.optional() })
    .optional()
    .describe('The Action under way.'),
  incantations: z.array(incantationSchema).describe('Those that hold for this Action, or wait for the next.'),
  incanted: z.array(incantationSchema).describe('All that have been cast in this Activation.'),
});
export type Battle = z.output<typeof battleSchema>;

declare module '../../core/flow.js' {
  interface Flows {
    essence: Battle;
  }
}

/** The battle as it stands after what has just been recorded. */
export function now({ state }: { state: State }, battle: Battle): Battle {
  return flowOf(state, 'essence', battle.id);
}

export function battleOf(state: State, character: string): Battle | undefined {
  return flowsOf(state, 'essence').find(({ warriors }) => warriors.includes(character));
}

export function standingIn(state: State, { warriors }: Battle): Sheet[] {
  return warriors.map((id) => sheetOf(state, id)).filter(({ down }) => !down);
}
