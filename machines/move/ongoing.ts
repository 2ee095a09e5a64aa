import { z } from 'zod';
import { wheneverPeriodEnds } from '../core/common/periods.js';
import { defineEffect } from '../core/effect.js';
import { defineSheetEvent } from '../core/event.js';
import { bonusField, idField, keyField, listOf, nameField } from '../core/fields.js';
import type { Game } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { untilSchema, untilText } from '../core/mark.js';
import { sortedValues } from '../core/records.js';
import { againstRules } from '../core/refusal.js';
import { defineSheetPart, type Sheet } from '../core/sheet.js';
import { sameWords, signed, titled } from '../core/words.js';
import type { Modifier, MoveFlow } from './flow.js';

const terms = {
  name: nameField.describe('One of the same name is replaced, so it does not stack with itself.'),
  value: bonusField.default(1),
  move: idField.optional().describe('The only move that it counts for.'),
  attribute: keyField.optional().describe('It counts only for rolls with this attribute.'),
  until: untilSchema.exclude(['action']).default('scene'),
};

const ongoingSchema = z.strictObject(terms);
type Ongoing = z.output<typeof ongoingSchema>;

declare module '../core/sheet.js' {
  interface Sheet {
    ongoing?: Ongoing[];
  }
}

const others = ({ ongoing = [] }: Sheet, name: string): Ongoing[] =>
  ongoing.filter((other) => !sameWords(other.name, name));

const ongoingTaken = defineSheetEvent({
  type: 'ongoing.taken',
  data: { ongoing: ongoingSchema },
  change: (sheet, { ongoing }) => ({ ...sheet, ongoing: [...others(sheet, ongoing.name), ongoing] }),
  sentence: (who, { ongoing: { name, value, move, attribute, until } }) => {
    const only = [move, attribute].flatMap((word) => (word ? ` to ${titled(word)}` : [])).join('');
    return `${who} takes ${signed(value)} ongoing${only} from "${name}", ${untilText(until)}`;
  },
});

const ongoingLifted = defineSheetEvent({
  type: 'ongoing.lifted',
  data: { name: z.string() },
  change: (sheet, { name }) => ({ ...sheet, ongoing: others(sheet, name) }),
  sentence: (who, { name }) => `"${name}" no longer counts for ${who}'s rolls`,
});

export function ongoingFor({ ongoing = [] }: Sheet, flow: MoveFlow): Modifier[] {
  return ongoing
    .filter(
      ({ move = flow.move, attribute = flow.attribute }) =>
        move === flow.move && attribute === flow.attribute,
    )
    .map(({ value, name }) => ({ value, reason: name }));
}

/** Modifiers that count for every roll until something ends. */
export const ongoing: Game = {
  events: [ongoingTaken, ongoingLifted],
  sheet: [
    defineSheetPart({
      entry: { ongoing: listOf(ongoingSchema).optional() },
      kept: { ongoing: z.array(ongoingSchema).optional() },
      enter: (sheet, entry) => (entry.ongoing ? { ...sheet, ongoing: entry.ongoing } : sheet),
    }),
  ],
  listeners: wheneverPeriodEnds((table, period) => {
    for (const { id, ongoing: held = [] } of sortedValues(table.state.characters)) {
      for (const { name } of held.filter(({ until }) => until === period))
        table.record(ongoingLifted, { character: id, name, reason: `the ${period} ended` });
    }
  }),
  effects: [
    defineEffect({
      type: 'ongoing',
      summary: "Add to the character's rolls until something ends.",
      fields: terms,
      refuse: (sheet, { name }) =>
        others(sheet, name).length < LIMITS.list
          ? undefined
          : againstRules(`${sheet.name} has ${LIMITS.list} ongoing modifiers, which is the most.`),
      apply: (table, sheet, taken, reason) =>
        table.record(ongoingTaken, { character: sheet.id, ongoing: taken, reason }),
    }),
    defineEffect({
      type: 'clear-ongoing',
      summary: 'End an ongoing modifier, if the character has it.',
      fields: { name: nameField },
      apply(table, { id, ongoing: held }, { name }, reason) {
        if (held?.some((other) => sameWords(other.name, name)))
          table.record(ongoingLifted, { character: id, name, reason });
      },
    }),
  ],
};
