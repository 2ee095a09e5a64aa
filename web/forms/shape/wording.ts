import { listOf, tableOf } from '../../board/games';
import { entryOf } from '../../board/parts/shapes';
import { inWords } from '../../ui/words';
import type { Choice } from './shape';

/** A field by its name alone, or as `owner.name`, where the owner is its command, its effect or its group. */
type ByField<Value> = Record<string, Value | undefined>;

/** These replace a description that is written for programmers, or that the label has already said. */
const HINTS: ByField<string> = {
  count: 'For a numbered group.',
  dice: 'Leave empty, and the server rolls.',
  hidden: '',
  maxWounds: 'Reaching it puts them down.',
  only: 'Such as "Acting on answers".',
  'attack.rule.effects': 'Remove them all if it does nothing more.',
  'character.add.name': '',
  'campaign.configure.dice': '',
  'move.revise.text': '',
  ...tableOf(({ fields }) => fields?.hints),
};

const VALUES: ByField<string> = {
  'dice.server': 'The server rolls',
  'dice.table': 'Real dice too',
  'until.cleared': 'Not until cleared',
  ...tableOf(({ fields }) => fields?.choices),
};

/** Optional fields that are asked for often enough to stay in view. */
const COMMON = new Set([
  'tick-clock.by',
  'adjust.by',
  ...['attribute', 'dice', 'settings', 'target', 'targets', 'text', 'to', 'amount'],
  ...['name', 'description', 'attributes'].flatMap((field) => [
    `character.propose.${field}`,
    `character.approve.${field}`,
  ]),
  'gain-item.effect',
  ...['name', 'side', 'attributes', 'count', 'hidden'].map((field) => `character.add.${field}`),
  ...['name', 'attributes', 'resources', 'wounds', 'hidden'].map((field) => `character.change.${field}`),
  ...listOf(({ fields }) => fields?.common),
]);

/** The Replay view picks a moment to go back to. In a form it is always the last command. */
export const UNASKED = ['history.rewind.to', ...listOf(({ fields }) => fields?.unasked)];
export const ORDERED = listOf(({ fields }) => fields?.ordered);
export const COUNTED = listOf(({ fields }) => fields?.counted);
const AMOUNTS = tableOf(({ fields }) => fields?.amounts);

/** Which of the campaign's names a field takes, by the lists of `x-names`. */
const NAMES: ByField<string> = {
  'forward.against': 'characters',
  'ongoing.against': 'characters',
  aimedAt: 'characters',
  attribute: 'attributes',
  attributes: 'attributes',
  clock: 'clocks',
  from: 'characters',
  group: 'groups',
  move: 'moves',
  number: 'numbers',
  payer: 'characters',
  resource: 'resources',
  resources: 'resources',
  roles: 'roles',
  side: 'sides',
  takenBy: 'characters',
  target: 'characters',
  with: 'characters',
};

export const namesOf = (owner: string, field: string): string =>
  NAMES[`${owner}.${field}`] ?? NAMES[field] ?? '';

/** These lead their forms. The rest keep the server's order. */
const LEADING = [
  'name',
  'side',
  'count',
  'description',
  'attributes',
  'resources',
  'wounds',
  'maxWounds',
  'armor',
  'sanity',
  ...listOf(({ fields }) => fields?.leading),
];

const TRAILING = listOf(({ fields }) => fields?.trailing);

export function placeOf(field: string): number {
  if (TRAILING.includes(field)) return LEADING.length + 1;
  return LEADING.includes(field) ? LEADING.indexOf(field) : LEADING.length;
}

export function hintOf(owner: string, field: string, description = ''): string | undefined {
  const isForPlayers = !/`|\bid\b|[{}]/.test(description);
  const hint = HINTS[`${owner}.${field}`] ?? HINTS[field] ?? (isForPlayers ? description : '');
  return hint === '' ? undefined : hint;
}

export function valueText(field: string, value: string): string {
  return VALUES[`${field}.${value}`] ?? entryOf(VALUES, value) ?? inWords(value);
}

/** The keys of a field that is a record of amounts. */
export function amountsOf(field: string): Choice[] | undefined {
  return entryOf(AMOUNTS, field)?.map((id) => ({ id, title: valueText(field, id) }));
}

export function isCommon(owner: string, field: string): boolean {
  return COMMON.has(field) || COMMON.has(`${owner}.${field}`);
}
