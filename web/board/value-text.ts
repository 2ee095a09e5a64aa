import { isRecord } from '../ui/values';
import { firstOf, listOf, tableOf } from './games';
import type { Wording } from './parts/game';
import { entryOf } from './parts/shapes';
import { bonusText, termIn } from './parts/wording';

const TERMS = {
  maxWounds: 'Wound limit',
  timeSlots: 'Time Slots',
  proficiency: 'Proficiency Bonus',
  ongoing: 'Ongoing modifiers',
  timeSlotsPerDay: 'Time Slots a day',
  ...tableOf(({ values }) => values?.terms),
};
export const ID_FIELDS = new Set([
  ...['side', 'group', 'roles', 'status', 'type', 'step', 'role', 'dice'],
  ...listOf(({ values }) => values?.ids),
]);
const CODES = tableOf(({ values }) => values?.codes);
const LIMITS = ['maxWounds', ...listOf(({ values }) => values?.limits)];
const GAUGES = listOf(({ values }) => values?.gauges);

export const termFor = (key: string): string => termIn(TERMS, key);

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function thingText(thing: Record<string, unknown>): string {
  const { name, value } = thing;
  if (typeof value === 'number') {
    const { move, attribute, against, only } = thing;
    return bonusText({
      value,
      name: textOf(name),
      move: textOf(move),
      attribute: textOf(attribute),
      against: textOf(against),
      only: textOf(only),
    });
  }
  const text = textOf(name) ?? firstOf(({ values }) => values?.thingText?.(thing));
  if (text !== undefined) return text;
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
    return ID_FIELDS.has(field) ? termFor(value) : (entryOf(entryOf(CODES, field), value) ?? value);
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
    if (GAUGES.includes(field) && gained.length > 0 && lost.length > 0)
      return `${lost.join(', ')} → ${gained.join(', ')}`;
    return [...told('gained', gained), ...told('lost', lost)].join('; ') || undefined;
  }
  const nothing = typeof (from ?? to) === 'number' && !LIMITS.includes(field) ? 0 : undefined;
  const [before, after] = [valueText(from ?? nothing, field), valueText(to ?? nothing, field)];
  return before === after ? undefined : `${before} → ${after}`;
}

export const wording: Wording = { termFor, valueText, shiftText };
