import { z } from 'zod';
import { untilSchema, untilText } from '../../../common/mark.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { bonusField, idField, keyField, listOf } from '../../../core/fields.js';
import type { Game, Reading } from '../../../core/game.js';
import { own } from '../../../core/records.js';
import { defineSheetPart, type Sheet, sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { signed, spelledOut, titled } from '../../../core/words.js';
import {
  againstAnyone,
  againstField,
  againstText,
  checkEntered,
  endingOutOfSight,
  isAimedRight,
  namesIn,
} from './against.js';
import type { Modifier, MoveFlow } from './flow.js';

const terms = {
  value: bonusField.default(1),
  only: keyField
    .optional()
    .describe('A flag that the declaration must set, such as `actingOnAnswers`.')
    .meta({ title: 'Only when' }),
  move: idField.optional().describe('The move that it waits for.'),
  against: againstField,
  until: untilSchema
    .optional()
    .describe('If it is still unused when this ends, it is lost.')
    .meta({ title: 'Until the end of the' }),
};

const forwardSchema = z.strictObject(terms);
type Forward = z.output<typeof forwardSchema>;

declare module '../../../core/sheet.js' {
  interface Sheet {
    forward?: Forward[];
  }
}

const forwardGained = defineSheetEvent({
  type: 'forward.gained',
  data: {
    value: z.int(),
    only: keyField.optional(),
    move: idField.optional(),
    against: idField.optional(),
    until: untilSchema.optional(),
  },
  names: ({ against }) => against,
  change: (sheet, { value, only, move, against, until }) => ({
    ...sheet,
    forward: [...(sheet.forward ?? []), { value, only, move, against, until }],
  }),
  sentence: (name, { value, only, move, against, until }, nameOf) =>
    `${name} takes ${signed(value)} Forward${move ? ` to ${titled(move)}` : ''}${againstText({ against }, nameOf)}${only ? ` when ${spelledOut(only)}` : ''}${until ? `, ${untilText(until)}` : ''}`,
});

const forwardSpent = defineSheetEvent({
  type: 'forward.spent',
  telling: () => 'detail',
  data: { value: z.int(), left: z.array(forwardSchema) },
  change: (sheet, { left }) => ({ ...sheet, forward: left }),
  sentence: (name, { value }) => `${name}'s ${signed(value)} Forward is gone`,
});

const counts = ({ only, move, against }: Forward, flow: MoveFlow): boolean =>
  isAimedRight({ against }, flow) &&
  (move === undefined || move === flow.move) &&
  (only === undefined || Boolean(own(flow.declaration, only)));

export function forwardFor(reading: Reading, sheet: Sheet, flow: MoveFlow): Modifier[] {
  return (sheet.forward ?? [])
    .filter((forward) => counts(forward, flow))
    .map(({ value, only, against }) => ({
      value,
      reason: `Forward${againstText({ against }, namesIn(reading))}${only ? ` for ${spelledOut(only)}` : ''}`,
    }));
}

function spend(table: Table, sheet: Sheet, goes: (forward: Forward) => boolean, reason?: string): void {
  const held = sheet.forward ?? [];
  const left = held.filter((forward) => !goes(forward));
  if (left.length === held.length) return;
  const value = held.filter(goes).reduce((sum, forward) => sum + forward.value, 0);
  table.record(forwardSpent, { character: sheet.id, value, left, reason });
}

/** `before` is the sheet that the roll counted from. What its cost has granted since is for the next one. */
export function spendForward(table: Table, flow: MoveFlow, before: Sheet): void {
  const counted = (forward: Forward): boolean => counts(forward, flow) && !!before.forward?.includes(forward);
  spend(table, sheetOf(table.state, flow.character), counted, 'added to the roll');
}

export const forward: Game = {
  events: [forwardGained, forwardSpent],
  ...endingOutOfSight((table, holder, other, reason) =>
    spend(table, holder, ({ against }) => against === other, reason),
  ),
  sheet: [
    defineSheetPart({
      entry: { forward: listOf(forwardSchema).optional().meta({ title: 'Bonuses to the next roll' }) },
      kept: { forward: z.array(forwardSchema).optional() },
      enter: (sheet, entry, context) =>
        checkEntered('forward', entry.forward ?? [], context) ?? {
          ...sheet,
          forward: entry.forward ?? sheet.forward ?? [],
        },
      written: (sheet) => ({ forward: againstAnyone(sheet.forward) }),
    }),
  ],
  effects: [
    defineEffect({
      type: 'forward',
      summary: "Add to the character's next roll.",
      softened: 'condition',
      fields: terms,
      names: 'against',
      apply(table, sheet, gained, reason) {
        if (gained.value !== 0) table.record(forwardGained, { character: sheet.id, ...gained, reason });
      },
      expire: (table, sheet, { ends, reason }) => spend(table, sheet, ({ until }) => ends(until), reason),
    }),
    defineEffect({
      type: 'clear-forward',
      summary: 'Take away all Forward.',
      fields: {},
      apply: (table, sheet, _args, reason) => spend(table, sheet, () => true, reason),
    }),
  ],
};
