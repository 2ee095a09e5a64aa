import { describe, expect, it } from 'vitest';
import { choose, declare, enemy, pass, roll, spell, withdraw } from '../../../../test/support/academy.js';
import {
  advance,
  allow,
  assess,
  combat,
  hero,
  hits,
  intends,
  plans,
  reacts,
  resolve,
  skirmish,
  start,
  toResolve,
} from '../../../../test/support/fight.js';
import { given, type Story } from '../../../../test/support/given.js';

const STRIKE = { move: 'strike-in-combat', targets: ['guard'] };
const firstFor = (story: Story, as?: string) => story.action(story.actions(as)[0]!.id, as);
const by = (character: string, move: string, fields = {}) =>
  declare(move, { character, as: character, ...fields });
const defend = (character: string, fields = {}) =>
  by(character, 'defend', { attribute: 'physical', ...fields });

describe('an intent with a move', () => {
  it('waits on its player when its time comes, whose first action rolls it', () => {
    const story = given(skirmish(), plans('mira', 'stab', STRIKE), advance(), assess('stab', 1))
      .seat('mira')
      .when(combat('commit', { intent: 'stab', as: 'mira' }), advance());
    expect(story.waiting()).toEqual([{ type: 'combat.act', flow: 'f', for: 'mira' }]);
    story
      .when({ ...firstFor(story, 'mira').example, type: 'combat.act', dice: [5, 5], as: 'mira' })
      .logs('move.rolled', { total: 10 });
  });

  it('can get its move from the GM', () => {
    const story = given(skirmish(), intends('mira', 'heave', 1), toResolve()).when(
      combat('call', { intent: 'heave', move: 'force-your-way' }),
    );
    expect(story.waiting()).toEqual([{ type: 'combat.act', flow: 'f', for: 'mira' }]);
  });

  it('is revised from what was declared', () => {
    const story = given(skirmish(), plans('mira', 'stab', { ...STRIKE, commit: true }));
    const { example } = story.actions('mira', { detail: true }).find(({ type }) => type === 'combat.revise')!;
    expect(example).toMatchObject({ ...STRIKE, text: 'The stab', commit: true });
  });

  it("lands a spell's effects on each of its targets", () => {
    const blast = { move: 'shape-the-matrix', attribute: 'finesse', declaration: spell() };
    given(hero('mira'), enemy('ghoul', { count: 2 }), start('mira', 'ghoul'))
      .when(intends('mira', 'blast', 1, { ...blast, targets: ['ghoul-1', 'ghoul-2'] }), toResolve())
      .when(combat('act', { intent: 'blast', moveFlow: 'm' }))
      .when({ ...pass(), effects: [{ type: 'damage', amount: 3 }] }, roll(6, 6), choose('forward'))
      .expect({
        'characters.ghoul-1.wounds': 3,
        'characters.ghoul-2.wounds': 3,
        'characters.mira.wounds': 0,
      });
  });
});

it.each([
  ['nothing', {}, 'committed'],
  ['a cost', { cost: [{ type: 'mark-ticks' }] }, 'assessed'],
  ['strain', { strain: 1 }, 'assessed'],
  ['stakes', { stakes: 'The rope may part' }, 'assessed'],
])('holds a commit in advance or not, when the assessment adds %s', (_what, terms, status) => {
  given(skirmish(), plans('mira', 'stab', { commit: true }), advance(), assess('stab', 1, terms)).expect({
    'flows.f.intents.stab.status': status,
  });
});

describe('a move that names no intent', () => {
  const attacked = () =>
    given(skirmish(), intends('guard', 'swing', 1, hits('sol', 4)), intends('mira', 'stab', 1), toResolve());

  it('resolves the intent that is due, and the next one waits for the GM', () => {
    attacked()
      .when(by('mira', 'strike-in-combat', { target: 'guard' }), roll(5, 5), choose('evade'))
      .logs('combat.resolved', { intent: 'stab' })
      .when(by('mira', 'strike-in-combat', { target: 'guard' }))
      .expect({ 'flows.m.step': 'stabilityCheck' });
  });

  it("needs no check if it is the GM's own", () => {
    attacked()
      .when(declare('force-your-way', { character: 'sol' }))
      .expect({ 'flows.m.step': 'roll' });
  });

  it('is a reaction if it defends against an attack, and spends the slot', () => {
    attacked()
      .when(defend('sol'), roll(5, 5), choose('halve-damage'), resolve('swing'))
      .expect({ 'characters.sol.wounds': 2, 'flows.f.combatants.sol.reactionSlots': 0 });
  });

  it('gives the slot back if it is withdrawn before the roll', () => {
    const story = attacked()
      .when(defend('sol'), withdraw())
      .expect({ 'flows.f.combatants.sol.reactionSlots': 1 });
    expect(Object.keys(story.state.flows.f.intents)).toEqual(['swing', 'stab']);
  });
});

describe('a defence', () => {
  const halving = [defend('sol'), roll(5, 5), choose('halve-damage')];
  const twice = (fields = {}) =>
    given(skirmish(), enemy('archer'), combat('add', { combatants: ['archer'] }))
      .when(
        intends('guard', 'swing', 1, hits('sol', 2)),
        intends('archer', 'shot', 1, { ...hits('sol', 6), ...fields }),
      )
      .when(toResolve(), halving);

  it('asks its maker which of two attacks it meets', () => {
    const story = twice();
    expect(story.waiting()[0]).toEqual({ type: 'combat.assign', flow: 'f', for: 'sol' });
    const { example } = story.actions('sol', { waiting: true, detail: true }).at(-1)!;
    story
      .when({ ...example, type: 'combat.assign', as: 'sol' }, resolve('swing'), resolve('shot'))
      .sheet('sol', { wounds: 2 + 3 });
  });

  it('asks the GM if either is secret', () => {
    const story = twice({ secret: true });
    expect(story.waiting()[0]).toEqual({ type: 'combat.assign', flow: 'f', for: 'gm' });
    expect(story.waiting('sol').map(({ type }) => type)).not.toContain('combat.assign');
  });

  it('meets the first to land if nobody answers', () => {
    twice()
      .when(resolve('swing'), resolve('shot'))
      .sheet('sol', { wounds: 1 + 6 });
  });

  const guarding = () =>
    given(skirmish({ guard: { damage: 4 } }), intends('sol', 'stab', 1, STRIKE), toResolve()).when(
      reacts('sol', 'block'),
      allow('block'),
      halving,
    );

  it('says so when the round brings no attack', () => {
    expect(guarding().when(resolve('stab'), advance()).sentences('sol')).toContain(
      "sol's defence met no attack.",
    );
  });

  it("meets a foe's reprisal, if it waits for any attack", () => {
    guarding()
      .when(combat('act', { intent: 'stab', moveFlow: 'm', dice: [4, 4] }), choose('hits-back'))
      .sheet('sol', { wounds: 2 });
  });

  it("is the GM's first answer to a reaction in words, even if the attack has no target yet", () => {
    const story = given(
      skirmish(),
      intends('guard', 'swing', 1),
      toResolve(),
      reacts('sol', 'block'),
      allow('block'),
    );
    expect(firstFor(story).example).toMatchObject({ type: 'combat.call', move: 'defend' });
  });
});

describe("the GM's side", () => {
  const rats = () =>
    given(
      hero('mira', { maxWounds: 2 }),
      hero('sol'),
      enemy('rat', { count: 3, damage: 2, maxWounds: 1 }),
      start('mira', 'sol', 'rat'),
    )
      .seat('mira')
      .seat('sol');
  const fell = (to: string) => ({ type: 'gm.apply', reason: 'A trap', effects: [{ type: 'wound', to }] });

  it('is offered an attack with its damage, by those who stand', () => {
    const story = rats().when(fell('rat-1'), fell('rat-2'));
    expect(firstFor(story).example).toMatchObject({
      character: 'rat-3',
      targets: ['mira'],
      effects: [{ type: 'damage', amount: 2 }],
    });
  });

  it('does not repeat a blow at the fallen', () => {
    rats()
      .when(
        intends('rat', 'bite', 1, { ...hits('mira', 2), targets: ['mira', 'sol'] }),
        toResolve(),
        resolve('bite'),
        advance(),
        advance(),
      )
      .when(combat('repeat', { intents: ['bite'] }))
      .logs('combat.aimed', { targets: ['sol'] });
  });

  it('threatens nobody with the blow of a member who has fallen', () => {
    const story = rats()
      .when(intends('rat', 'bite', 1, { ...hits('mira', 1), targets: ['mira', 'sol'] }), toResolve())
      .when(fell('rat-2'));
    expect(firstFor(story, 'sol').title).toBe('sol: Defend for mira, as a reaction');
  });
});
