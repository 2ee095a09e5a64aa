import { describe, expect, it } from 'vitest';
import {
  ada,
  as,
  bo,
  choose,
  cy,
  declare,
  enemy,
  narrate,
  pass,
  roll,
  shape,
  spell,
} from '../../../test/support/academy.js';
import { allow, begin, intends, reacts, resolve, start, toResolve } from '../../../test/support/fight.js';
import { type Command, given, type Steps, type Story } from '../../../test/support/given.js';

const grimoire = [spell({ intent: 'Pane', school: 'ward', glyphs: ['wacht'] })];
const effects = [
  { type: 'damage', amount: 5 },
  { type: 'mark', name: 'Burnt' },
];
const table = () => given(ada({ grimoire }), bo(), cy({ side: 'rivals', roles: ['student', 'caster'] }));
const theirs = (command: Command) => ({ ...command, flow: 'bolt' });

/** The same attack, of 5 damage and a burn, as it comes by each road. */
const ROADS: Record<string, (at: string, defence: Command, rolled: Steps) => Steps> = {
  'declared by the defender': (_at, defence, rolled) => {
    const declaration = { incoming: { damage: 5, condition: 'Burnt' } };
    return [{ ...defence, declaration }, pass(), rolled];
  },
  "a fight's intent": (at, defence, rolled) => [
    [
      start('ada', 'bo', 'cy'),
      intends('cy', 'bolt', 1, { targets: [at], effects }),
      toResolve(),
      begin('bolt'),
    ],
    [reacts('ada', 'guard'), allow('guard'), { ...defence, intent: 'guard' }, rolled, resolve('bolt')],
  ],
  'a spell cast outside a fight': (at, defence, rolled) => [
    [shape(spell(), { character: 'cy', target: at }), { ...pass(), effects }].map(theirs),
    [defence, rolled],
    [roll(6, 6), choose('forward')].map(theirs),
  ],
};

const harm = ({ state }: Story, id: string) => {
  const { wounds, conditions } = state.characters[id]!;
  return [wounds, conditions.some(({ name }) => name === 'Burnt')];
};

const strong = roll(6, 6);
const mixed = roll(3, 3);
const miss = [roll(1, 1), narrate()];
const through = (details = {}) => narrate({ details });
const UNHARMED = [0, false];

describe.each(Object.entries(ROADS))('against an attack that is %s', (_road, play) => {
  const defend = (target?: string) => declare('defend', { attribute: 'mental', target });
  const deflect = (target?: string) => declare('deflect-magic', { target });

  describe.each([
    ['ada', undefined, 'bo'],
    ['bo', 'bo', 'ada'],
  ])('and aimed at %s', (at, ally, other) => {
    it.each([
      ['halves the damage on 10+', [strong, choose('halve-damage')], [3, true]],
      ['avoids the condition on 10+', [strong, choose('avoid-condition')], [5, false]],
      ['lets half through on 7-9', [mixed, choose('drop-item'), through()], [3, true]],
      [
        'lets through what the GM says on 7-9',
        [mixed, choose('drop-item'), through({ damage: 1, avoidsCondition: true })],
        [1, false],
      ],
      [
        'lets no damage through if the GM says 0',
        [mixed, choose('drop-item'), through({ damage: 0 })],
        [0, true],
      ],
      ['stops nothing on a miss', miss, [5, true]],
    ])('Defend %s', (_title, rolled, expected) => {
      const story = table().when(play(at, defend(ally), rolled));
      expect([harm(story, at), harm(story, other)]).toEqual([expected, UNHARMED]);
    });

    it.each([
      ['10+', [strong]],
      ['7-9', [mixed, choose('knocked-back')]],
    ])('Deflect stops it all on %s, and the story says so', (_band, rolled) => {
      const story = table().when(play(at, deflect(ally), rolled));
      expect([harm(story, at), harm(story, other)]).toEqual([UNHARMED, UNHARMED]);
      story.logs('defence.met', { protects: at, negated: true });
    });

    it('a missed Deflect brings it all on its maker', () => {
      const story = table().when(play(at, deflect(ally), miss));
      expect([harm(story, 'ada'), harm(story, 'bo')]).toEqual([[5, true], UNHARMED]);
    });
  });

  it.each([
    [{}, 3],
    [{ damage: 4 }, 4],
  ])("Defend takes the brunt for an ally, with the GM's %j", (details, wounds) => {
    const story = table().when(play('bo', defend('bo'), [mixed, choose('take-the-brunt'), through(details)]));
    expect([harm(story, 'ada'), harm(story, 'bo')]).toEqual([[wounds, true], UNHARMED]);
  });
});

describe('a foe whom a Strike puts down', () => {
  const strike = (maxWounds: number) =>
    given(ada(), enemy('orc', { maxWounds, damage: 2 }), declare('strike-in-combat', { target: 'orc' }));
  const bands: [string, Steps][] = [
    ['10+', [roll(6, 6), choose('bad-spot')]],
    ['7-9', roll(4, 4)],
  ];

  it.each(bands)('does not hit back on %s, whatever the answer', (_band, rolled) => {
    for (const reprisal of [
      'no-reprisal',
      'hits-back',
      { id: 'hits-back', damage: 3 },
      { id: 'condition', name: 'Winded' },
    ])
      strike(1).when(rolled, choose(reprisal)).sheet('ada', { wounds: 0, conditions: [] });
  });

  it.each(bands)('is first offered as giving no answer on %s', (_band, rolled) => {
    const [first] = strike(1).when(rolled).actions(undefined, { detail: true });
    expect(first?.example).toMatchObject({ type: 'move.choose', options: ['no-reprisal'] });
  });

  it('must answer a 7-9 while it stands', () => {
    strike(2)
      .when(roll(4, 4))
      .refuses(choose('no-reprisal'), 'against-rules')
      .when(choose('hits-back'))
      .sheet('ada', { wounds: 2 });
  });
});

it('Resist Erosion is no act, so a fight lets it be rolled at any time', () => {
  given(ada(), enemy('orc'), start('ada', 'orc'))
    .when(as('ada', declare('resist-erosion', { attribute: 'memory' })))
    .expect({ 'flows.m.step': 'roll' });
});
