import { z } from 'zod';
import { defineEvent } from '../../core/event.js';
import { idField } from '../../core/fields.js';
import { own, without } from '../../core/records.js';
import { sheetOf, withSheet } from '../../core/sheet.js';
import { asEntered, inPlay } from '../../core/veil.js';
import { listed, spelledOut } from '../../core/words.js';
import { withDeparted } from '../state/departed.js';
import { withNumberGiven } from '../state/numbering.js';
import { sheetSchema } from '../state/sheets.js';

const character = idField;
const about = (data: { character: string }): string[] => [data.character];

export const characterAdded = defineEvent({
  type: 'character.added',
  data: { character, sheet: sheetSchema },
  about,
  evolve: (state, { sheet }) => withSheet(withNumberGiven(state, inPlay(sheet)), inPlay(sheet)),
  sentence: ({ sheet: { name, hidden, veiled, alias = '' } }) =>
    `${name} enters the story${hidden ? ', unseen' : ''}${veiled ? `, veiled as "${alias}"` : ''}.`,
});

function changeText(field: string, value: unknown, details: readonly string[] = []): string {
  if (details.length > 0) return `${spelledOut(field)} (${details.join('; ')})`;
  const isLong = typeof value === 'object' || field === 'description';
  return isLong ? spelledOut(field) : `${spelledOut(field)} to ${JSON.stringify(value)}`;
}

export const characterChanged = defineEvent({
  type: 'character.changed',
  data: {
    character,
    changes: sheetSchema.partial(),
    lifted: z.literal('maxWounds').optional(),
    details: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe('For each list or part in `changes`: what came, went or changed in it, in words.'),
    player: z
      .string()
      .optional()
      .describe("The name of the player's seat that made the change, if no GM did."),
  },
  about,
  evolve: (state, { character: id, changes, lifted }) =>
    withSheet(
      state,
      inPlay({ ...asEntered(sheetOf(state, id)), ...changes, ...(lifted && { [lifted]: undefined }) }),
    ),
  sentence: ({ character: id, changes, lifted, details, player = 'The GM' }, nameOf) => {
    const fields = Object.entries(changes).map(([field, value]) =>
      changeText(field, value, own(details, field)),
    );
    return `${player} changes ${nameOf(id)}'s sheet: ${listed([...fields.sort(), ...(lifted ? ['no Wound limit'] : [])])}.`;
  },
});

export const characterConcealed = defineEvent({
  type: 'character.concealed',
  data: { character },
  about,
  outward: true,
  evolve: (state, data) => withSheet(state, { ...sheetOf(state, data.character), hidden: true }),
  sentence: (data, nameOf) => `${nameOf(data.character)} passes out of sight.`,
});

export const characterRevealed = defineEvent({
  type: 'character.revealed',
  turningPoint: () => true,
  data: { character, sheet: sheetSchema },
  about,
  evolve: (state, { sheet }) => withSheet(state, inPlay(sheet)),
  sentence: ({ sheet }) => `${sheet.name} is revealed${sheet.veiled ? ', but stays veiled' : ''}.`,
});

/** It is all that the table gets of a veiled character's entrance, whose own event holds the sheet. */
export const characterSighted = defineEvent({
  type: 'character.sighted',
  data: { character },
  about,
  sentence: (data, nameOf) => `${nameOf(data.character)} comes into view.`,
});

export const characterVeiled = defineEvent({
  type: 'character.veiled',
  data: { character, alias: z.string() },
  about,
  outward: true,
  evolve: (state, { character: id, alias }) =>
    withSheet(state, inPlay({ ...sheetOf(state, id), veiled: true, alias })),
  sentence: ({ alias }) => `The GM draws a veil over ${alias}.`,
});

export const characterUnveiled = defineEvent({
  type: 'character.unveiled',
  turningPoint: () => true,
  data: { character, sheet: sheetSchema },
  about,
  telling: () => 'headline',
  evolve: (state, { sheet }) => withSheet(state, sheet),
  sentence: ({ sheet: { name, alias = name } }) =>
    alias === name ? `The veil lifts from ${name}.` : `${alias} is unveiled as ${name}.`,
});

export const characterRemoved = defineEvent({
  type: 'character.removed',
  data: { character },
  about,
  outward: true,
  evolve: (state, data) =>
    withDeparted(state, { ...state, characters: without(state.characters, data.character) }),
  sentence: (data, nameOf) => `${nameOf(data.character)} leaves the story.`,
});

export const characterEvents = [
  ...[characterAdded, characterChanged, characterConcealed, characterRevealed, characterRemoved],
  ...[characterSighted, characterVeiled, characterUnveiled],
];
