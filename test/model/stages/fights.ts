import type { Fight } from '../../../machines/games/combat/state/flow.js';
import { openMainIntents, topOf } from '../../../machines/games/combat/state/intents.js';
import { flowsOf } from '../../../machines/core/flow.js';
import type { State } from '../../../machines/core/state.js';
import { enemy } from '../../support/academy.js';
import { advance, combat, hero, hits, intends, resolve, start } from '../../support/fight.js';
import type { Command } from '../../support/given.js';
import type { Stage } from '../stage.js';

const COMPLEXITY = { fast: 1, measured: 2, heavy: 4 };
type Track = keyof typeof COMPLEXITY;

const fightIn = (state: State): Fight | undefined => flowsOf(state, 'combat')[0];

// Nobody commits in advance, so that there is something to commit to.
function variants({ commit, ...example }: Command, state: State): Command[] {
  const intent = `new-${Object.keys(fightIn(state)!.intents).length}`;
  switch (example.type) {
    case 'combat.declare':
    case 'combat.react':
      return example.character === 'mira' || example.character === 'guard' ? [{ ...example, intent }] : [];
    case 'combat.clash':
    case 'combat.contest':
      return [{ ...example, sides: (example.sides as object[]).map((side) => ({ ...side, ownRoll: true })) }];
    case 'combat.roll':
      return [10, 11].map((die) => ({ ...example, dice: [die] }));
    case 'move.declare':
      return example.move === 'force-your-way' && example.intent ? [{ ...example, flow: 'm' }] : [];
    default:
      return [example];
  }
}

function situation(state: State): unknown {
  const fight = fightIn(state);
  if (!fight) return undefined;
  const { at, track, collision } = fight;
  if (collision) return [at, track, collision.sides.filter(({ total }) => total !== undefined).length];
  if (at === 'resolve.reaction') return [at, track, topOf(fight)?.status];
  const open = openMainIntents(fight);
  // Only a player's own intent waits for a commit.
  const unagreed = ['assessed', 'declared'].find((due) =>
    open.some(({ status, byGm }) => status === due && !byGm),
  );
  return [at, track, unagreed ?? open.some((intent) => intent.track === track)];
}

/** The second Council of a fight that has an upkeep to pay, a secret, a bystander, and both sides in these tracks. */
function fightWith(...tracks: Track[]): Stage {
  const budget = { combat: { mainIntents: 5, reactionSlots: 2 } };
  return {
    campaign: { name: 'A fight', dice: 'table' },
    sheets: [hero('mira', budget), hero('sol', budget), enemy('guard', budget), hero('bystander')],
    played: ['mira'],
    prelude: [
      start('mira', 'sol', 'guard'),
      intends('sol', 'opening', 1),
      ...[advance(), advance(), resolve('opening'), advance(), advance()],
      combat('sustain', { name: 'A ward', character: 'sol', upkeep: [{ type: 'mark', name: 'Weary' }] }),
      ...tracks.flatMap((track) => [
        intends('mira', `mira-${track}`, COMPLEXITY[track]),
        intends('guard', `guard-${track}`, COMPLEXITY[track], { secret: true }),
        intends('sol', `sol-${track}`, COMPLEXITY[track]),
      ]),
    ],
    plays: (state) => (fightIn(state) ? /^combat\.(?!start)|^move\.declare$/ : /^$/),
    variants,
    situation,
  };
}

/** In this track Mira has a move to make, and a defence that could meet either of two blows. Sol is attacked too. */
function defenceIn(track: Track): Stage {
  const flow = 'parry';
  const move = 'force-your-way';
  const fieldsOf = {
    'combat.act': { moveFlow: 'm', roll: false },
    'combat.react': { intent: 'shove', move },
  };
  return {
    campaign: { name: 'A defence', dice: 'table' },
    sheets: [
      hero('mira', { combat: { reactionSlots: 2 } }),
      hero('sol'),
      enemy('guard', { combat: { mainIntents: 3 } }),
    ],
    played: ['mira', 'sol'],
    prelude: [
      start('mira', 'sol', 'guard'),
      intends('mira', 'heave', COMPLEXITY[track], { move }),
      ...['mira', 'mira', 'sol'].map((at, index) => intends('guard', `blow-${index}`, 4, hits(at, 1))),
      ...[advance(), advance()],
      { type: 'move.declare', flow, character: 'mira', move: 'defend', attribute: 'physical' },
      { type: 'move.roll', flow, dice: [6, 6] },
      { type: 'move.choose', flow, options: ['halve-damage'] },
      combat('begin', { intent: 'heave' }),
    ],
    plays: () => /^combat\.(act|assign|react|allow)$|^move\.declare$/,
    variants(example) {
      if (example.type !== 'move.declare') return [{ ...example, ...fieldsOf[example.type] }];
      return example.move === 'defend' && example.as ? [{ ...example, flow: `block-${example.as}` }] : [];
    },
    situation,
  };
}

/** At Carry it forward, Mira can answer a fire that is about to be kept up. */
const keptUp: Stage = {
  campaign: { name: 'A fire', dice: 'table' },
  sheets: [hero('mira'), enemy('guard')],
  played: ['mira'],
  prelude: [
    start('mira', 'guard'),
    combat('sustain', { name: 'A fire', character: 'guard', upkeep: [], ...hits('mira', 1) }),
    ...[advance(), advance()],
  ],
  plays: () => /^move\.declare$/,
  variants: (example) => (example.move === 'defend' && example.as ? [{ ...example, flow: 'block' }] : []),
  situation,
};

export const fightStages = [
  keptUp,
  fightWith('fast', 'measured', 'heavy'),
  fightWith('fast'),
  fightWith('measured'),
  fightWith('heavy'),
  fightWith('fast', 'heavy'),
  fightWith(),
  ...(['fast', 'measured', 'heavy'] as const).map(defenceIn),
];
