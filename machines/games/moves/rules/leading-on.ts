import { z } from 'zod';
import { effectSkipped } from '../../../core/apply-effects.js';
import { uncounted } from '../../../core/cost.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { idField, keyField, textField } from '../../../core/fields.js';
import { type Game, whenever } from '../../../core/game.js';
import { newFlowId, refuseNewFlow } from '../../../core/new-flow.js';
import { own } from '../../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../../core/refusal.js';
import { GMS_ONLY } from '../../../core/seat.js';
import type { Table } from '../../../core/table.js';
import { findMove } from '../pack/library.js';
import { readDeclaration } from './declaration.js';
import { moveDeclared } from './events.js';
import { valuesField } from './flow.js';
import { openMove } from './opening.js';

/** Moves with no roll could otherwise lead into each other for ever. */
const MOST_MOVES_IN_A_COMMAND = 10;

const fields = {
  move: idField,
  text: textField.optional().describe('What the character does, for the story to tell.'),
  attribute: keyField.optional().describe('Needed where the move allows more than one.'),
  target: idField.optional(),
  declaration: valuesField.optional(),
};

const moveCalledFor = defineSheetEvent({
  type: 'move.calledFor',
  telling: () => 'bookkeeping',
  data: { ...fields, name: z.string() },
  change: (sheet) => sheet,
  sentence: (who, { name }) => `${who} is called on to make the move ${name}`,
});

function begin(table: Table, call: z.output<typeof moveCalledFor.data>): Verdict {
  if (table.events.filter(({ type }) => type === moveDeclared.type).length >= MOST_MOVES_IN_A_COMMAND)
    return againstRules(`One command begins at most ${MOST_MOVES_IN_A_COMMAND} moves.`);
  const { character, text, target } = call;
  const absent = [character, target ?? character].find((id) => !own(table.state.characters, id));
  if (absent !== undefined) return againstRules(`There is no character "${absent}".`);
  const move = findMove(table, call.move);
  if (move instanceof Refusal) return move;
  const declared =
    refuseNewFlow(table, { character }) ?? readDeclaration(table, move, { character, target }, call);
  if (declared instanceof Refusal) return declared;
  openMove(table, move, {
    id: newFlowId(table, 'move', { character }),
    character,
    text,
    target,
    ...declared,
  });
  return undefined;
}

/** One move leading into another. The next opens once the step that called for it is done. */
export const leadingOn: Game = {
  events: [moveCalledFor],
  effects: [
    defineEffect({
      type: 'start-move',
      summary: 'Begin a move for the character, whatever their roles.',
      cost: () => uncounted('A move that this one leads into is not counted.'),
      fields,
      refuse(_sheet, args, reading) {
        const move = findMove(reading, args.move);
        return move instanceof Refusal ? move : undefined;
      },
      apply(table, sheet, args, reason) {
        const move = findMove(table, args.move);
        if (move instanceof Refusal) return;
        // It may name a hidden target; what the table may know follows in the declaration.
        table.record(moveCalledFor, { character: sheet.id, ...args, name: move.name, reason }, GMS_ONLY);
      },
    }),
  ],
  listeners: [
    whenever(moveCalledFor, (table, { data }) => {
      const refusal = begin(table, data);
      if (refusal) table.record(effectSkipped, { effect: 'start-move', why: refusal.detail }, GMS_ONLY);
    }),
  ],
};
