import type { Need } from '../../machines/campaign/needs/need.js';
import type { Luck } from '../random/luck.js';

/** Every text that a person types here has this in it, and no placeholder has. */
export const TYPED = 'typed';

function some<Item>(items: readonly Item[], { min = 1, max = Infinity }: Need, luck: Luck): Item[] {
  const start = luck.below(items.length);
  const count = Math.min(Math.max(min, 1), max, items.length);
  return [...items, ...items].slice(start, start + count);
}

/** What someone would type into a chat form's box for this need. */
function typedFor(need: Need, luck: Luck): string {
  const { kind, choices = [], min = 1, max = Infinity } = need;
  const words = () => `${TYPED}${luck.below(1000)}`;
  if (kind === 'flag') return luck.pick(['yes', 'No']);
  if (kind === 'number') return String(Math.min(min + luck.below(2), max));
  if (kind === 'numbers') return Array.from({ length: min }, () => 1 + luck.below(4)).join(' ');
  if (choices.length === 0) return Array.from({ length: kind === 'texts' ? min : 1 }, words).join(', ');
  if (kind === 'choice' || kind === 'text') return luck.pick(choices).id;
  return some(choices, need, luck)
    .map(({ id }) => id)
    .join(', ');
}

/** Fills a form in as a chat does: every box is sent, as text, and most optional ones are empty. */
export function fillIn(needs: readonly Need[], luck: Luck, eagerness: number): Record<string, string> {
  const values: Record<string, string> = {};
  for (const need of needs) {
    const { path, optional, value, when } = need;
    const isPicked = when?.is.some((id) => values[when.path]?.split(', ').includes(id));
    const isDue = when ? isPicked : !optional && value === undefined;
    values[path] = isDue || (!when && luck.percent(eagerness)) ? typedFor(need, luck) : '';
  }
  return values;
}
