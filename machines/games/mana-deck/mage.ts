import { z } from 'zod';
import { roundOf } from '../../common/hosting.js';
import { atWoundLimit } from '../../common/wounds.js';
import { countField, idField, listOf, nameField } from '../../core/fields.js';
import type { Moment, Reading } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt, type Path } from '../../core/parse.js';
import { againstRules, allOrRefusal, firstRefusal, Refusal, type Verdict } from '../../core/refusal.js';
import { actsFor } from '../../core/seat.js';
import {
  defineSheetPart,
  type EntryContext,
  findOwnSheet,
  knownSheets,
  type Sheet,
} from '../../core/sheet.js';
import { freshId, sameWords } from '../../core/words.js';
import { type Colour, colourSchema } from './cards.js';
import { costOf, totalOf } from './cost.js';
import { readSpell, readYields, type Spell, spellField, spellSchema, yieldFields, yields } from './spell.js';

const cards = z.array(colourSchema);

export const permanentSchema = z.strictObject({
  id: idField,
  name: z.string(),
  ...yields,
  tapped: z.boolean().optional(),
});
export type Permanent = z.output<typeof permanentSchema>;

export const usedSchema = z.strictObject({
  round: z.string().describe('Which round of which fight.'),
  drew: z.boolean(),
  tapped: z.array(idField).describe('The permanents that made their mana.'),
});

const mageSchema = z.strictObject({
  skill: z.int(),
  life: z.int(),
  lifeLost: z
    .int()
    .optional()
    .describe('What a veiled mage has lost and not regained. The table sees that they are hurt.'),
  spellBook: z.array(spellSchema),
  permanents: z.array(permanentSchema).describe('Those that the mage controls.'),
  place: idField.optional().describe('Where the mage last drew.'),
  hand: cards.describe("This round's fresh cards."),
  kept: cards,
  keptFrom: z.array(idField).describe('The home deck of each kept card.'),
  floating: cards.describe('Mana that permanents have made this round.'),
  used: usedSchema
    .optional()
    .describe('What the mage had used when Carry it forward last ended their mana round.'),
});
export type Mage = z.output<typeof mageSchema>;

declare module '../../core/sheet.js' {
  interface Sheet {
    mage?: Mage;
  }
}

export type MageSheet = Sheet & { mage: Mage };

export const isMage = (sheet: Sheet): sheet is MageSheet => sheet.mage !== undefined;

export function mageOf({ id, mage }: Sheet): Mage {
  if (!mage) throw new Error(`"${id}" is no mage.`);
  return mage;
}

/** A mage has no full life to compare with, so what they have lost is counted. */
export const lifeLostAfter = ({ lifeLost = 0 }: Mage, change: number): number | undefined =>
  Math.max(0, lifeLost - change) || undefined;

export const notAMage = ({ name }: Sheet): Refusal =>
  againstRules(`${name} is no mage: the sheet has no mage part.`);

export function findMage(moment: Moment, character: string): MageSheet | Refusal {
  const sheet = findOwnSheet(moment, character);
  return sheet instanceof Refusal || isMage(sheet) ? sheet : notAMage(sheet);
}

export function ownMages(moment: Moment): MageSheet[] {
  return knownSheets(moment)
    .filter(isMage)
    .filter(({ id }) => actsFor(moment.seat, id));
}

/** In the order of spending: what would be lost anyway goes first. */
export const manaAtHand = ({ floating, kept, hand }: Mage): Colour[] => [...floating, ...kept, ...hand];

/** Carry it forward ends a mage's round before the fight's own is over. What they had used stays used. */
export function usedThisRound(reading: Reading, { id, mage: { used } }: MageSheet): Mage['used'] {
  return used?.round === roundOf(reading, id) ? used : undefined;
}

export function permanentId(permanents: readonly Permanent[], name: string): string {
  return freshId(name, 'permanent', (taken) => permanents.some(({ id }) => id === taken));
}

export function checkSpell(
  book: readonly Spell[],
  spell: Spell,
  path: Path,
  context: Pick<EntryContext, 'checkEffects'>,
): Verdict {
  if (book.some(({ name }) => sameWords(name, spell.name)))
    return invalidAt(
      [...path, 'name'],
      'is used twice; a spell is in the book once, and can be cast again and again',
    );
  return context.checkEffects(spell.effects ?? [], [...path, 'effects']);
}

const entrySchema = z.strictObject({
  skill: z.int().min(0).max(LIMITS.list).optional().describe('Cast Spells: how many cards the mage draws.'),
  life: countField.optional(),
  spellBook: listOf(spellField).optional(),
  seasoned: z
    .boolean()
    .optional()
    .describe('The book has grown in play, so it may cost more than the skill.'),
  permanents: listOf(z.strictObject({ name: nameField, ...yieldFields })).optional(),
});
type Entry = z.output<typeof entrySchema>;

function readBook(typed: NonNullable<Entry['spellBook']>, context: EntryContext): Spell[] | Refusal {
  const at = (index: number): Path => ['mage', 'spellBook', index];
  const book = allOrRefusal(typed, (spell, index) => readSpell(spell, at(index)));
  if (book instanceof Refusal) return book;
  return (
    firstRefusal(book, (spell, index) => checkSpell(book.slice(0, index), spell, at(index), context)) ?? book
  );
}

function readPermanents(typed: NonNullable<Entry['permanents']>): Permanent[] | Refusal {
  const permanents: Permanent[] = [];
  for (const [index, permanent] of typed.entries()) {
    const made = readYields(permanent, ['mage', 'permanents', index]);
    if (made instanceof Refusal) return made;
    permanents.push({ id: permanentId(permanents, permanent.name), name: permanent.name, ...made });
  }
  return permanents;
}

/** X counts 0. */
const worthOf = (book: readonly Spell[]): number =>
  book.reduce((sum, { cost }) => sum + totalOf(costOf(cost)), 0);

function refuseStartingBook({ skill, spellBook }: Mage): Verdict {
  const total = worthOf(spellBook);
  return total > skill
    ? againstRules(
        `A starting spell book may cost at most the skill, ${skill}, and this one costs ${total}. The GM can add more later.`,
      )
    : undefined;
}

const NOVICE: Mage = {
  skill: 0,
  life: 20,
  spellBook: [],
  permanents: [],
  hand: [],
  kept: [],
  keptFrom: [],
  floating: [],
};

export const magePart = defineSheetPart({
  entry: {
    mage: entrySchema
      .optional()
      .describe('Makes the character a mage of the Mana Deck game.')
      .meta({ title: 'Mana Deck mage' }),
  },
  kept: { mage: mageSchema.optional() },
  standsAlone: ({ mage }) => mage !== undefined,
  isHurt: ({ mage }) => mage?.lifeLost !== undefined,
  written({ mage }) {
    if (!mage) return {};
    const { skill, life, spellBook } = mage;
    const permanents = mage.permanents.map(({ id, tapped, ...permanent }) => permanent);
    return {
      mage: { skill, life, spellBook, permanents, seasoned: worthOf(spellBook) > skill || undefined },
    };
  },
  enter(sheet, { mage: entry }, context) {
    if (!entry) return sheet;
    const before = sheet.mage ?? NOVICE;
    const spellBook = entry.spellBook ? readBook(entry.spellBook, context) : before.spellBook;
    if (spellBook instanceof Refusal) return spellBook;
    const permanents = entry.permanents ? readPermanents(entry.permanents) : before.permanents;
    if (permanents instanceof Refusal) return permanents;
    const { skill = before.skill, life = before.life } = entry;
    // A lower life on the sheet is a weaker mage, and no injury.
    const lifeLost = lifeLostAfter(before, Math.max(0, life - before.life));
    const mage = { ...before, skill, life, lifeLost, spellBook, permanents };
    const down = life === 0 || (sheet.down && (before.life > 0 || atWoundLimit(sheet)));
    return (sheet.mage || entry.seasoned ? undefined : refuseStartingBook(mage)) ?? { ...sheet, mage, down };
  },
});
