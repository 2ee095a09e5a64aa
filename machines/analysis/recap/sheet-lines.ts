import { type Difference, sheetDifferences } from '../../campaign/state/differences.js';
import type { Sheet } from '../../core/sheet.js';
import { capitalised } from '../../core/words.js';

/** What a sheet keeps for the rules, or only for the moment. */
const PASSING = new Set([
  'hand',
  'floating',
  'kept',
  'kept from',
  'used',
  'tapped',
  'hidden',
  'roles',
  'effects',
]);

/** The parts that only keep a sheet in order. Nobody at a table says them. */
const UNSPOKEN = new Set(['attributes', 'resources', 'mage', 'combat', 'ticks']);

function placeText(place: readonly string[]): string {
  const spoken = place.filter((key) => !UNSPOKEN.has(key));
  return capitalised((spoken.length > 0 ? spoken : place).join(', '));
}

/** What changed on a sheet, as far as a reader of the story would care. */
export function sheetLines(before: Sheet, after: Sheet): string[] {
  return sheetDifferences(before, after)
    .filter(({ place }) => !place.some((key) => PASSING.has(key)))
    .flatMap((difference) => lineOf(difference) ?? []);
}

function lineOf({ place, text, values }: Difference): string | undefined {
  const where = placeText(place);
  if (!values) return `${where}: ${text}`;
  const { from, to } = values;
  if (typeof to === 'number')
    return `${where}: ${to}${typeof from === 'number' ? `, ${to > from ? 'up' : 'down'} from ${from}` : ''}`;
  if (typeof from === 'number') return `${where}: none, down from ${from}`;
  if (typeof (to ?? from) === 'boolean')
    return !from === !to ? undefined : `${to ? 'Now' : 'No longer'} ${place.at(-1) ?? ''}`;
  if (typeof from !== 'string' || typeof to !== 'string') return undefined;
  if (where === 'Name') return `Was called ${from}`;
  if (where === 'Side') return `Went over to the ${to} side`;
  return place.at(-1) === 'status' ? `${placeText(place.slice(0, -1))}: now ${to}` : undefined;
}
