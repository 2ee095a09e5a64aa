import { describe, expect, it } from 'vitest';
import {
  cancel,
  choose,
  declare,
  enemy,
  narrate,
  pass,
  proceed,
  question,
  roll,
  shape,
  spell,
} from '../../../../test/support/academy.js';
import {
  advance,
  assess,
  begin,
  combat,
  hero,
  hits,
  intends,
  plans,
  resolve,
  skirmish,
  start,
  toResolve,
} from '../../../../test/support/fight.js';
import { given, type Story } from '../../../../test/support/given.js';

const defend = (fields = {}) =>
  declare('defend', { character: 'sol', as: 'sol', attribute: 'physical', ...fields });
const halving = [roll(6, 6), choose('halve-damage')];
const damage = (amount: number) => [{ type: 'damage', amount }];
const rule = (story: Story, amount: number) =>
  story.when({ type: 'attack.rule', attack: story.state.unruled!.at(-1)!.id, effects: damage(amount) });
const first = (story: Story, as?: string) => story.action(story.actions(as)[0]!.id, as);

describe.each([
  ['aimed in secret', [intends('guard', 'shot', 1, { targets: ['sol'], secret: true }), toResolve()]],
  ['unaimed and under way', [intends('guard', 'shot', 1), toResolve(), begin('shot')]],
  ['unaimed', [intends('guard', 'shot', 1), toResolve()]],
])('an attack in words alone, %s', (_how, steps) => {
  const declared = (...dice) =>
    given(skirmish(), steps, defend({ declaration: { incoming: { damage: 4 } } }), pass(), dice);
  const toTheEnd = [resolve('shot'), advance()];

  it('lands once, as the GM resolves it, though the defender said what it does', () => {
    declared(halving)
      .sheet('sol', { wounds: 0 })
      .when(resolve('shot', hits('sol', 6)), advance())
      .sheet('sol', { wounds: 3 });
  });

  it('does what the defender said, if the GM gives it no effects', () => {
    declared(halving).when(toTheEnd).sheet('sol', { wounds: 2 }).expect({ unruled: undefined });
  });

  it('lands once after a miss too', () => {
    declared(roll(1, 1), narrate())
      .when(resolve('shot', hits('sol', 6)), advance())
      .sheet('sol', { wounds: 6 });
    declared(roll(1, 1), narrate()).when(toTheEnd).sheet('sol', { wounds: 4 });
  });

  it('lets through what the GM states after a 7-9, and no more', () => {
    const stated = () =>
      given(skirmish(), steps, defend())
        .attempt(pass())
        .when(roll(4, 4), choose('drop-item'), narrate({ details: { damage: 2 } }));
    stated()
      .when(resolve('shot', hits('sol', 6)), advance())
      .sheet('sol', { wounds: 2 });
    stated().when(toTheEnd).sheet('sol', { wounds: 2 });
  });
});

it('does nothing of what a defender said of an attack that then fails', () => {
  given(skirmish(), intends('guard', 'shot', 1, { targets: ['sol'] }), toResolve())
    .when(
      defend({ declaration: { incoming: { damage: 4 } } }),
      pass(),
      halving,
      resolve('shot', { outcome: 'failed' }),
      advance(),
    )
    .logs('defence.unused', { protects: 'sol' })
    .sheet('sol', { wounds: 0 });
});

describe('"What does it do?"', () => {
  it('keeps the defence that its hit met in a fight, past other attacks and the round', () => {
    const story = given(skirmish(), enemy('rat'), combat('add', { combatants: ['rat'] }))
      .when(
        intends('guard', 'hex', 1, { targets: ['sol'] }),
        intends('rat', 'bite', 1, hits('sol', 2)),
        toResolve(),
      )
      .when(begin('hex'), defend(), halving, resolve('hex'), resolve('bite'), advance())
      .logs('defence.unused');
    rule(story, 6).sheet('sol', { wounds: 2 + 3 });
  });

  const cast = (steps) => [
    { ...shape(spell(), { character: 'mira', target: 'sol' }), flow: 's' },
    steps,
    [pass(), roll(6, 6), choose('forward')].map((step) => ({ ...step, flow: 's' })),
  ];

  it('keeps it outside a fight too', () => {
    rule(given(hero('mira'), hero('sol'), cast([defend(), halving])), 6).sheet('sol', { wounds: 3 });
  });

  it("is the GM's first action after a player's spell, though other things wait", () => {
    const story = given(hero('mira'), hero('sol'), enemy('rat'), cast([]), start('rat'));
    expect(story.actions()[0]).toMatchObject({ type: 'attack.rule', primary: true, waiting: false });
  });
});

it('lets no player go ahead with a move outside the round that the GM has not passed', () => {
  const story = given(
    skirmish(),
    declare('strike-in-combat', { character: 'sol', as: 'sol', target: 'guard' }),
    question('No'),
  ).refuses({ ...proceed(), as: 'sol' }, 'against-rules', /outside the round.*not allowed/);
  expect(
    story
      .waiting()
      .filter(({ flow }) => flow === 'm')
      .map(({ type }) => type),
  ).toEqual(['move.revise', 'move.withdraw']);
  story.when(cancel());
});

describe('a known spell', () => {
  const grimoire = [
    spell({ intent: 'Bolt', effects: damage(3) }),
    spell({ intent: 'Mend', effects: [{ type: 'heal' }] }),
  ];
  const aims = (story: Story, type: string) =>
    story
      .actions('mira', { detail: true })
      .filter((action) => action.type === type && action.group === 'Spells')
      .map(({ example }) => example.target ?? example.targets);

  it('is offered at a foe if it harms, and at its caster if it heals', () => {
    expect(aims(given(hero('mira', { grimoire }), enemy('guard')), 'move.declare')).toEqual([
      'guard',
      'mira',
    ]);
    expect(aims(given(skirmish({ mira: { grimoire } })), 'combat.declare')).toEqual([['guard'], ['mira']]);
  });

  const planned = () =>
    given(
      skirmish({ mira: { grimoire } }),
      plans('mira', 'zap', { move: 'shape-the-matrix', declaration: { pattern: 'bolt' }, commit: true }),
      advance(),
    );

  it('shows the GM what it does, at its assessment', () => {
    expect(first(planned()).schema.description).toMatch(/known to do this: .*3.*replace that/);
  });

  it.each([
    [1, 'committed'],
    [12, 'assessed'],
  ])('holds a commit in advance or not, at a base cost of %i', (baseCost, status) => {
    planned()
      .when(assess('zap', 1, { ruling: { baseCost } }))
      .expect({ 'flows.f.intents.zap.status': status });
  });
});

it('is defended by someone who is outside the fight', () => {
  given(skirmish(), hero('bo'), intends('guard', 'swing', 1, hits('sol', 6)), toResolve())
    .when(defend({ character: 'bo', as: 'bo', target: 'sol' }), halving, resolve('swing'))
    .sheet('sol', { wounds: 3 });
});

describe('a harmful item in a fight', () => {
  const inventory = [{ name: 'Wand', craft: 'mundane', effects: damage(4) }];
  const use = (character: string, target: string, as?: string) => ({
    type: 'item.use',
    character,
    item: 'wand',
    targets: [target],
    as,
  });

  it("takes a player's turn", () => {
    const story = given(skirmish({ sol: { inventory } }), intends('sol', 'zap', 1), intends('mira', 'run', 1))
      .refuses(use('sol', 'guard', 'sol'), 'not-now', /Declare an intent/)
      .when(toResolve());
    expect(story.actions('sol').map(({ type }) => type)).toContain('item.use');
    story
      .when(use('sol', 'guard', 'sol'))
      .logs('combat.resolved', { intent: 'zap' })
      .sheet('guard', { wounds: 4 })
      .refuses(use('sol', 'guard', 'sol'), 'not-now');
  });

  it("does not spend a defence that is set against its user's blow", () => {
    given(
      skirmish({ guard: { inventory } }),
      intends('guard', 'swing', 1, hits('sol', 8)),
      toResolve(),
      defend(),
      halving,
    )
      .when(use('guard', 'sol'), resolve('swing'))
      .sheet('sol', { wounds: 4 + 4 });
  });
});

describe('a Strike', () => {
  const striking = (...others) =>
    given(
      skirmish({ guard: { damage: 4, maxWounds: 2 } }),
      intends('sol', 'stab', 1, { move: 'strike-in-combat', targets: ['guard'] }),
      others,
      toResolve(),
    );
  const act = (fields) => combat('act', { intent: 'stab', moveFlow: 's', ...fields });

  it('gets no answer from a foe who has left', () => {
    const story = striking().when(act({ roll: false }), combat('remove', { character: 'guard' }), {
      ...roll(4, 4),
      flow: 's',
    });
    expect(first(story).example.options).toEqual(['no-reprisal']);
    story.when({ ...choose('hits-back'), flow: 's' }).sheet('sol', { wounds: 0 });
  });

  it('has its reprisal met by a defence that is made in the middle of it', () => {
    striking(intends('guard', 'swing', 4, hits('sol', 1)))
      .when(act({ dice: [4, 4] }), defend(), halving, { ...choose('hits-back'), flow: 's' })
      .sheet('sol', { wounds: 2 });
  });

  it('that fells the last foe leads the GM to end the fight', () => {
    const story = striking().when(
      act({ dice: [6, 6] }),
      [choose('extra-damage'), choose('no-reprisal')].map((step) => ({ ...step, flow: 's' })),
      advance(),
    );
    expect(first(story).type).toBe('combat.end');
  });

  it("is what the GM is first asked to call for, on a player's words at a foe", () => {
    const story = given(
      skirmish(),
      plans('sol', 'stab', { targets: ['guard'], commit: true }),
      advance(),
      assess('stab', 1),
      advance(),
    );
    expect(first(story).example).toMatchObject({ type: 'combat.call', move: 'strike-in-combat' });
  });
});

it("lands an intent's effects though the fight ends while its move is being made", () => {
  given(skirmish(), intends('sol', 'heave', 1, { move: 'force-your-way', ...hits('guard', 3) }), toResolve())
    .when(combat('act', { intent: 'heave', moveFlow: 'm', roll: false }), combat('end'), roll(6, 6))
    .sheet('guard', { wounds: 3 });
});

it('takes a bare Defend at Carry it forward as a reaction to an effect that is being kept up', () => {
  const story = given(
    skirmish(),
    combat('sustain', { name: 'Fire', character: 'guard', upkeep: [], ...hits('sol', 4) }),
    toResolve(),
  ).when(defend(), halving);
  story
    .when(combat('upkeep', { ongoing: Object.keys(story.state.flows.f.ongoing)[0] }))
    .sheet('sol', { wounds: 2 });
});
