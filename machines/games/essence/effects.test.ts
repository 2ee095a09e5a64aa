import { describe, expect, it } from 'vitest';
import { ada, apply, choose, declare, enemy, roll, spell } from '../../../test/support/academy.js';
import { start } from '../../../test/support/fight.js';
import { type Command, given } from '../../../test/support/given.js';

const battle = (verb: string, fields = {}): Command => ({ type: `essence.${verb}`, flow: 'b', ...fields });
const grimoire = [spell({ school: 'ward', glyphs: ['wacht'] })];

/** The seer has 6 Essence and one spell, which costs 2. */
const field = (type: string, effects: object[]) =>
  given(
    ada({ grimoire }),
    enemy('seer', {
      wounds: 3,
      essence: { spellcaster: 3, spells: [{ name: 'Hex', type, cost: 2, effects }] },
    }),
    enemy('crow'),
    battle('start', { warriors: ['ada', 'seer', 'crow'] }),
    battle('attune', { character: 'seer', dice: [1, 1, 1, 1, 1, 1] }),
  );
const hex = battle('cast', { character: 'seer', spell: 'hex', targets: ['ada'] });

describe('all that an Incantation gives', () => {
  const gifts = [
    { type: 'mark', name: 'Hexed', until: 'quest' },
    { type: 'ongoing', name: 'Hexed', value: -2 },
    { type: 'forward', value: -1 },
    { type: 'lock-glyph', glyph: 'faden' },
    { type: 'mark-scene', name: 'Gloom' },
  ];
  const hexed = (effects: object[] = gifts, ...before: Command[]) =>
    field('incantation', effects).when(
      before,
      battle('advance'),
      battle('activate', { character: 'ada' }),
      hex,
    );
  const charge = battle('beginAction', { text: 'Charge' });
  const HELD = {
    conditions: [{}],
    ongoing: [{ value: -2 }],
    forward: [{ value: -1 }],
    lockedGlyphs: ['faden'],
  };
  const RID = { conditions: [], ongoing: [], forward: [], lockedGlyphs: [] };

  it.each([
    ['the Action', [charge, battle('endAction')]],
    ['an Activation with no Action', [battle('endActivation')]],
    ['the battle', [battle('end')]],
    ['the scene', [{ type: 'scene.end' }]],
  ])('ends with %s', (_what, ending) => {
    hexed()
      .expect({ 'characters.ada': HELD, 'scene.marks': [{ name: 'Gloom' }] })
      .when(ending)
      .expect({ 'characters.ada': RID, 'scene.marks': [] });
  });

  it('ends for a warrior who leaves, and for nobody else', () => {
    hexed()
      .when(charge, battle('remove', { character: 'crow' }))
      .expect({ 'characters.ada': HELD, 'scene.marks': [{ name: 'Gloom' }] })
      .when(battle('remove', { character: 'ada' }))
      .sheet('ada', RID);
  });

  it('ends for a bystander whom it names', () => {
    const spells = [
      { name: 'Hex', type: 'incantation', cost: 1, effects: [{ type: 'mark', name: 'Hexed', to: 'rat' }] },
    ];
    hexed([], enemy('rat'), { type: 'character.change', character: 'seer', essence: { spells } })
      .sheet('rat', { conditions: [{ name: 'Hexed' }] })
      .when(charge, battle('endAction'))
      .sheet('rat', { conditions: [] });
  });

  it('counts while it lasts, and leaves what was there before', () => {
    const earlier = [
      { type: 'ongoing', name: 'Hexed', value: -1, to: 'ada' },
      { type: 'lock-glyph', glyph: 'faden', to: 'ada' },
      { type: 'forward', value: 1, move: 'defend', to: 'ada' },
    ];
    hexed(gifts, apply(...earlier))
      .when(charge, declare('force-your-way'), roll(6, 6))
      .logs('move.rolled', { total: 12 - 2 - 1 })
      .when(battle('endAction'))
      .sheet('ada', { ongoing: [{ value: -1 }], lockedGlyphs: ['faden'], forward: [{ value: 1 }] });
  });

  it('leaves a glyph locked that was locked for the scene meanwhile', () => {
    hexed()
      .when(charge, apply({ type: 'lock-glyph', glyph: 'faden', to: 'ada' }), battle('endAction'))
      .sheet('ada', { lockedGlyphs: ['faden'] });
  });
});

it("lets another spell's modifier outlast the Action", () => {
  field('uniqueAction', [{ type: 'ongoing', name: 'Hexed', value: -2 }])
    .when(battle('advance'), battle('activate', { character: 'seer' }), hex, battle('endAction'))
    .sheet('ada', { ongoing: [{ value: -2 }] });
});

describe('a spell at someone who is also in a fight', () => {
  const drain = [
    { type: 'damage', amount: 3 },
    { type: 'heal', amount: 2, to: '$actor' },
    { type: 'mark-scene', name: 'Gloom' },
  ];
  const fight = () => field('commandAbility', drain).when(start('ada', 'seer'));

  it('is halved by a Defend', () => {
    const story = fight()
      .when(declare('defend', { attribute: 'mental' }), roll(6, 6), choose('halve-damage'), hex)
      .expect({ characters: { ada: { wounds: 2 }, seer: { wounds: 1 } } });
    expect(story.state.scene.marks).toHaveLength(1);
  });

  it('is paid for, and does nothing at all, if it is deflected', () => {
    fight()
      .when(declare('deflect-magic'), roll(6, 6), hex)
      .expect({
        characters: { ada: { wounds: 0 }, seer: { wounds: 3, essence: { pool: 4 } } },
        'scene.marks': [],
      });
  });
});

describe('the aim of a spell', () => {
  it('is offered at a foe in the battle, if the spell does harm', () => {
    const offer = field('commandAbility', [{ type: 'damage', amount: 2 }])
      .when({ type: 'character.add', id: 'abe', name: 'Abe' })
      .actions('seer', { detail: 'needs' })
      .find(({ type }) => type === 'essence.cast')!;
    expect(offer.title).toContain('on Ada');
    expect(offer.needs).toMatchObject([{ path: 'targets', value: ['ada'] }]);
  });

  it('has the GM asked what it does, if the spell has no effects', () => {
    field('commandAbility', [])
      .when(hex)
      .logs('attack.unruled', { name: 'Hex', targets: ['ada'] });
  });
});
