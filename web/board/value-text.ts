import { inWords } from '../parts/words';
import { entryOf } from './shapes';
import { bonusText, COLOUR_NAMES, termFor } from './wording';

/** The fields whose text is an id, and not what someone typed. */
const ID_FIELDS = new Set(
  'side place group roles glyphs lockedGlyphs schools school status benefit craft type formula tags step track outcome role dice advantage manaOverflow incantationLimit manaDraw'.split(
    ' ',
  ),
);
const CARD_FIELDS = new Set(['hand', 'kept', 'floating']);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function thingText(thing: Record<string, unknown>): string {
  const { name, value, glyph, segments, provisionalUses, ticks, size } = thing;
  if (typeof value === 'number') {
    const { move, attribute, only } = thing;
    return bonusText({
      value,
      name: textOf(name),
      move: textOf(move),
      attribute: textOf(attribute),
      only: textOf(only),
    });
  }
  if (typeof glyph === 'string')
    return `${inWords(glyph)} at ${Number(segments)}${provisionalUses ? ` (provisional uses: ${Number(provisionalUses)})` : ''}`;
  if (typeof name === 'string') return name;
  if (typeof ticks === 'number') return `${ticks}/${Number(size)}`;
  const plain = Object.entries(thing).filter(([, part]) => typeof part === 'number' || part === true);
  return (
    plain
      .map(([key, part]) => (part === true ? termFor(key) : `${termFor(key)} ${Number(part)}`))
      .join(', ') || 'none'
  );
}

/** The value of a field in the table's words. `field` is the last key of its path. */
export function valueText(value: unknown, field: string): string {
  if (typeof value === 'number') return value < 0 ? `−${-value}` : String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') {
    if (CARD_FIELDS.has(field)) return entryOf(COLOUR_NAMES, value) ?? value;
    return ID_FIELDS.has(field) ? termFor(value) : value;
  }
  if (isList(value)) return value.map((item) => valueText(item, field)).join(', ') || 'none';
  return isRecord(value) ? thingText(value) : 'none';
}

/** "1 → 2", or for a list what it gained and lost. There is nothing to say if both read the same. */
export function shiftText(from: unknown, to: unknown, field: string): string | undefined {
  if (isList(from) || isList(to)) {
    const itemsOf = (list: unknown): string[] =>
      isList(list) ? list.map((item) => valueText(item, field)) : [];
    const lost = itemsOf(from);
    const gained: string[] = [];
    for (const item of itemsOf(to)) {
      if (lost.includes(item)) lost.splice(lost.indexOf(item), 1);
      else gained.push(item);
    }
    const told = (verb: string, items: string[]): string[] =>
      items.length > 0 ? [`${verb} ${items.join(', ')}`] : [];
    if (field === 'glyphClocks' && gained.length > 0 && lost.length > 0)
      return `${lost.join(', ')} → ${gained.join(', ')}`;
    return [...told('gained', gained), ...told('lost', lost)].join('; ') || undefined;
  }
  const nothing =
    typeof (from ?? to) === 'number' && field !== 'maxWounds' && field !== 'commandRange' ? 0 : undefined;
  const [before, after] = [valueText(from ?? nothing, field), valueText(to ?? nothing, field)];
  return before === after ? undefined : `${before} → ${after}`;
}
