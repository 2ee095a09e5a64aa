import { describe, expect, it } from 'vitest';
import { ada, apply, as, declare, roll, spell } from '../../../test/support/academy.js';
import { advance, allow, combat, intends, reacts, resolve, toResolve } from '../../../test/support/fight.js';
import { campaign, given, seatOf, type Steps, type Story } from '../../../test/support/given.js';
import { stateFor } from '../view.js';

const lich = (fields = {}) => ({
  type: 'character.add',
  ...{ name: 'Vorgath', side: 'opposition', veiled: true, alias: 'A robed figure', maxWounds: 9 },
  ...fields,
});
const FOE = 'a-robed-figure';
const change = (fields: object, character = FOE) => ({ type: 'character.change', character, ...fields });
const seenBy = (story: Story, who?: string) => stateFor(seatOf(who), story.state).characters;

describe('a veiled foe', () => {
  it('is its alias to a player, with no numbers, and is as it was entered to the GM', () => {
    const story = given(ada()).when(lich({ armor: 2, wounds: 1, attributes: { physical: 3 } }));
    expect(story.sentences('ada')).toEqual(['A robed figure comes into view.']);
    expect(seenBy(story, 'ada')[FOE]).toEqual({
      ...{ id: FOE, name: 'A robed figure', side: 'opposition', hidden: false, veiled: true },
      ...{ hurt: true, down: false, conditions: [] },
      ...{ roles: [], attributes: {}, resources: {}, wounds: 0, damage: 0, armor: 0 },
    });
    expect(seenBy(story)[FOE]).toMatchObject({
      name: 'Vorgath',
      alias: 'A robed figure',
      armor: 2,
      wounds: 1,
    });
  });

  it('is seen to be hurt, unhurt, marked, mended and down', () => {
    const story = given(ada(), lich({ armor: 2 }));
    const told = (effect: object) =>
      story
        .when(apply({ to: FOE, ...effect }))
        .sentences('ada')
        .join(' ');
    expect(told({ type: 'damage', amount: 2 })).toMatch(/^A robed figure is no worse for it[^\d]*$/);
    expect(told({ type: 'damage', amount: 5 })).toMatch(/^A robed figure is hurt[^\d]*$/);
    expect(told({ type: 'mark', name: 'Burning' })).toMatch(/is marked "Burning"/);
    expect(told({ type: 'heal' })).toMatch(/^A robed figure looks better[^\d]*$/);
    expect(told({ type: 'wound', amount: 20 })).toMatch(/is hurt[^\d]* A robed figure is down[^\d]*$/);
  });

  it('is shown whole when the GM lifts the veil, and veiled again by a rewind', () => {
    const story = given(ada(), lich({ armor: 2 }));
    const lift = story.actions().find(({ title }) => title === 'Lift the veil: A robed figure is Vorgath')!;
    story.when(story.action(lift.id).example as never);
    expect(story.sentences('ada')).toEqual(['A robed figure is unveiled as Vorgath.']);
    expect(seenBy(story, 'ada')[FOE]).toMatchObject({ name: 'Vorgath', armor: 2, maxWounds: 9 });
    expect(seenBy(story.when({ type: 'history.rewind' }), 'ada')[FOE]!.name).toBe('A robed figure');
  });

  it('gets an alias of its own if it is given none, and a group is numbered under its alias', () => {
    const unnamed = (name: string, count?: number) => lich({ name, count, alias: undefined });
    const story = given(
      ada(),
      unnamed('Vorgath'),
      unnamed('Ysolde'),
      lich({ name: 'Ghast', alias: 'Shape', count: 2 }),
    );
    story.when(lich({ name: 'Wight', alias: 'Shape', count: 1 }), unnamed('Imp', 1), unnamed('Imp'));
    expect(Object.values(seenBy(story, 'ada')).map(({ id, name }) => `${id}: ${name}`)).toEqual([
      ...['ada: Ada', 'stranger: Stranger', 'stranger-b: Stranger B', 'shape-1: Shape 1', 'shape-2: Shape 2'],
      ...['shape-3: Shape 3', 'stranger-c-1: Stranger C 1', 'stranger-c-2: Stranger C 2'],
    ]);
    expect(story.shownTo('ada')).not.toMatch(/vorgath|ysolde|ghast|wight|\bimp\b/i);
  });

  it('can wait hidden, and can have no id that spells its name', () => {
    const story = given(ada(), lich({ hidden: true })).when(change({ hidden: false }));
    expect(story.sentences('ada')).toEqual(['A robed figure comes into view.']);
    story.refuses(lich({ id: 'old-vorgath' }), 'against-rules', /gives the name away/);
    story.when(lich({ veiled: false, hidden: true }));
    story.refuses(change({ hidden: false, veiled: true }, 'vorgath'), 'against-rules', /gives the name away/);
    expect(story.shownTo('ada')).not.toMatch(/vorgath/i);
  });

  it('keeps a name that the table has heard, when the veil is drawn later', () => {
    const story = given(ada(), lich({ veiled: false, alias: undefined })).when(
      change({ veiled: true, armor: 7 }, 'vorgath'),
    );
    expect(story.sentences('ada')).toEqual(['The GM draws a veil over Vorgath.']);
    expect(seenBy(story, 'ada').vorgath).toMatchObject({ name: 'Vorgath', veiled: true, armor: 0 });
  });
});

describe("a veiled foe's spells and items", () => {
  const NAME = "Vorgath's Spite";
  const effects = [{ type: 'wound' }];
  const atAda = { character: FOE, targets: ['ada'] };
  const HURT = 'Ada takes 1 Wound, and has 1.';

  it.each(['mundane', 'alchemy'])('are not named when it uses a %s item', (craft) => {
    const story = given(ada(), lich({ inventory: [{ name: NAME, craft, effects }] }));
    story.when({ type: 'item.use', item: 'vorgath’s spite', ...atAda });
    expect(story.sentences('ada')).toEqual(['A robed figure uses something that they carry.', HURT]);
    expect(story.shownTo('ada')).not.toMatch(/vorgath/i);
  });

  it.each(['incantation', 'uniqueAction'])('are not named when it casts an Essence %s', (type) => {
    const spells = [{ name: NAME, type, cost: 0, criteria: 'Vorgath is attacked', effects }];
    const battle = (verb: string, fields = {}) => ({ type: `essence.${verb}`, flow: 'b', ...fields });
    const story = given(ada(), lich({ essence: { spellcaster: 1, spells } }))
      .when(battle('start', { warriors: ['ada', FOE] }))
      .when(battle('attune', { character: FOE, dice: [6, 6, 6, 6, 6, 6] }))
      .when(battle('advance'), battle('activate', { character: FOE }))
      .when(battle('cast', { spell: NAME, ...atAda }));
    expect(story.sentences('ada').slice(0, 2)).toEqual(['A robed figure casts a spell.', HURT]);
    expect(story.shownTo('ada')).not.toMatch(/vorgath/i);
    expect(story.when(battle('endActivation')).shownTo('ada')).not.toMatch(/vorgath/i);
  });

  it('are not named when it declares one in a fight', () => {
    const patterns = [spell({ id: 'vorgaths-spite', intent: NAME, effects })];
    const move = {
      move: 'shape-the-matrix',
      attribute: 'finesse',
      declaration: { pattern: 'vorgaths-spite' },
    };
    const story = given(ada(), lich({ roles: ['caster'], patterns }))
      .when(combat('start', { combatants: ['ada', FOE] }))
      .when(combat('declare', { ...atAda, ...move }));
    expect(story.sentences('ada')[0]).toBe('A robed figure intends: Shape the Matrix.');
    expect(story.shownTo('ada')).not.toMatch(/vorgath/i);
  });

  it('are not named when it casts from the Mana Deck', () => {
    const story = given(ada(), lich({ mage: { skill: 1, spellBook: [{ name: NAME, cost: 'B', effects }] } }))
      .when({ type: 'mana.setPlace', place: 'fen', deck: { B: 4 } })
      .when({ type: 'mana.draw', character: FOE, place: 'fen' })
      .when({ type: 'mana.cast', spell: NAME, ...atAda });
    expect(story.sentences('ada')).toEqual(['A robed figure casts a spell.', HURT]);
    expect(story.shownTo('ada')).not.toMatch(/vorgath/i);
  });
});

describe('a veiled mage', () => {
  it('is hurt until the life that it lost is back', () => {
    const story = given(ada(), lich({ mage: { skill: 1 } }));
    const isHurtAfter = (step: Steps) => seenBy(story.when(step), 'ada')[FOE]!.hurt;
    const life = (type: string, amount: number) => apply({ type, to: FOE, amount });
    expect(isHurtAfter(change({ mage: { life: 12 } }))).toBe(false);
    expect(isHurtAfter(life('lose-life', 3))).toBe(true);
    expect(isHurtAfter(life('gain-life', 2))).toBe(true);
    expect(isHurtAfter(life('gain-life', 1))).toBe(false);
    expect(isHurtAfter(life('lose-life', 3))).toBe(true);
    expect(isHurtAfter(change({ mage: { life: 12 } }))).toBe(false);
  });
});

describe('two tables that differ only behind the veil', () => {
  const sheet = (name: string, n: number) => ({
    ...{
      name,
      maxWounds: 40 + n,
      wounds: n,
      proficiency: n,
      roles: ['student', `role-${n}`],
      sanity: 10 + n,
    },
    ...{ attributes: { physical: 20 + n, [`gift-${n}`]: n }, resources: { gold: n, [`hoard-${n}`]: 1 } },
    combat: { reactionSlots: 1 + n, clashBonus: n },
  });
  const pack = {
    ...{ id: 'thieves', version: 1, name: 'Thieves', resources: { gold: {} } },
    moves: [
      {
        ...{ id: 'rob', name: 'Rob', dice: 'none' },
        cost: [{ type: 'spend', resource: 'gold', amount: 50, to: '$target' }],
        outcome: { text: 'You take it.' },
      },
      {
        ...{ id: 'beg', name: 'Beg', dice: 'none' },
        requires: [{ that: { type: 'has', resource: 'gold', amount: 50, of: '$target' } }],
        outcome: { text: 'They give.' },
      },
    ],
  };
  const tables = () =>
    [sheet('Vorgath', 1), sheet('Ysolde', 2)].map((secret) =>
      campaign({ packs: [pack] })
        .when(ada(), lich(secret))
        .seat('ada'),
    );
  const fight = [combat('start', { combatants: ['ada', FOE] }), intends('ada', 'cut', 1, { targets: [FOE] })];
  const side = (intent: string) => ({ intent, attribute: 'physical', trained: true, dice: [10] });

  it.each<[string, Steps[]]>([
    [
      'harm and healing',
      [apply({ type: 'damage', to: FOE, amount: 3 }, { type: 'heal', to: FOE, amount: 1 })],
    ],
    [
      'other changes',
      [apply({ type: 'gain', resource: 'gold', to: FOE }), change({ name: 'Renamed', wounds: 9 })],
    ],
    ['a move of its own', [declare('force-your-way', { character: FOE }), roll(1, 1)]],
    ['a blow at it', [as('ada', declare('strike-in-combat', { target: FOE })), roll(6, 6)]],
    [
      'a clash',
      [fight, intends(FOE, 'bite', 1), toResolve(), combat('clash', { sides: [side('cut'), side('bite')] })],
    ],
    [
      'a reaction',
      [fight, toResolve(), reacts(FOE, 'parry'), allow('parry'), resolve('parry'), resolve('cut'), advance()],
    ],
    [
      'its roll in a fight',
      [
        fight,
        intends(FOE, 'bite', 0, { move: 'force-your-way' }),
        toResolve(),
        combat('act', { intent: 'bite', dice: [3, 3] }),
      ],
    ],
    [
      'its leaving',
      [fight, combat('remove', { character: FOE }), { type: 'character.remove', character: FOE }],
    ],
  ])('look the same to a player through %s', (_what, steps) => {
    const [one, other] = tables();
    for (const step of steps) expect(one!.when(step).shownTo('ada')).toBe(other!.when(step).shownTo('ada'));
  });

  it.each(['rob', 'beg'])('leave the move %s for the GM to judge', (move) => {
    const [one, other] = tables().map((story) => story.when(as('ada', declare(move, { target: FOE }))));
    expect(one!.sentences('ada').join()).toMatch(/depends on what only the GM knows/);
    expect(one!.shownTo('ada')).toBe(other!.shownTo('ada'));
  });
});
