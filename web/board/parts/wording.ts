import type { State } from 'tablelog/client';
import { counted, inWords, signed } from '../parts/words';
import { type Colour, type Effect, entryOf, type Flow, type Mark, type Sheet } from './shapes';

export const COLOUR_NAMES: Record<Colour, string> = {
  W: 'white',
  U: 'blue',
  B: 'black',
  R: 'red',
  G: 'green',
  C: 'colourless',
};

/** The fields whose names in the rules are not just their keys spelled out. */
const TERMS: Record<string, string> = {
  manaTrack: 'Mana Track',
  maxWounds: 'Wound limit',
  timeSlots: 'Time Slots',
  proficiency: 'Proficiency Bonus',
  ongoing: 'Ongoing modifiers',
  patterns: 'Spell Clocks',
  segments: 'Spell Clock',
  glyphClocks: 'Glyph Mastery',
  riskSignature: 'Risk Signature',
  combat: 'Combat rules',
  mainIntents: 'Main Intents',
  reactionSlots: 'Reaction Slots',
  pool: 'Essence',
  commandRange: 'Command Range',
  commandAbility: 'Command Ability',
  uniqueAction: 'Unique Action',
  commandPhase: 'Command Phase',
  character: 'Character role',
  skill: 'Cast Spells',
  kept: 'Kept cards',
  floating: 'Floating mana',
  gmChecksEveryMove: 'The GM checks every move',
  timeSlotsPerDay: 'Time Slots a day',
  carryForward: 'Carry it forward',
};

export const termFor = (key: string): string => entryOf(TERMS, key) ?? inWords(key);

export const nameOf = (state: State, id: string): string =>
  entryOf(state.characters, id)?.name ?? inWords(id);

/** Those who were added by count are numbered after one name. */
const groupName = ({ name }: Sheet): string => name.replace(/ \d+$/, '');

/** Characters with three or more of one group run together, as in "Raider ×6". */
export function crowdsOf(state: State, ids: readonly string[]): { name: string; ids: string[] }[] {
  const crowds = Map.groupBy(ids, (id) => {
    const sheet = entryOf(state.characters, id);
    return sheet?.group ? `${groupName(sheet)} ×` : id;
  });
  return [...crowds].flatMap(([name, members]) =>
    members.length > 2
      ? [{ name: `${name}${members.length}`, ids: members }]
      : members.map((id) => ({ name: nameOf(state, id), ids: [id] })),
  );
}

export function namesOf(state: State, ids: readonly string[]): string {
  return crowdsOf(state, ids)
    .map(({ name }) => name)
    .join(', ');
}

export function flowName(flow: { kind: Flow['kind']; name?: string | undefined }): string {
  return flow.name ?? (flow.kind === 'essence' ? 'The battle' : 'The fight');
}

export function untilText(until: Mark['until']): string {
  return until === 'cleared' ? 'until cleared' : `until the ${until} ends`;
}

/** Forward or an ongoing modifier, with what it is kept for. */
export function bonusText(bonus: {
  value: number;
  name?: string | undefined;
  move?: string | undefined;
  attribute?: string | undefined;
  only?: string | undefined;
}): string {
  const { value, name = 'Forward', move, attribute, only } = bonus;
  const rolls = [move, attribute].flatMap((word) => (word ? ` to ${inWords(word)}` : [])).join('');
  return `${signed(value)} ${name}${rolls}${only ? ` when ${inWords(only).toLowerCase()}` : ''}`;
}

function effectText({ type, amount, resource, name }: Effect): string {
  const count = typeof amount === 'number' ? amount : 1;
  if (type === 'mark-ticks') return counted(count, 'tick');
  if (type === 'wound') return counted(count, 'Wound');
  if (type === 'damage') return amount === undefined ? 'damage' : `${count} damage`;
  if (type === 'spend' && typeof resource === 'string') return `${count} ${inWords(resource)}`;
  const terms = [
    typeof amount === 'number' && amount,
    typeof resource === 'string' && inWords(resource),
    name,
  ];
  return [
    inWords(type),
    ...terms.filter((term) => typeof term === 'string' || typeof term === 'number'),
  ].join(' ');
}

export const effectsText = (effects: readonly Effect[]): string => effects.map(effectText).join(', ');
