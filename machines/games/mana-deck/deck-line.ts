import { LIMITS } from '../../core/limits.js';

/** So many cards of one name. */
export interface Entry {
  name: string;
  count: number;
  /** It is listed beside the deck, as a sideboard is. */
  aside?: boolean;
}

const ASIDE = 'side(?: ?(?:board|deck))?|maybe(?: ?board)?|considering|tokens?';
const FORGE_PARTS = 'metadata|avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions';
const TYPES =
  '(?:basic |snow )?lands?|basics|creatures?|spells?|instants?|sorcer(?:y|ies)|artifacts?|enchantments?|planeswalkers?|battles?';

/** A `leader` is the card or two that stand before a deck, and a `type` is a part of whatever it stands in. */
const HEADINGS = [
  ['deck', /^(?:about|deck(?: ?list)?|main(?: ?(?:deck|board))?)$/],
  ['aside', new RegExp(`^(?:${ASIDE}|${FORGE_PARTS})$`)],
  ['leader', /^(?:commanders?|companion)$/],
  ['type', new RegExp(`^(?:${TYPES})$`)],
] as const;
export type Heading = (typeof HEADINGS)[number][0];

/** A heading may be dressed as `SIDEBOARD:`, `[Main]`, `// Sideboard (15)` or `24 lands`. */
export function headingOf(line: string): Heading | undefined {
  const words = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  const title = words.filter((word) => word !== 'cards').join(' ');
  return HEADINGS.find(([, pattern]) => pattern.test(title))?.[0];
}

export const isAside = (section: string): boolean => ['aside', 'leader'].includes(headingOf(section) ?? '');

/** A comment that speaks of a sideboard may or may not begin one, so it is not passed over. */
export const isRemark = (line: string): boolean =>
  /^(?:(?:#|\/\/)(?!.*(?:sideboard|maybeboard))|name[ =:]|[-=_*,; ]*$)/i.test(line);

const MARKED_ASIDE = new RegExp(String.raw`^sb: |[[,] ?(?:${ASIDE})[\]{,]|\{nodeck\}`, 'i');
const COUNT_FIRST = /^(\d{1,5}) ?(?:[x×](?= |[a-z]{2}))?,? ?(\D.*)$/i;
const COUNT_LAST = /^(\D+?)(?:[:,]? [x×]? ?[([]?|[:,])(\d{1,5})[)\]]?$/i;

/** What deck sites put around a name, in the order in which it is taken off. */
const NOTES = [
  /^sb: /i,
  // A label, a foil mark, or a printing.
  / (?:\^[^^]*\^|\*\w+\*|<[^<>]*>)/g,
  // Tags, a comment, or Forge's set and art.
  /(?: #| \/\/|\+?\|).*/,
  // A set or a category, which has a letter, and a collector number.
  / ?(?:\((?=\d*[a-z])[^()]*\)|\[(?=\d*[a-z])[^[\]]*\])(?: (?![x×]\d+$)[a-z_-]*\d[\p{L}\d★☆†*/-]*(?= |$))?/giu,
];

const withoutNotes = (text: string): string =>
  NOTES.reduce((rest, note) => rest.replace(note, ''), text).trim();

/** Once the count is known, a number in brackets can only be a collector number. */
export const nameIn = (text: string): string =>
  text.length > LIMITS.name ? text : withoutNotes(text).replace(/ [([]\d+[a-z★]?[)\]]$/, '');

/** A line such as `4 Swamp`, `Swamp x4` or `2 Island (SLD) 64★ #ramp`, with single spaces. */
export function readLine(line: string): Entry {
  if (line.length > 2 * LIMITS.name) return { name: line, count: 1 };
  const aside = MARKED_ASIDE.test(line);
  const card = withoutNotes(line);
  const [, before, after] = COUNT_FIRST.exec(card) ?? [];
  if (after !== undefined) return { name: nameIn(after), count: Number(before), aside };
  const [, name = card, count = 1] = COUNT_LAST.exec(card) ?? [];
  return { name, count: Number(count), aside };
}
