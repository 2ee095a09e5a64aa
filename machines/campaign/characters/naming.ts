import { LIMITS } from '../../core/limits.js';
import { invalidAt } from '../../core/parse.js';
import { own } from '../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../core/refusal.js';
import { GM, type Seat } from '../../core/seat.js';
import { PARTY, type Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import type { Warning } from '../../core/warning.js';
import { freshId, sameWords, withoutNumber } from '../../core/words.js';
import { numberingOf } from '../state/numbering.js';
import type { WholeEntry } from '../state/sheets.js';

/** What tells one newcomer from the others who are added with them. */
export type Newcomer = Pick<Sheet, 'id' | 'name' | 'alias' | 'group'>;

export const STRANGER = 'Stranger';

export type Asked = WholeEntry & { count?: number; isCopy?: boolean };

/** An id that a seat still holds would hand that seat the newcomer. */
function isTaken({ characters, seats }: State, id: string): boolean {
  return (
    id === GM ||
    Object.hasOwn(characters, id) ||
    Object.values(seats).some((seat) => seat.characters.includes(id))
  );
}

const membersOf = ({ characters }: State, id: string): Sheet[] =>
  Object.values(characters).filter(({ group }) => group === id);

/** Whether a character or a group has the id, or a group or one of its members once had. */
function isUsed(state: State, id: string): boolean {
  const [, stem = '', number] = /^(.+)-(\d+)$/.exec(id) ?? [];
  const wasGiven = !!numberingOf(state, id) || Number(number) <= (numberingOf(state, stem)?.last ?? 0);
  return wasGiven || isTaken(state, id) || membersOf(state, id).length > 0;
}

const slugOf = (name: string): string => freshId(name, 'character', () => false);

/** An id drops the letters of other scripts, so two such names can give the same one. */
const fitsAnId = (name: string): boolean => !/[^\P{L}\p{Script=Latin}]/u.test(name);

/** The id of the group that the table calls so, or else a new one. `shunsNumber` keeps a 2 from telling of a first. */
function groupIdFor(state: State, shown: string, shunsNumber: boolean): string {
  const isKin = (id: string): boolean => {
    const earlier = numberingOf(state, id)?.name ?? shown;
    return sameWords(earlier, shown) || (fitsAnId(shown) && slugOf(earlier) === slugOf(shown));
  };
  const isFree = (id: string): boolean => !isTaken(state, id) && isKin(id);
  const usual = freshId(shown, 'character', (id) => isTaken(state, id));
  // A number of its own would be taken for that of a member.
  return isKin(usual) && !shunsNumber
    ? usual
    : freshId(`${slugOf(shown)} group`, 'group', (id) => !isFree(id));
}

/** Numbers go on from the last that the group has ever had, so that no newcomer has another's past. */
function numbered(state: State, group: string, asked: Asked, count: number): Newcomer[] {
  const stem = group.slice(0, LIMITS.id - 8).replace(/-$/, '');
  let number = numberingOf(state, stem)?.last ?? 0;
  const withNumber = (name: string): string => `${name.slice(0, LIMITS.name - 8).toWellFormed()} ${number}`;
  return Array.from({ length: count }, () => {
    do number++;
    while (isTaken(state, `${stem}-${number}`) || membersOf(state, `${stem}-${number}`).length > 0);
    const { name, alias } = asked;
    const id = `${stem}-${number}`;
    return { id, name: withNumber(name), alias: alias && withNumber(alias), group: asked.group ?? group };
  });
}

/** The alias of a veiled character who was given none: that of their kind, or else one that nobody has. */
function strangerFor(state: State, name: string): string {
  const kin = Object.values(state.characters).find(
    ({ trueName, group }) => group?.startsWith('stranger') && sameWords(withoutNumber(trueName ?? ''), name),
  );
  if (kin) return withoutNumber(kin.name);
  for (let letters = 10; ; letters++) {
    const alias = letters === 10 ? STRANGER : `${STRANGER} ${letters.toString(36).toUpperCase()}`;
    if (!isUsed(state, slugOf(alias))) return alias;
  }
}

/** The ids and names of those whom one `character.add` brings. One more of a kind joins its group. */
export function newcomersFor(state: State, given: Asked): Newcomer[] | Refusal {
  const asked = given.veiled ? { ...given, alias: given.alias ?? strangerFor(state, given.name) } : given;
  const { id, name, alias, count, group, side = PARTY, veiled } = asked;
  const shown = (veiled ? alias : undefined) ?? name;
  const isNamesake = !!asked.isCopy && !!own(state.characters, slugOf(shown))?.hidden;
  if (count !== undefined) {
    if (id !== undefined && Object.hasOwn(state.characters, id))
      return againstRules(`"${id}" is a character. Give the group another id.`);
    return numbered(state, id ?? groupIdFor(state, shown, isNamesake), asked, count);
  }
  if (id === GM) return invalidAt(['id'], `"${GM}" stands for the GM; choose another id`);
  if (id !== undefined)
    return Object.hasOwn(state.characters, id)
      ? againstRules(`There is a character "${id}" already. Choose another id, or use character.change.`)
      : [{ id, name, alias, group }];

  const kin = groupIdFor(state, shown, isNamesake);
  if (group === undefined && membersOf(state, kin).some((member) => member.side === side))
    return numbered(state, kin, asked, 1);
  const isFirstFree = isNamesake && !isUsed(state, `${slugOf(shown)}-1`);
  const made = isFirstFree ? `${slugOf(shown)}-1` : freshId(shown, 'character', (one) => isUsed(state, one));
  return [{ id: made, name, alias, group }];
}

/**
 * The id under which a proposed character comes into play. Whoever holds an id reads its whole past, so a player gets
 * none that has been another's. One that is theirs already will do: a rewind takes an approval back, but not the seat.
 */
export function idOnApproval(state: State, seat: Seat | undefined, wanted: string): string {
  const isHad = (id: string): boolean => isUsed(state, id) || !!state.departed?.includes(id);
  const isTheirs = (id: string): boolean =>
    !Object.hasOwn(state.characters, id) &&
    membersOf(state, id).length === 0 &&
    Object.values(state.seats).every((other) => other.characters.includes(id) === (other.id === seat?.id));
  const isFree = (id: string): boolean => (!!seat && isTheirs(id)) || !isHad(id);
  return isFree(wanted) ? wanted : freshId(wanted, 'character', (id) => !isFree(id));
}

/** The table reads the id and the group of a veiled character, so neither may spell its name. */
export function refuseTelltale({ id, group, name, alias = name, veiled }: Sheet): Verdict {
  if (!veiled) return undefined;
  const wordsOf = (text: string): string => `-${freshId(withoutNumber(text), '?', () => false)}-`;
  const words = wordsOf(name);
  const telltale = [id, group].find((shown) => `-${shown ?? ''}-`.includes(words));
  if (telltale === undefined || wordsOf(alias).includes(words)) return undefined;
  return againstRules(
    `The players would read "${telltale}", which gives the name away. Add the character veiled and with no id, or as a copy with from.`,
  );
}

/** Too common to tell anyone anything. */
const SMALL_WORDS = /^(\d+|..?|the|and|von|van|der)$/;

/** The same for one word of the name, which the table may be meant to know. */
export function telltaleWords({ id, group, name, alias = name, veiled }: Sheet): Warning[] {
  if (!veiled) return [];
  const wordsOf = (text: string): string[] => freshId(text, '', () => false).split('-');
  const secret = wordsOf(name).filter(
    (word) => word && !SMALL_WORDS.test(word) && !wordsOf(alias).includes(word),
  );
  return Object.entries({ id, group }).flatMap(([path, shown]) => {
    const word = shown?.split('-').find((one) => secret.includes(one));
    const message = `The players can read the ${path} "${shown ?? ''}", and "${word ?? ''}" is part of the veiled character's true name.`;
    return word === undefined ? [] : { code: 'telltale-id', message, path };
  });
}
