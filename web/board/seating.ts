import type { State } from 'tablelog/client';
import { inWords } from '../parts/words';
import type { Sheet } from './shapes';

export interface Side {
  id: string;
  title: string;
  /** The sheets of each card. */
  cards: Sheet[][];
}

const SIDES = ['party', 'opposition'];
const byName = new Intl.Collator('en', { numeric: true });

/** Someone with no magic or craft, whose sheet is a row. */
function isSlim({ manaTrack, essence, mage, projects, inventory }: Sheet): boolean {
  return !manaTrack && !essence?.spellcaster && !mage && !projects?.length && !inventory?.length;
}

/**
 * The party comes before the opposition. A seat's own come first, and then whoever is in a fight or a battle.
 * The slim sheets of one group share a card.
 */
export function sidesOf(sheets: readonly Sheet[], own: readonly string[], flows: State['flows']): Side[] {
  const fighting = new Set(
    Object.values(flows).flatMap((flow) =>
      flow.kind === 'combat' ? Object.keys(flow.combatants) : flow.kind === 'essence' ? flow.warriors : [],
    ),
  );
  const isOwn = ({ id }: Sheet): boolean => own.includes(id);
  const rank = (sheet: Sheet): number =>
    isOwn(sheet) ? -1 : SIDES.includes(sheet.side) ? SIDES.indexOf(sheet.side) : SIDES.length;
  const sorted = sheets.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      Number(fighting.has(b.id)) - Number(fighting.has(a.id)) ||
      Number(isSlim(a)) - Number(isSlim(b)) ||
      byName.compare(a.name, b.name),
  );
  const cardOf = (sheet: Sheet): string =>
    sheet.group && isSlim(sheet) && !isOwn(sheet) ? `group ${sheet.group}` : sheet.id;
  return [...Map.groupBy(sorted, ({ side }) => side)].map(([id, members]) => ({
    id,
    title: inWords(id),
    cards: [...Map.groupBy(members, cardOf).values()],
  }));
}
