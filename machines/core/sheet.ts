import { z } from 'zod';
import { type Choice, idField, nameField, type Parsed } from './fields.js';
import { own, sortedValues } from './records.js';
import { allOrRefusal, forbidden, notFound, Refusal, type Verdict } from './refusal.js';
import { remembered } from './remembered.js';
import { actsFor, type Audience, maySee, type Seat } from './seat.js';
import type { State } from './state.js';
import { quoted, whatWouldWork } from './words.js';

/** Who a character is, whatever the game. Each game adds its own part. */
export const baseSheet = {
  id: idField,
  name: nameField,
  side: idField,
  group: idField.optional().describe('Those who were added by count share one.'),
  hidden: z.boolean(),
  veiled: z
    .literal(true)
    .optional()
    .describe('The table sees it, but gets its alias for a name, and 0 or nothing for each of its numbers.'),
  alias: nameField.optional().describe('What the table calls it while it is veiled.'),
  description: z.string().optional(),
  roles: z.array(idField),
  attributes: z.record(z.string(), z.int()),
};

/** The players' side, which a character is on unless the sheet names another. */
export const PARTY = 'party';

/** Games add to this by declaration merging. Their fields are optional: a sheet has only some parts. */
export interface Sheet extends Parsed<typeof baseSheet> {
  /** Only in the rules' own state: see `inPlay`. */
  trueName?: string;
}

/** A game's part of a sheet: what the GM may enter, what is kept, and how the one becomes the other. */
export interface SheetPart<Entry = unknown> {
  entry: z.ZodRawShape;
  kept: z.ZodRawShape;
  /** Whether the entry makes this a character of that game alone, who gets no roles unasked. */
  standsAlone?(entry: Entry): boolean;
  /** What a new sheet has before anything is entered on it. */
  blank?(newcomer: Newcomer): Partial<Sheet>;
  /** Serves a new sheet and a changed one alike. What the entry leaves out stays as it is. */
  enter(sheet: Sheet, entry: Entry, context: EntryContext): Sheet | Refusal;
  /** Whether a veiled character shows harm of this game's own kind, which is no Wound. */
  isHurt?(sheet: Sheet): boolean;
  /** The fields whose entry is not just what the sheet keeps under the same name, as they would be entered. */
  written?(sheet: Sheet): Partial<Entry>;
}

export interface Newcomer {
  state: State;
  side: string;
  /** Some game has claimed the character for itself alone. */
  standsAlone: boolean;
}

export interface EntryContext {
  /** Checks effects that the sheet carries against the vocabulary. */
  checkEffects(effects: readonly { type: string }[], path: readonly PropertyKey[]): Verdict;
}

export function defineSheetPart<S extends z.ZodRawShape>(
  part: SheetPart<Parsed<S>> & { entry: S },
): SheetPart<Parsed<S>> {
  return part;
}

export function attributeOf(sheet: Sheet, attribute: string): number {
  return own(sheet.attributes, attribute) ?? 0;
}

/** Who is in the campaign, and who is hidden or veiled: all that it takes to tell what a seat knows of whom. */
export interface Roster {
  characters: Readonly<Record<string, Pick<Sheet, 'id' | 'hidden' | 'veiled'>>>;
}

export function audienceOf(sheet: Roster['characters'][string] | undefined): Audience | undefined {
  return sheet?.hidden ? { characters: [sheet.id] } : undefined;
}

export function knowsOf(seat: Seat, { characters }: Roster, character: string): boolean {
  const sheet = own(characters, character);
  return sheet !== undefined && maySee(seat, audienceOf(sheet));
}

interface Viewpoint {
  state: State;
  seat: Seat;
}

const inOrder = remembered((characters: State['characters']) => sortedValues(characters));

export function knownSheets({ state, seat }: Viewpoint): Sheet[] {
  return inOrder(state.characters).filter((sheet) => maySee(seat, audienceOf(sheet)));
}

export function sheetChoices(sheets: readonly Sheet[]): Choice[] {
  return sheets.map(({ id, name }) => ({ id, title: name }));
}

/** A hidden character gets the same answer as one that never was. */
export function findSheet(viewpoint: Viewpoint, character: string): Sheet | Refusal {
  const sheet = own(viewpoint.state.characters, character);
  if (sheet && maySee(viewpoint.seat, audienceOf(sheet))) return sheet;
  const known = knownSheets(viewpoint).map(({ id }) => id);
  return notFound(`There is no character ${quoted(character)}. ${whatWouldWork(character, known)}`);
}

export function findEach(viewpoint: Viewpoint, characters: readonly string[]): Sheet[] | Refusal {
  return allOrRefusal(characters, (character) => findSheet(viewpoint, character));
}

/** One character, or every member of a group. */
export function findSheets(viewpoint: Viewpoint, name: string): Sheet[] | Refusal {
  const sheet = findSheet(viewpoint, name);
  if (!(sheet instanceof Refusal)) return [sheet];
  const members = knownSheets(viewpoint).filter(({ group }) => group === name);
  return members.length > 0 ? members : sheet;
}

/** The sheet of a character that this seat may act for. */
export function findOwnSheet(viewpoint: Viewpoint, character: string): Sheet | Refusal {
  const sheet = findSheet(viewpoint, character);
  if (sheet instanceof Refusal || actsFor(viewpoint.seat, character)) return sheet;
  return forbidden(`This seat does not play ${sheet.name}. Their player or a GM can send this.`);
}

/** For a character whom the rules keep in play, such as the one making an open move. */
export function sheetOf(state: State, character: string): Sheet {
  const sheet = own(state.characters, character);
  if (!sheet) throw new Error(`The campaign has no character "${character}".`);
  return sheet;
}

export function withSheet(state: State, sheet: Sheet): State {
  return { ...state, characters: { ...state.characters, [sheet.id]: sheet } };
}

/** Whether some player's seat holds the character. The rest are the GM's. */
export function isPlayed({ seats }: State, character: string): boolean {
  return Object.values(seats).some(
    ({ role, characters }) => role === 'player' && characters.includes(character),
  );
}
