import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apply, as, configure, enemy } from '../../../test/support/academy.js';
import { type Command, given } from '../../../test/support/given.js';

const spells = [
  { id: 'rally', name: 'Rally', type: 'commandAbility', cost: 2 },
  { id: 'storm', name: 'Storm', type: 'commandAbility', cost: 4 },
  {
    id: 'mire',
    name: 'Mire',
    type: 'incantation',
    cost: 1,
    criteria: 'An enemy charges',
    effects: [{ type: 'mark', name: 'Mired' }],
  },
  { id: 'bolt', name: 'Bolt', type: 'uniqueAction', cost: 2, effects: [{ type: 'damage', amount: 2 }] },
];
const caster = (id: string, spellcaster: number, essence = {}, sheet = {}): Command => ({
  type: 'character.add',
  id,
  name: id,
  essence: { spellcaster, commandRange: 8, spells, ...essence },
  ...sheet,
});
const battle = (verb: string, fields = {}): Command => ({ type: `essence.${verb}`, flow: 'b', ...fields });
const start = (...warriors: string[]) => battle('start', { warriors });
const attune = (character: string, dice = [1, 1, 1, 1, 1, 1]) =>
  battle('attune', { character, dice, as: character });
const cast = (character: string, spell: string, fields = {}) =>
  battle('cast', { character, spell, as: character, ...fields });
const mire = (character = 'seer', distance = 8) => cast(character, 'mire', { distance, targets: ['raider'] });
const activate = (character: string) => battle('activate', { character, as: character });
const charge = battle('beginAction', { text: 'Charge' });
const advance = battle('advance');
const broken = (value: boolean) => ({ type: 'essence.break', character: 'seer', broken: value });
const pool = (essence: number) => ({ essence: { pool: essence } });

const activations = (...before: Command[]) =>
  given(
    before,
    caster('seer', 3),
    caster('witch', 3),
    enemy('raider'),
    start('seer', 'witch', 'raider'),
    attune('seer'),
    attune('witch'),
    advance,
  );

describe('Attunement', () => {
  it('counts dice up to Spellcaster X, never a 6, into a capped pool of its own that the round takes', () => {
    given(caster('seer', 3), caster('witch', 6), start('seer', 'witch'), attune('seer', [1, 3, 3, 4, 5, 6]))
      .refuses(advance, 'not-now', /witch must roll/)
      .when(attune('witch', [1, 2, 5, 5, 6, 6]))
      .expect({ characters: { seer: pool(3), witch: pool(4) } })
      .refuses(attune('witch'), 'against-rules')
      .when({ type: 'essence.grant', character: 'witch', amount: 3 })
      .sheet('witch', pool(6))
      .refuses(cast('seer', 'storm'), 'against-rules', /costs 4 Essence, and seer has 3/)
      .when(advance, advance)
      .expect({
        characters: { seer: pool(0), witch: pool(0) },
        'flows.b': { step: 'commandPhase', round: 2 },
      })
      .when(attune('seer'));
  });

  it('is for Spellcasters, who have no part of the academy', () => {
    given(caster('seer', 3), enemy('raider'), start('seer', 'raider'))
      .expect({
        'characters.seer.roles': [],
        'characters.seer.manaTrack': undefined,
        'characters.raider.essence': undefined,
      })
      .refuses(attune('raider'), 'against-rules', /no Spellcaster/);
  });

  it('keeps a pool within 0 to 6, whatever is rolled, granted, taken or cast', () => {
    const step = fc.oneof(
      fc
        .array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 })
        .map((dice) => attune('seer', dice)),
      fc
        .tuple(fc.constantFrom('gain-essence', 'lose-essence'), fc.nat(9))
        .map(([type, amount]) => apply({ type, to: 'seer', amount })),
      fc.constantFrom(
        advance,
        activate('seer'),
        cast('seer', 'storm'),
        cast('seer', 'bolt'),
        battle('endActivation'),
      ),
    );
    const seen = new Set<number>();
    const keepsBounds = fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.array(step, { minLength: 20, maxLength: 30 }),
      (rating, steps) => {
        const story = given(caster('seer', rating), start('seer'));
        for (const command of steps) seen.add(story.attempt(command).state.characters.seer!.essence!.pool);
      },
    );
    fc.assert(keepsBounds, { seed: 6, numRuns: 40 });
    expect([...seen].sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });
});

describe('Command Abilities', () => {
  const mundane = (character: string) => battle('command', { character, text: 'Hold' });

  it('come after Attunement, once a phase, and never as a spell while Broken', () => {
    given(caster('seer', 4, { character: true, pool: 2 }), start('seer'))
      .refuses(cast('seer', 'rally'), 'against-rules', /Attunement first/)
      .when(
        apply({ type: 'lose-essence', to: 'seer', amount: 2 }),
        broken(true),
        attune('seer', [1, 2, 3, 4, 5, 6]),
      )
      .sheet('seer', pool(4))
      .refuses(cast('seer', 'rally'), 'against-rules', /Broken/)
      .when(broken(false), cast('seer', 'rally'))
      .sheet('seer', pool(2))
      .refuses(cast('seer', 'rally'), 'against-rules', /only one/)
      .refuses(mundane('seer'), 'against-rules', /only one/)
      .when(broken(true), advance, activate('seer'))
      .refuses(cast('seer', 'bolt'), 'against-rules', /Broken/)
      .refuses(cast('seer', 'mire', { distance: 1 }), 'against-rules', /Broken/);
  });

  it('leave no room for a spell once a mundane one is used', () => {
    given(caster('seer', 3, { character: true }), start('seer'), attune('seer'), mundane('seer')).refuses(
      cast('seer', 'rally'),
      'against-rules',
      /only one/,
    );
  });

  it('can be a spell, and only a spell, for a caster who is no Character', () => {
    given(caster('seer', 3), start('seer'), attune('seer'))
      .refuses(mundane('seer'), 'against-rules', /Character role/)
      .when(cast('seer', 'rally'));
    activations().when(activate('seer')).refuses(cast('seer', 'rally'), 'not-now');
  });

  it('do not make the phase wait for a Broken caster', () => {
    given(caster('seer', 3), start('seer'), broken(true), advance).expect({ 'flows.b.step': 'activations' });
  });
});

describe('an Incantation', () => {
  it("is cast in anyone's Activation, within range, and ends with the Action", () => {
    activations()
      .refuses(mire(), 'not-now')
      .when(activate('raider'), charge)
      .refuses(mire('seer', 8.5), 'against-rules', /Command Range of 8/)
      .refuses(cast('seer', 'mire'), 'invalid', /distance/)
      .when(mire())
      .logs('essence.spellCast', { criteria: 'An enemy charges', distance: 8 })
      .sheet('raider', { conditions: [{ name: 'Mired' }] })
      .when(battle('endAction'))
      .expect({ 'flows.b.incantations': [], 'characters.raider.conditions': [], 'characters.seer': pool(5) });
  });

  it('is once an Activation across all casters, or for each by the setting', () => {
    activations()
      .when(activate('raider'), charge, mire(), battle('endAction'), charge)
      .refuses(mire('witch'), 'against-rules', /only once/)
      .when(battle('endAction'), battle('endActivation'), activate('witch'), mire());
    activations(configure({ incantationLimit: 'caster' }))
      .when(activate('raider'), mire(), mire('witch'))
      .refuses(mire(), 'against-rules');
  });

  it('cast between Actions waits for the next, or lapses', () => {
    const waiting = () => activations().when(activate('raider'), mire());
    waiting()
      .when(charge)
      .expect({ 'flows.b.incantations': [{ spell: 'mire' }] });
    waiting()
      .when(battle('endActivation'))
      .logs('essence.activationEnded', { lapsed: ['Mire'] })
      .sheet('raider', { conditions: [] });
  });
});

it("takes a Unique Action in the caster's own Activation, as often as Essence lasts", () => {
  const bolt = cast('seer', 'bolt', { targets: ['raider'] });
  activations()
    .when(activate('witch'))
    .refuses(bolt, 'not-now', /own Activation/)
    .when(battle('endActivation'), activate('seer'), bolt, mire('witch'), bolt)
    .expect({ 'flows.b.incantations': [] })
    .when(battle('endAction'), bolt)
    .refuses(bolt, 'against-rules', /has 0/)
    .when(battle('endActivation'))
    .sheet('raider', { wounds: 6 });
});

describe('a battle', () => {
  it('can be run by two opposing players, with no GM', () => {
    given(caster('seer', 3), enemy('raider'), start('seer', 'raider'), as('raider', advance))
      .refuses(as('seer', advance), 'not-now')
      .when(attune('seer'), as('seer', advance))
      .refuses(as('seer', activate('raider')), 'forbidden')
      .when(activate('raider'))
      .refuses(as('seer', charge), 'forbidden')
      .when(as('raider', charge))
      .refuses(as('raider', battle('endActivation')), 'not-now')
      .when(as('raider', battle('endAction')), as('raider', battle('endActivation')), as('raider', advance))
      .expect({ 'flows.b.round': 1 })
      .when(as('seer', advance))
      .expect({ 'flows.b.round': 2 });
  });

  it("asks everyone's word again after an Activation", () => {
    activations()
      .when(
        as('seer', advance),
        as('witch', advance),
        activate('seer'),
        battle('endActivation'),
        as('raider', advance),
      )
      .expect({ 'flows.b.round': 1 });
  });

  it("takes an Incantation's mark off a warrior who leaves under it", () => {
    activations()
      .when(activate('raider'), charge, mire(), battle('remove', { character: 'raider' }))
      .sheet('raider', { conditions: [] });
  });

  it.each([
    battle('remove', { character: 'raider' }),
    { type: 'character.remove', character: 'raider' },
    { type: 'character.change', character: 'raider', down: true },
  ])('goes on when $type takes its active warrior', (command) => {
    activations().when(activate('raider'), charge, command).expect({ 'flows.b.at': 'activations.idle' });
  });

  it('shows nothing of a hidden caster but what their spells do', () => {
    const story = given(
      caster('lurker', 3, {}, { hidden: true }),
      enemy('raider'),
      start('lurker', 'raider'),
      battle('attune', { character: 'lurker' }),
    );
    story
      .logs('dice.rolled', { seed: 'secret' })
      .when(
        { type: 'essence.grant', character: 'lurker', amount: 6 },
        advance,
        battle('activate', { character: 'lurker' }),
      );
    story.when(cast('lurker', 'bolt', { targets: ['raider'], as: undefined }));
    expect(story.sentences('raider')).toContain('The raider takes 2 Wounds, and has 2.');
    expect(story.shownTo('raider')).not.toMatch(/lurker|bolt/i);
  });
});

it("keeps a hidden character's id out of the spells that everyone reads", () => {
  const story = given(enemy('shade', { hidden: true }), enemy('raider'));
  const knowing = (effect: object) => caster('seer', 3, { spells: [{ ...spells[0], effects: [effect] }] });
  story
    .refuses(knowing({ type: 'wound', to: ['raider', 'shade'] }), 'against-rules', /is hidden/)
    .refuses(knowing({ type: 'bond', with: 'shade' }), 'against-rules', /is hidden/)
    .when(knowing({ type: 'wound', to: 'raider' }), {
      type: 'character.add',
      id: 'mage',
      name: 'Mage',
      mage: { skill: 3 },
    })
    .refuses(
      {
        type: 'mana.learn',
        character: 'mage',
        spell: { name: 'Hex', cost: 'B', effects: [{ type: 'wound', to: 'shade' }] },
      },
      'against-rules',
      /is hidden/,
    );
});
