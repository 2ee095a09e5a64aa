import { advance, combat, intends, resolve, side, start, toResolve } from '../support/fight.js';

/** A fight at its first track. Each of these has an intent, named after them, of this Complexity. */
const fightWith = (complexities: Record<string, number>): object[] => [
  start('brannoch', 'isaveth', 'gnawer-1', 'quillwraith'),
  ...Object.entries(complexities).map(([id, complexity]) => intends(id, id, complexity)),
  ...toResolve(),
];

const clashWithGnawer = (intent: string, roll: Record<string, unknown>): object =>
  combat('clash', { sides: [intent, 'gnawer-1'].map((id) => side(id, undefined, roll)) });

/** Bots seldom keep a fight going as far as its last track, an upkeep, a tie or a second round. */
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
  [],
];
