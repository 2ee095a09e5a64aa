import type { State } from 'tablelog/client';
import { inWords } from '../ui/words';
import { engagedIn } from './encounters';
import { GAMES } from './games';
import type { Sheet } from './parts/shapes';

export interface Side {
  id: string;
  title: string;
  /** The sheets of each card. */
  cards: Sheet[][];
}

const SIDES = ['party', 'opposition'];
const byName = new Intl.Collator('en', { numeric: true });

/** Someone whose sheet is a row. */
const isSlim = (sheet: Sheet): boolean => !GAMES.some((game) => game.sheet?.needsRoom?.(sheet));

/**
 * The party comes before the opposition. A seat's own come first, and then whoever is in an encounter.
 * The slim sheets of one group share a card. With `foesFirst`, the sides that an encounter is fought against lead.
 */
export function sidesOf(
  sheets: readonly Sheet[],
  own: readonly string[],
  flows: State['flows'],
  foesFirst = false,
): Side[] {
  const engaged = engagedIn(flows);
  const isOwn = ({ id }: Sheet): boolean => own.includes(id);
  const rank = (sheet: Sheet): number =>
    isOwn(sheet) ? -1 : SIDES.includes(sheet.side) ? SIDES.indexOf(sheet.side) : SIDES.length;
  const sorted = sheets.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      Number(engaged.has(b.id)) - Number(engaged.has(a.id)) ||
      Number(isSlim(a)) - Number(isSlim(b)) ||
      byName.compare(a.name, b.name),
  );
  const cardOf = (sheet: Sheet): string =>
    sheet.group && isSlim(sheet) && !isOwn(sheet) ? `group ${sheet.group}` : sheet.id;
  const leads = ([side, members]: [string, Sheet[]]): number =>
    Number(foesFirst && side !== SIDES[0] && members.some(({ id }) => engaged.has(id)));
  return [...Map.groupBy(sorted, ({ side }) => side)]
    .sort((a, b) => leads(b) - leads(a))
    .map(([id, members]) => ({
      id,
      title: inWords(id),
      cards: [...Map.groupBy(members, cardOf).values()],
    }));
}
