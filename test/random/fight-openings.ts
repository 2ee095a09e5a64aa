import { flowsOf } from '../../machines/core/flow.js';
import type { State } from '../../machines/core/state.js';
import { advance, combat, hits, intends, resolve, side, start, toResolve } from '../support/fight.js';

/** A fight at its first track. Each of these has an intent, named after them, of this Complexity. */
const fightWith = (complexities: Record<string, number>): object[] => [
  start('brannoch', 'isaveth', 'gnawer-1', 'quillwraith'),
  ...Object.entries(complexities).map(([id, complexity]) => intends(id, id, complexity)),
  ...toResolve(),
];

const clashWithGnawer = (intent: string, roll: Record<string, unknown>): object =>
  combat('clash', { sides: [intent, 'gnawer-1'].map((id) => side(id, undefined, roll)) });

/** Brannoch has rolled a Defend that could meet either of two blows, and has a move to make. */
const defended = (secret: boolean): object[] => [
  { type: 'campaign.configure', dice: 'table', settings: { gmChecksEveryMove: false } },
  start('brannoch', 'isaveth', 'gnawer-1', 'gnawer-2', 'quillwraith'),
  intends('brannoch', 'heave', 1, { move: 'force-your-way' }),
  intends('gnawer-1', 'bite', 4, hits('brannoch', 2)),
  intends(secret ? 'quillwraith' : 'gnawer-2', 'rend', 4, hits('brannoch', 3)),
  ...toResolve(),
  { type: 'move.declare', flow: 'parry', character: 'brannoch', move: 'defend', attribute: 'physical' },
  { type: 'move.roll', flow: 'parry', dice: [6, 6] },
  { type: 'move.choose', flow: 'parry', options: ['halve-damage'] },
];

/** Bots seldom keep a fight going as far as its last track, an upkeep, a tie, a defence or a second round. */
export const fightOpenings: object[][] = [
  [
    ...fightWith({ brannoch: 4, 'gnawer-1': 4 }),
    combat('sustain', { name: 'A ward', character: 'isaveth', upkeep: [] }),
    clashWithGnawer('brannoch', { ownRoll: true }),
    combat('remove', { character: 'gnawer-1' }),
    resolve('brannoch'),
    advance(),
  ],
  [
    ...fightWith({ brannoch: 2, 'gnawer-1': 4, quillwraith: 4 }),
    combat('react', { character: 'isaveth', intent: 'parry', trigger: 'A blow', text: 'Parry' }),
    combat('withdraw', { intent: 'parry' }),
    resolve('brannoch'),
    advance(),
  ],
  [
    { type: 'campaign.configure', dice: 'table' },
    ...fightWith({ isaveth: 1, 'gnawer-1': 1, quillwraith: 1, brannoch: 4 }),
    clashWithGnawer('isaveth', { dice: [10] }),
  ],
  [...fightWith({ brannoch: 1 }), resolve('brannoch'), advance(), advance()],
  [
    ...defended(false),
    combat('act', { intent: 'heave', roll: false }),
    { type: 'move.declare', character: 'isaveth', move: 'defend', attribute: 'mental', target: 'brannoch' },
    (state: State) =>
      combat('assign', { defence: flowsOf(state, 'combat')[0]!.guards![0]!.id, against: 'rend' }),
  ],
  [...defended(true), combat('react', { character: 'isaveth', intent: 'shove', move: 'force-your-way' })],
  defended(false),
  [
    ...fightWith({}),
    combat('sustain', { name: 'A fire', character: 'gnawer-1', upkeep: [], ...hits('brannoch', 1) }),
    { type: 'move.declare', character: 'brannoch', move: 'defend', attribute: 'physical' },
  ],
  [],
];
