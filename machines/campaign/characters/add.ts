import { z } from 'zod';
import { CHARACTERS } from '../../common/groups.js';
import { defineCommand, type Fields, type Proposal } from '../../core/command.js';
import { choiceField, idField, nameField, OFTEN } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt } from '../../core/parse.js';
import { type Checked, doing } from '../../core/plan.js';
import { againstRules, Refusal, type Verdict } from '../../core/refusal.js';
import { refuseSheet } from '../../core/room.js';
import { GM } from '../../core/seat.js';
import { findSheet, knownSheets } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { asEntered } from '../../core/veil.js';
import { withoutNumber } from '../../core/words.js';
import { amountsOn } from '../state/names-in-play.js';
import { entryFields, newSheet, type WholeEntry } from '../state/sheets.js';
import { characterAdded, characterSighted } from './events.js';
import { type Asked, newcomersFor, refuseTelltale, telltaleWords } from './naming.js';
import { scaleFields } from './scale-fields.js';
import { offersOfStartingSheets, startingFrom, startingSheetField } from './starting-sheets.js';
import { entryLike } from './written.js';

function refuseCrowd({ characters }: State, count: number): Verdict {
  if (Object.keys(characters).length + count <= LIMITS.characters) return undefined;
  return againstRules(`A campaign holds at most ${LIMITS.characters} characters. Remove one first.`);
}

/** The entry is read once, and all whom it brings share the parts of that sheet. */
export function bringIn(moment: Moment, asked: Asked): Checked {
  const { state } = moment;
  const newcomers = newcomersFor(state, asked);
  if (newcomers instanceof Refusal) return newcomers;
  const [first = { id: '', name: '' }] = newcomers;
  const sheet = refuseCrowd(state, newcomers.length) ?? newSheet(moment, { ...asked, ...first });
  if (sheet instanceof Refusal) return sheet;
  return (
    refuseTelltale(sheet) ??
    refuseSheet(state, sheet, newcomers.length) ??
    doing((table) => {
      table.warn(...telltaleWords(sheet));
      for (const newcomer of newcomers) {
        table.record(characterAdded, { character: newcomer.id, sheet: { ...sheet, ...newcomer } });
        if (sheet.veiled && !sheet.hidden) table.record(characterSighted, { character: newcomer.id });
      }
    })
  );
}

/** A copy is in sight, and has neither its source's place in a group nor its number. */
function copyOf(moment: Moment, from: string, changes: Fields): WholeEntry | Refusal {
  const found = findSheet(moment, from);
  if (found instanceof Refusal) return found;
  const { group, name, alias, ...source } = asEntered(found);
  const plain = (text: string): string => (group === undefined ? text : withoutNumber(text));
  const original = {
    ...source,
    hidden: false,
    name: plain(name),
    alias: source.veiled && alias && plain(alias),
  };
  return entryLike(moment, original, changes);
}

function proposeNewcomer(moment: Moment): Proposal[] {
  const blank: Proposal = {
    for: GM,
    title: 'Add a character',
    examples: [{ name: 'A newcomer' }],
    present: () => ({ attributes: amountsOn(moment).attributes }),
    narrow: () => ({
      name: nameField,
      from: undefined,
      startingSheet: undefined,
      ...scaleFields(moment, {}),
    }),
  };
  return [blank, ...offersOfStartingSheets(moment, blank)];
}

function proposeCopy(moment: Moment): Proposal[] {
  const sheets = knownSheets(moment).map(asEntered);
  const choices = sheets.map(({ id, name, hidden }) => ({ id, title: hidden ? `${name} (hidden)` : name }));
  const examples = sheets.map(({ id }) => ({ from: id }));
  const copy = { for: GM, title: 'Copy a character', key: 'copy', examples };
  return sheets.length > 0
    ? [
        {
          ...copy,
          narrow: () => ({ from: choiceField(choices), startingSheet: undefined, ...scaleFields(moment) }),
        },
      ]
    : [];
}

export const add = defineCommand({
  type: 'character.add',
  summary: 'Add a character, with as much of a sheet as there is, or a group of them that are alike.',
  by: 'gm',
  group: CHARACTERS,
  fields: {
    id: idField.optional().describe('By default it is made from the name.'),
    from: idField
      .optional()
      .describe('The character to copy. The copy is in sight, unless you hide it.')
      .meta({ title: 'A copy of' }),
    startingSheet: startingSheetField,
    count: z
      .int()
      .min(1)
      .max(LIMITS.characters)
      .optional()
      .describe('Adds so many, numbered, as the group `id`.')
      .meta({ title: 'How many', ...OFTEN }),
    ...entryFields,
    name: nameField
      .optional()
      .describe('Only a copy, or one from a starting sheet, can go without one.')
      .meta(OFTEN),
  },
  check(moment, { from, startingSheet, count, name, ...entry }) {
    if (startingSheet !== undefined) {
      if (from !== undefined)
        return invalidAt(['startingSheet'], 'cannot go with from; leave one of the two out');
      const started = startingFrom(moment, startingSheet, { ...entry, name });
      return started instanceof Refusal ? started : bringIn(moment, { ...started, count });
    }
    if (from === undefined)
      return name === undefined
        ? invalidAt(['name'], 'is missing; give text')
        : bringIn(moment, { ...entry, name, count });
    const copy = copyOf(moment, from, { ...entry, name });
    return copy instanceof Refusal ? copy : bringIn(moment, { ...copy, count, isCopy: true });
  },
  propose: () => [
    { standing: '', propose: proposeNewcomer },
    { standing: 'copy', propose: proposeCopy },
  ],
});
