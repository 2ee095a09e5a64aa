import { COLOUR_NAMES } from '../board/wording';
import { capitalised, inWords } from '../parts/words';
import type { Choice } from './shape';

/** A field by its name alone, or as `owner.name`, where the owner is its command, its effect or its group. */
type ByField<Value> = Record<string, Value | undefined>;

const LABELS: ByField<string> = {
  advance: 'Then move the round on',
  after: 'Depends on',
  against: 'Answers',
  combat: 'In combat',
  count: 'How many',
  essence: 'Essence warrior',
  forward: 'Bonuses to the next roll',
  from: 'Dealt by',
  hidden: 'Hidden from the players',
  mage: 'Mana Deck mage',
  manaTrack: 'Mana Track',
  mana_cost: 'Mana cost',
  maxWounds: 'Wound limit',
  only: 'Only when',
  ongoing: 'Ongoing effect',
  ownRoll: 'Its player rolls',
  pay: 'Pay with',
  perceived: 'What the others can tell',
  possible: 'Is it still possible?',
  rounds: 'Rounds',
  stable: 'Its move is stable',
  text: 'What happens',
  to: 'On whom',
  type_line: 'Type line',
  until: 'Until the end of the',
  'character.add.ongoing': 'Ongoing bonuses',
  'character.change.ongoing': 'Ongoing bonuses',
  'combat.declare.text': 'Intent',
  'combat.deny.text': 'Why not',
  'combat.pivot.text': 'Intent',
  'combat.react.text': 'Reaction',
  'combat.revise.text': 'Intent',
  'essence.beginAction.text': 'The Action',
  'essence.command.text': 'The ability',
  'essence.character': 'Is a Character',
  'item.give.to': 'To whom',
  'mana.draw.cards': 'Your own cards',
  'mana.setPlace.name': 'Place',
  'mana.transfer.to': 'To whom',
  'move.check.stable': 'Is it stable?',
  'move.check.text': 'What is unstable',
  'move.declare.intent': 'Resolves the intent',
  'move.roll.dice': 'Your own dice',
  'note.add.text': 'Note',
  'settings.gmChecksEveryMove': 'The GM checks every move',
};

/** These replace a description that is written for programmers, or that the label has already said. */
const HINTS: ByField<string> = {
  advance: '',
  complexity: '',
  count: 'For a numbered group.',
  dice: 'Leave empty, and the server rolls.',
  formula: "The inscribed spell, as the maker's Grimoire names it.",
  hidden: '',
  maxWounds: 'Reaching it puts them down.',
  only: 'Such as "Acting on answers".',
  outcome: 'A cancelled one costs nothing.',
  roles: 'Which moves are open. Someone of the party is a student and a caster unless you say.',
  scope: 'Beyond a single target, it is ambitious.',
  track: 'Another track than its Complexity gives needs a reason.',
  'campaign.configure.dice': '',
  'move.check.text': 'Left empty, the concerns above are given.',
  'move.narrate.effects': 'They land on whoever made the move, unless you say on whom.',
};

const VALUES: ByField<string> = {
  'dice.server': 'The server rolls',
  'dice.table': 'Real dice too',
  'until.cleared': 'Not until cleared',
};

export const COLOURS: Choice[] = Object.entries(COLOUR_NAMES).map(([id, name]) => ({
  id,
  title: capitalised(name),
}));

/** Optional fields that are asked for often enough to stay in view. */
const COMMON = new Set([
  ...[
    'attribute',
    'complexity',
    'declaration',
    'details',
    'dice',
    'intent',
    'outcome',
    'ownRoll',
    'settings',
  ],
  ...['target', 'targets', 'text', 'to', 'amount', 'combat.declare.secret', 'combat.allow.consequences'],
  ...['move.check.ruling', 'move.narrate.effects', 'combat.sustain.effects', 'combat.react.against'],
  ...['name', 'side', 'attributes', 'glyphs', 'count', 'hidden'].map((field) => `character.add.${field}`),
  ...['name', 'attributes', 'resources', 'wounds', 'hidden'].map((field) => `character.change.${field}`),
]);

/** Which of the campaign's names a field takes, by the lists of `x-names`. */
export const NAMES: ByField<string> = {
  aimedAt: 'characters',
  attribute: 'attributes',
  attributes: 'attributes',
  from: 'characters',
  group: 'groups',
  move: 'moves',
  payer: 'characters',
  resource: 'resources',
  resources: 'resources',
  roles: 'roles',
  side: 'sides',
  takenBy: 'characters',
  target: 'characters',
  with: 'characters',
};

/** These lead their forms. The rest keep the server's order. */
const LEADING = [
  'name',
  'side',
  'count',
  'attributes',
  'resources',
  'wounds',
  'maxWounds',
  'armor',
  'sanity',
  'essence',
  'mage',
];

export function placeOf(field: string): number {
  return LEADING.includes(field) ? LEADING.indexOf(field) : LEADING.length;
}

export function labelOf(owner: string, field: string): string {
  return LABELS[`${owner}.${field}`] ?? LABELS[field] ?? inWords(field);
}

export function hintOf(owner: string, field: string, description = ''): string | undefined {
  const isForPlayers = !/`|\bid\b|[{}]/.test(description);
  const hint = HINTS[`${owner}.${field}`] ?? HINTS[field] ?? (isForPlayers ? description : '');
  return hint === '' ? undefined : hint;
}

export function valueText(field: string, value: string): string {
  return VALUES[`${field}.${value}`] ?? inWords(value);
}

export function isCommon(owner: string, field: string): boolean {
  return COMMON.has(field) || COMMON.has(`${owner}.${field}`);
}

/** The fields whose keys no one would take for a word or a name. */
export const CODED_FIELDS = Object.keys(LABELS).filter((field) => /^[a-z]+[A-Z_]\w+$/.test(field));
