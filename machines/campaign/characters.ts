import { z } from 'zod';
import { defineCommand } from '../core/command.js';
import { characterDowned, characterRecovered } from '../core/common/wounds.js';
import { defineEvent } from '../core/event.js';
import { idField, nameField } from '../core/fields.js';
import { kindOf } from '../core/flow.js';
import type { Game } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { invalidAt } from '../core/parse.js';
import { keepWhere, own, sameJson, without } from '../core/records.js';
import { againstRules, Refusal, type Verdict } from '../core/refusal.js';
import { GM } from '../core/seat.js';
import { findSheet, knownSheets, type Sheet, sheetOf, withSheet } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { freshId, listed, spelledOut } from '../core/words.js';
import { games } from './games.js';
import { blankSheet, enter, type Entry, entryFields, sheetSchema } from './sheets.js';

const character = idField;
const aboutCharacter = (data: { character: string }): string[] => [data.character];

const characterAdded = defineEvent({
  type: 'character.added',
  data: { character, sheet: sheetSchema },
  about: aboutCharacter,
  evolve: (state, { sheet }) => withSheet(state, sheet),
  sentence: ({ sheet }) => `${sheet.name} enters the story${sheet.hidden ? ', unseen' : ''}.`,
});

function changeText([field, value]: [string, unknown]): string {
  return typeof value === 'object' ? spelledOut(field) : `${spelledOut(field)} to ${JSON.stringify(value)}`;
}

const characterChanged = defineEvent({
  type: 'character.changed',
  data: { character, changes: sheetSchema.partial(), lifted: z.literal('maxWounds').optional() },
  about: aboutCharacter,
  evolve: (state, { character: id, changes, lifted }) =>
    withSheet(state, { ...sheetOf(state, id), ...changes, ...(lifted && { [lifted]: undefined }) }),
  sentence: ({ character: id, changes, lifted }, nameOf) => {
    const fields = [...Object.entries(changes).map(changeText).sort(), ...(lifted ? ['no Wound limit'] : [])];
    return `The GM changes ${nameOf(id)}'s sheet: ${listed(fields)}.`;
  },
});

const characterConcealed = defineEvent({
  type: 'character.concealed',
  data: { character },
  about: aboutCharacter,
  evolve: (state, data) => withSheet(state, { ...sheetOf(state, data.character), hidden: true }),
  sentence: (data, nameOf) => `${nameOf(data.character)} passes out of sight.`,
});

const characterRevealed = defineEvent({
  type: 'character.revealed',
  data: { character, sheet: sheetSchema },
  about: aboutCharacter,
  evolve: (state, { sheet }) => withSheet(state, sheet),
  sentence: ({ sheet }) => `${sheet.name} is revealed.`,
});

const characterRemoved = defineEvent({
  type: 'character.removed',
  data: { character },
  about: aboutCharacter,
  evolve: (state, data) => ({ ...state, characters: without(state.characters, data.character) }),
  sentence: (data, nameOf) => `${nameOf(data.character)} leaves the story.`,
});

function refuseNewcomer(state: State, id: string): Verdict {
  if (id === GM) return invalidAt(['id'], `"${GM}" stands for the GM; choose another id`);
  if (own(state.characters, id))
    return againstRules(`There is a character "${id}" already. Choose another id, or use character.change.`);
  if (Object.keys(state.characters).length < LIMITS.characters) return undefined;
  return againstRules(`A campaign holds at most ${LIMITS.characters} characters. Remove one first.`);
}

function addOne(table: Table, id: string, name: string, entry: Entry): Verdict {
  const named = { ...entry, name };
  const sheet =
    refuseNewcomer(table.state, id) ?? enter(table, blankSheet(table.state, id, name, named), named, true);
  if (sheet instanceof Refusal) return sheet;
  table.record(characterAdded, { character: id, sheet });
  return undefined;
}

/** An id that a seat still holds would hand that seat the newcomer. */
function isTaken({ characters, seats }: State, id: string): boolean {
  return (
    id === GM ||
    Object.hasOwn(characters, id) ||
    Object.values(seats).some((seat) => seat.characters.includes(id))
  );
}

/** Numbers go on from the last that the group has, so reinforcements can be added the same way. */
function addGroup(table: Table, group: string, name: string, count: number, entry: Entry): Verdict {
  if (own(table.state.characters, group))
    return againstRules(`"${group}" is a character. Give the group another id.`);
  for (let added = 0, number = 1; added < count; number++) {
    const id = `${group.slice(0, LIMITS.id - 8).replace(/-$/, '')}-${number}`;
    if (isTaken(table.state, id)) continue;
    const refusal = addOne(table, id, `${name.slice(0, LIMITS.name - 8).toWellFormed()} ${number}`, {
      group,
      ...entry,
    });
    if (refusal) return refusal;
    added++;
  }
  return undefined;
}

const add = defineCommand({
  type: 'character.add',
  summary: 'Add a character, with as much of a sheet as there is, or a group of them that are alike.',
  by: 'gm',
  fields: {
    id: idField.optional().describe('By default it is made from the name.'),
    count: z
      .int()
      .min(1)
      .max(LIMITS.characters)
      .optional()
      .describe('Adds so many, numbered, as the group `id`.'),
    ...entryFields,
    name: nameField,
  },
  decide(table, { count, ...entry }) {
    const id = entry.id ?? freshId(entry.name, 'character', (made) => isTaken(table.state, made));
    return count === undefined
      ? addOne(table, id, entry.name, entry)
      : addGroup(table, id, entry.name, count, entry);
  },
  propose: () => [{ for: GM, title: 'Add a character', examples: [{ name: 'A newcomer' }] }],
});

/** What is changed stays as secret as the character is before a reveal, or after being hidden. */
function recordChange(table: Table, before: Sheet, after: Sheet): void {
  const { id } = before;
  const { hidden, down, ...rest } = after;
  const earlier: Record<string, unknown> = { ...before };
  const changed = keepWhere<unknown>(
    rest,
    (value, field) => value !== undefined && !sameJson(value, earlier[field]),
  );
  const lifted = before.maxWounds !== undefined && after.maxWounds === undefined ? 'maxWounds' : undefined;
  if (hidden && !before.hidden) table.record(characterConcealed, { character: id });
  if (lifted || Object.keys(changed).length > 0)
    table.record(characterChanged, { character: id, changes: changed, lifted });
  if (down !== before.down) table.record(down ? characterDowned : characterRecovered, { character: id });
  if (before.hidden && !hidden) table.record(characterRevealed, { character: id, sheet: after });
}

const change = defineCommand({
  type: 'character.change',
  summary: 'Change a sheet, or hide or reveal its character. What is left out stays as it was.',
  by: 'gm',
  fields: { character, ...entryFields },
  decide(table, entry) {
    const before = findSheet(table, entry.character);
    if (before instanceof Refusal) return before;
    const after = enter(table, before, entry, false);
    if (after instanceof Refusal) return after;
    recordChange(table, before, after);
    return undefined;
  },
  propose: (moment) =>
    knownSheets(moment).map(({ id, name }) => ({
      for: GM,
      title: `Change ${name}'s sheet`,
      fixed: { character: id },
      examples: [{ name }],
    })),
});

const remove = defineCommand({
  type: 'character.remove',
  summary: 'Take a character out of the campaign, and out of every open flow.',
  by: 'gm',
  fields: { character },
  decide(table, command) {
    const sheet = findSheet(table, command.character);
    if (sheet instanceof Refusal) return sheet;
    for (const id of Object.keys(table.state.flows).sort()) {
      const flow = own(table.state.flows, id);
      if (flow) kindOf(table.rules, flow).release(table, flow, sheet.id);
      table.settle();
    }
    games.release(table, sheet.id);
    table.record(characterRemoved, { character: sheet.id });
    return undefined;
  },
  propose: (moment) =>
    knownSheets(moment).map(({ id, name }) => ({
      for: GM,
      title: `Remove ${name}`,
      fixed: { character: id },
    })),
});

export const characters: Game = {
  commands: [add, change, remove],
  events: [characterAdded, characterChanged, characterConcealed, characterRevealed, characterRemoved],
};
