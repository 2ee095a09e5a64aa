import { flowsOf } from '../../../machines/core/flow.js';
import type { State } from '../../../machines/core/state.js';
import type { Fight, Intent } from '../../../machines/games/combat/state/flow.js';
import { isOpen, topOf } from '../../../machines/games/combat/state/intents.js';
import { stageOf } from '../../../machines/games/combat/state/lifecycle.js';
import { enemy } from '../../support/academy.js';
import {
  advance,
  allow,
  combat,
  hero,
  intends,
  plans,
  reacts,
  side,
  start,
  toResolve,
} from '../../support/fight.js';
import type { Command } from '../../support/given.js';
import type { Stage } from '../stage.js';

const intent = 'deed';
const BLOWS = ['first', 'second'];

const foesOf = (fight: Fight): Intent[] =>
  Object.values(fight.intents).filter((it) => it.character === 'guard' && isOpen(it));

/** All that could be done to Mira's intent, or befall her meanwhile, whether it fits or not. */
function doings(fight: Fight): Command[] {
  const foes = foesOf(fight).map(({ id }) => id);
  const collide = (verb: string, die: number) =>
    [foes[0], foes.at(-1)].map((foe = '') => combat(verb, { sides: [side(intent, die), side(foe, 10)] }));
  const harm = (amount: number) => ({ type: 'gm.apply', effects: [{ type: 'wound', to: 'mira', amount }] });
  return [
    ...[{ strain: 0 }, { strain: 1 }, { rounds: 2 }].map((terms) =>
      combat('assess', { intent, complexity: 1, ...terms }),
    ),
    ...[{}, { consequences: 'It hurts' }].map((terms) => combat('allow', { intent, ...terms })),
    ...['commit', 'deny', 'withdraw', 'begin', 'resolve'].map((verb) => combat(verb, { intent })),
    combat('resolve', { intent, outcome: 'failed' }),
    ...['revise', 'pivot'].flatMap((verb) =>
      [undefined, true].map((commit) => combat(verb, { intent, commit, as: 'mira' })),
    ),
    ...[true, false].map((possible) => combat('revisit', { intent, possible })),
    combat('call', { intent, move: 'force-your-way' }),
    combat('act', { intent, moveFlow: 'm', roll: false }),
    { type: 'move.declare', flow: 'm', character: 'mira', move: 'force-your-way', intent },
    { type: 'move.cancel', flow: 'm' },
    ...[collide('clash', 20), collide('contest', 20), collide('contest', 1)].flat(),
    ...[1, 50].map((amount) => ({ ...harm(amount), reason: 'The roof falls' })),
    combat('resolve', { intents: foes.map((id) => ({ intent: id })) }),
    ...(topOf(fight)?.move ? [reacts('guard', 'parry', { as: undefined })] : [allow('parry')]),
    advance(),
  ];
}

function situation(state: State): unknown {
  const [fight] = flowsOf(state, 'combat');
  const deed = fight!.intents[intent];
  if (!deed || stageOf(deed) === 'resolved') return 'over';
  const { status, revisit, overcome, rounds, planned, commit } = deed;
  const around = [fight!.at, foesOf(fight!).length > 0, topOf(fight!)?.status];
  return [around, stageOf(deed), status, !!revisit, !!overcome, rounds, !!planned, !!commit];
}

function fightAfter(...prelude: Command[]): Stage {
  return {
    campaign: { name: 'An intent', dice: 'table' },
    sheets: [hero('mira', { maxWounds: 20 }), enemy('guard', { combat: { mainIntents: BLOWS.length } })],
    played: ['mira'],
    prelude: [
      start('mira', 'guard'),
      ...BLOWS.map((id) => intends('guard', id, 1, { targets: ['mira'] })),
      ...prelude,
    ],
    plays: () => /^$/,
    variants: () => [],
    asides: (state) => (situation(state) === 'over' ? [] : flowsOf(state, 'combat').flatMap(doings)),
    situation,
  };
}

const bareDefence = {
  type: 'move.declare',
  flow: 'm',
  character: 'mira',
  move: 'defend',
  attribute: 'mental',
};

export const intentStages = [
  fightAfter(plans('mira', intent)),
  fightAfter(...(toResolve() as Command[]), reacts('mira', intent)),
  // A bare defence makes its own reaction, which goes when the move is called off.
  {
    ...fightAfter(...(toResolve() as Command[]), bareDefence),
    asides: () => [{ type: 'move.cancel', flow: 'm' }],
  },
];
