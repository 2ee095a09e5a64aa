import type { State } from 'tablelog/client';
import { inWords } from '../parts/words';
import { entryOf, type Sheet } from './shapes';
import { isRecord, shiftText, valueText } from './value-text';
import { nameOf, termFor } from './wording';

export interface Shift {
  from?: unknown;
  to?: unknown;
}

/** How a flag reads when it is set, and when it is cleared. */
const FLAGS: Record<string, [string, string]> = {
  down: ['is down', 'is back up'],
  hidden: ['is hidden', 'is revealed'],
  hollow: ['is a Hollow', 'is no longer a Hollow'],
  broken: ['is Broken', 'is no longer Broken'],
};

/** The Grimoire follows from a spell's status, and the rest is only for the rules to read. */
const BOOKKEEPING = new Set(['grimoire', 'keptFrom', 'ruling', 'effects']);

function thingsIn(
  sheet: Sheet | undefined,
  list: string,
): readonly { id: string; name: string }[] | undefined {
  const { patterns, projects, inventory, essence, mage } = sheet ?? {};
  const lists = { patterns, projects, inventory, spells: essence?.spells, permanents: mage?.permanents };
  return Object.hasOwn(lists, list) ? (entryOf(lists, list) ?? []) : undefined;
}

/** `path` starts at the character's id. */
export function sheetChange(
  [id = '', ...path]: readonly string[],
  { from, to }: Shift,
  state: State,
): string | undefined {
  if (path.length === 0) return `${valueText(to ?? from, '')} ${to ? 'joins' : 'leaves'} the table`;

  const who = nameOf(state, id);
  const told = (label: string, text: string | undefined): string | undefined =>
    text && `${who}'s ${label}: ${text}`;
  const isOfGame = path.length > 1 && ['essence', 'mage', 'combat'].includes(path[0] ?? '');
  const [field = '', key, ...rest] = isOfGame ? path.slice(1) : path;

  if (field === 'attributes' || field === 'resources')
    return told(inWords(key ?? field), shiftText(from, to, ''));
  if (BOOKKEEPING.has(field) || BOOKKEEPING.has(rest[0] ?? '')) return undefined;
  const flag = entryOf(FLAGS, field);
  if (flag) return `${who} ${flag[to ? 0 : 1]}`;
  if (field === 'name') return `${valueText(from, field)} is now called ${valueText(to, field)}`;
  if (field === 'mage') return `${who} ${to ? 'becomes' : 'is no longer'} a mage`;
  if (field === 'essence') return `${who} ${to ? 'becomes' : 'is no longer'} an Essence warrior`;
  if (field === 'manaTrack')
    return told(key === 'size' ? 'Mana Track size' : 'Mana Track', shiftText(from, to, field));
  if (field === 'place') {
    const named = (place: unknown): unknown =>
      typeof place === 'string' ? (entryOf(state.places, place)?.name ?? inWords(place)) : place;
    return told('place', shiftText(named(from), named(to), 'name'));
  }

  const things = thingsIn(entryOf(state.characters, id), field);
  if (!things || key === undefined) return told(termFor(key ?? field), shiftText(from, to, key ?? field));
  const part = rest.at(-1);
  if (part === undefined)
    return told(termFor(field), shiftText([from].filter(isRecord), [to].filter(isRecord), field));
  const thing = things.find((one) => one.id === key)?.name ?? inWords(key);
  if (part === 'tapped') return `${who}'s ${thing} is ${to ? 'tapped' : 'untapped'}`;
  return told(`${termFor(part)} for “${thing}”`, shiftText(from, to, rest[0] === 'scale' ? 'type' : part));
}
