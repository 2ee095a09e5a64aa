import type { Action, State } from 'tablelog/client';
import { fieldsOf, only, textOf } from '../../ui/values';
import type { CommandHabits, FieldWords, Habits, Situation } from '../parts/game';
import { suggesting } from '../parts/suggesting';
import { effectsText } from '../parts/effects-text';
import { namesOf } from '../parts/wording';
import { actorsOf } from './intent';
import type { Intent } from './shapes';

function intentOf({ flow: id = '', example }: Action, { flows }: State): Intent | undefined {
  const flow = flows[id];
  return flow?.kind === 'combat' ? flow.intents[textOf(fieldsOf(example).intent)] : undefined;
}

const present: Habits['present'] = (action, state) =>
  only(fieldsOf(intentOf(action, state)), ['text', 'movement', 'notedReaction', 'targets', 'after']);

/** The move is always sent, since new words without one would be another plan. */
const rethinking: Habits = { present, suggested: suggesting('targets', 'move') };

const calling: Habits = { deed: 'Call for the roll', suggested: suggesting('sides') };

export const commands: CommandHabits = {
  'combat.act': {
    // Only a move that is rolled at once has this field.
    deed: ({ schema }) => (fieldsOf(schema?.properties).roll ? 'Roll' : 'Have the GM check it'),
    kind: 'Roll',
    wait: 'roll',
    isRoll: true,
    present: () => ({ roll: true }),
    suggested: suggesting('attribute', 'target'),
    inView: ['dice'],
  },
  'combat.add': { everyday: true, mention: 'Bring someone into the fight' },
  'combat.advance': {
    deed: ({ title }) => title,
    wait: 'move the round on',
    suggested: suggesting('autoAdvance'),
  },
  'combat.allow': { wait: 'rule on a reaction' },
  'combat.assess': { suggested: suggesting('complexity', 'advance', 'autoAdvance'), ifPossible: 'advance' },
  'combat.assign': { kind: 'Set a defence against an attack', wait: 'say which attack a defence meets' },
  'combat.breakTie': { deed: 'Rule', wait: 'rule on a tie', mention: 'Rule on the tie' },
  'combat.call': {
    deed: 'Call for the roll',
    kind: 'Call for a move',
    wait: 'call for a roll',
    suggested: (example, { waiting }) => (waiting ? only(example, ['move']) : {}),
  },
  'combat.clash': calling,
  'combat.contest': calling,
  'combat.declare': {
    // Of the examples with words, only a plain attack means them.
    suggested: (example) =>
      only(
        example,
        example.effects
          ? ['text', 'targets', 'complexity', 'effects', 'advance']
          : ['attribute', 'targets', 'commit'],
      ),
    inView: ['intents', 'targets', 'secret', 'complexity'],
    ifPossible: 'advance',
  },
  'combat.deny': { wait: 'rule on a reaction' },
  'combat.end': { everyday: true },
  'combat.pivot': rethinking,
  'combat.release': { kind: 'Let go of an effect' },
  'combat.remove': { kind: 'Take someone out' },
  'combat.repeat': { suggested: suggesting('intents') },
  'combat.resolve': { suggested: (example) => ({ outcome: example.outcome ?? 'done' }), inView: [] },
  'combat.revise': rethinking,
  'combat.revisit': {
    deed: 'Rule',
    kind: 'Say if still possible',
    wait: 'say if an intent is still possible',
    suggested: suggesting('possible'),
  },
  'combat.roll': { isRoll: true },
  'combat.start': { everyday: true },
  'combat.sustain': { deed: 'Add' },
  'combat.upkeep': { deed: 'Keep it up', kind: 'Keep up an effect', wait: 'keep up an effect' },
};

export const fields: FieldWords = {
  hints: {
    advance: '',
    commit: '',
    complexity: '',
    outcome: 'A cancelled one costs nothing.',
    track: 'Another track than its Complexity gives needs a reason.',
    'combat.act.roll': 'Untick it to let helpers join first.',
    'combat.declare.attribute': '',
    'combat.declare.effects': '',
  },
  common: [
    ...['autoAdvance', 'complexity', 'intent', 'outcome', 'ownRoll'],
    ...['combat.react.move', 'combat.allow.consequences', 'combat.sustain.effects', 'combat.react.against'],
  ],
  // Where the move is still to be picked, what it asks for is left until its time comes.
  unasked: ['react', 'revise', 'pivot'].flatMap((verb) => [
    `combat.${verb}.attribute`,
    `combat.${verb}.declaration`,
  ]),
  trailing: ['commit'],
  ordered: ['order', 'combat.order'],
};

const WITH_TERMS = ['commit', 'assess', 'allow', 'call', 'resolve', 'revise', 'pivot'].map(
  (verb) => `combat.${verb}`,
);

/** What is aimed at whoever is invited to defend. */
function incoming({ character = '' }: Action, state: State): Situation {
  const intents = Object.values(state.flows).flatMap((flow) =>
    flow.kind === 'combat' ? Object.values(flow.intents) : [],
  );
  const coming = intents.filter(({ targets, outcome }) => !outcome && targets.includes(character));
  return {
    notices: coming.map((intent) => ({
      text: `${namesOf(state, actorsOf(state, intent))}: ${intent.text}${intent.effects ? ` (${effectsText(intent.effects)})` : ''}`,
      tone: 'warn',
    })),
  };
}

/** The terms to agree to, or to rule on. */
export function situation(action: Action, state: State): Situation | undefined {
  if (action.type === 'move.declare' && action.suggested) return incoming(action, state);
  const intent = intentOf(action, state);
  if (!intent || !WITH_TERMS.includes(action.type)) return undefined;
  const { reaction, planned, movement, track, complexity, strain, cost, stakes, rounds, effects } = intent;
  const move = planned && { move: planned.name, attribute: planned.attribute, ...planned.declaration };
  const blow = { targets: namesOf(state, intent.targets), does: effects && effectsText(effects) };
  return {
    facts: { ...reaction, ...move, movement, ...blow, track, complexity, strain, cost, stakes, rounds },
  };
}
