import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { campaign, given, seatOf, type Story } from '../../../../test/support/given.js';
import { rules } from '../../../../test/support/rules.js';
import { moveOdds } from '../../../analysis/odds/move.js';
import { simulationQuestionSchema } from '../../../analysis/simulation/question.js';
import { simulate } from '../../../analysis/simulation/simulate.js';
import { stateFor } from '../../../campaign/view.js';
import { lintPack } from '../lint/lint.js';

const delve = parse(`
id: delve
version: 1
name: Delve
attributes:
  might: { min: -1, max: 3, default: 1, whenEmpty: [{ type: mark, name: Feeble }] }
  wits: {}
resources:
  hp: { title: Hit points, max: 6 + $sheet.attributes.might, default: max, whenEmpty: [{ type: mark, name: Dying }] }
  stress: { max: 3, whenFull: [{ type: mark, name: Trauma }, { type: adjust, number: resources.stress, set: 0 }] }
  momentum: { min: -2, max: 4, default: 1, whenEmpty: [{ type: mark, name: Stalled }] }
  luck: { default: 2, until: scene }
roles: [scout]
startingSheets:
  - { id: scout, name: Scout, text: Goes first., sheet: { roles: [scout], attributes: { might: 0, wits: 2 }, armor: 1 } }
  - { id: goblin, name: Goblin, sheet: { side: opposition, resources: { hp: 2 } } }
moves:
  - id: rally
    name: Rally
    deed: rallies {$declaration.allies.name}
    dice: none
    declaration: { allies: { type: character, many: { min: 2 } } }
    cost: [{ type: adjust, number: armor, by: -1 }]
    outcome: { text: They stand firm., effects: [{ type: adjust, to: $declaration.allies, number: armor, by: 2 }] }
  - id: shove
    name: Shove
    attributes: [might]
    declaration: { foe: { type: character } }
    requires: [{ that: $declaration.foe != $actor }]
    cost: [{ type: spend, resource: stress, amount: 2 }]
    modifiers: [{ reason: Their armor, value: $declaration.foe.armor, times: -1 }]
    outcomes:
      strong: { text: Down they go., effects: [{ type: lose, to: $declaration.foe, resource: hp, amount: 2 }] }
      mixed: { text: It hurts., effects: [{ type: adjust, number: wounds, by: 1d4 }] }
      miss: { text: No. }
`);

const add = (id: string, sheet = {}) => ({ type: 'character.add', id, name: id.toUpperCase(), ...sheet });
const table = (): Story => campaign({ builtInPacks: false, packs: [delve] }).when(add('ada'));
const apply = (...effects: object[]) => ({
  type: 'gm.apply',
  reason: 'So ruled',
  effects: effects.map((it) => ({ to: 'ada', ...it })),
});
const change = (sheet: object) => ({ type: 'character.change', character: 'ada', ...sheet });
const declare = (move: string, declaration: object) => ({
  type: 'move.declare',
  flow: 'm',
  character: 'ada',
  move,
  declaration,
});
const actionCalled = (story: Story, title: string, as?: string, detail: true | 'needs' = true) =>
  story.actions(as, { detail }).find((action) => action.title === title)!;

describe("a pack's scales", () => {
  it('start a new character, with a maximum that follows from the sheet', () => {
    table()
      .when(add('bo', { attributes: { might: 3 } }))
      .sheet('ada', { attributes: { might: 1 }, resources: { hp: 7, stress: 0, momentum: 1, luck: 2 } })
      .sheet('bo', { resources: { hp: 9 }, maxResources: { hp: 9, stress: 3, momentum: 4 } });
  });

  it('refuse a number that is entered out of bounds', () => {
    table()
      .refuses(add('bo', { attributes: { might: 4 } }), 'invalid', /attributes.might.*at most 3/)
      .refuses(change({ resources: { hp: 8 } }), 'invalid', /resources.hp.*at most 7/)
      .refuses(change({ resources: { coin: -1 } }), 'invalid', /at least 0/)
      .refuses(
        { type: 'character.propose', as: 'x', name: 'X', resources: { momentum: -3 } },
        'invalid',
        /at least -2/,
      )
      .when(change({ attributes: { might: 2 }, resources: { hp: 8, momentum: -2 } }))
      .sheet('ada', { resources: { hp: 8, momentum: -2 }, conditions: [] });
  });

  it('lower a resource with its maximum, and leave it when that rises', () => {
    table()
      .when(change({ attributes: { might: 0 }, resources: { hp: 7 } }))
      .sheet('ada', { resources: { hp: 6 }, maxResources: { hp: 6 } })
      .when(apply({ type: 'adjust', number: 'attributes.might', by: 9 }))
      .sheet('ada', { attributes: { might: 3 }, resources: { hp: 6 }, maxResources: { hp: 9 } })
      .when(apply({ type: 'adjust', number: 'attributes.might', by: -9 }))
      .sheet('ada', { attributes: { might: -1 }, resources: { hp: 5 }, conditions: [{ name: 'Feeble' }] });
  });

  it('stop a gain at the max, and apply whenFull', () => {
    table()
      .when(apply({ type: 'gain', resource: 'stress', amount: 5 }))
      .logs('resource.changed', { change: 3 }, { change: -3 })
      .sheet('ada', { resources: { stress: 0 }, conditions: [{ name: 'Trauma' }] });
  });

  it('let a resource be spent down to a min below zero, while `has` asks what is held', () => {
    const ifHas = (amount: number) =>
      apply({ type: 'wound', when: { type: 'has', of: 'ada', resource: 'momentum', amount } });
    table()
      .when(apply({ type: 'spend', resource: 'momentum', amount: 2 }), ifHas(0))
      .sheet('ada', { resources: { momentum: -1 }, wounds: 0, conditions: [] })
      .refuses(apply({ type: 'spend', resource: 'momentum', amount: 2 }), 'against-rules', /below -2/)
      .when(ifHas(-1), apply({ type: 'lose', resource: 'momentum', amount: 9 }))
      .sheet('ada', { resources: { momentum: -2 }, wounds: 1, conditions: [{ name: 'Stalled' }] });
  });

  it('put a resource back to its default when its period ends', () => {
    table()
      .when(apply({ type: 'spend', resource: 'luck', amount: 2 }), { type: 'scene.end' })
      .sheet('ada', { resources: { luck: 2 } });
  });

  it('reach those who were there before the pack, and go with it', () => {
    const story = given(add('ada', { resources: { stress: 8 } }), add('spy', { hidden: true }))
      .when({ type: 'pack.install', pack: delve })
      .sheet('ada', { attributes: { might: 1 }, resources: { hp: 7, stress: 3 }, conditions: [] })
      .sheet('spy', { resources: { hp: 7 } });
    expect(story.sentences('ada').join()).toMatch(/stress 8 → 3 of 3/);
    expect(story.shownTo('ada')).not.toMatch(/spy/i);
    story.when({ type: 'pack.remove', pack: 'delve' }, apply({ type: 'gain', resource: 'stress' }));
    expect(story.state.characters.ada).toMatchObject({ resources: { stress: 4 } });
    expect(story.state.characters.ada!.maxResources).toEqual({});
  });

  it('are the bounds of needs', () => {
    expect(actionCalled(table(), "Change ADA's sheet", undefined, 'needs').needs).toContainEqual(
      expect.objectContaining({ path: 'resources.momentum', min: -2, max: 4, value: 1 }),
    );
  });
});

describe('adjust', () => {
  it.each([
    [{ number: 'armor' }, { armor: 1 }],
    [{ number: 'damage', by: -5 }, { damage: 0 }],
    [{ number: 'proficiency', by: -3 }, { proficiency: -1 }],
    [{ number: 'combat.mainIntents' }, { combat: { mainIntents: 2 } }],
    [
      { number: 'sanity', set: 0 },
      { sanity: 0, hollow: true },
    ],
    [{ number: 'timeSlots', by: -9 }, { timeSlots: 0 }],
    [
      { number: 'wounds', by: 9 },
      { wounds: 4, down: true },
    ],
    [
      { number: 'maxWounds', by: -3 },
      { maxWounds: 1, wounds: 1, down: true },
    ],
    [{ number: 'resources.coin', by: '2 * $characters.ada.wounds' }, { resources: { coin: 4 } }],
  ])('%j gives %j', (effect, sheet) => {
    given(add('ada', { wounds: 2, maxWounds: 4 }))
      .when(apply({ type: 'adjust', ...effect }))
      .sheet('ada', sheet);
  });

  it('grows a Mana Track with its attribute', () => {
    const story = given(add('ada'));
    const { size } = story.state.characters.ada!.manaTrack!;
    story
      .when(apply({ type: 'adjust', number: 'attributes.finesse', by: 2 }))
      .sheet('ada', { manaTrack: { size: size + 2 } });
  });

  it('is refused a number that no sheet has, or that this one lacks', () => {
    given(add('ada'))
      .refuses(apply({ type: 'adjust', number: 'armour' }), 'invalid', /such as armor/)
      .refuses(apply({ type: 'adjust', number: 'mage.life' }), 'against-rules', /has no Life/)
      .refuses(apply({ type: 'adjust', number: 'maxWounds' }), 'against-rules', /has no Wound limit/);
  });

  it("keeps a veiled character's numbers", () => {
    const story = given(add('ada'), add('ogre', { name: 'Grum', veiled: true })).when(
      apply({ type: 'adjust', to: 'ogre', number: 'attributes.physical', by: 7717 }),
    );
    expect(story.shownTo('ada')).not.toMatch(/771\d/);
  });

  it('is counted in the odds', () => {
    const reading = { rules, state: table().state };
    expect(moveOdds(reading, { move: 'rally' })).toMatchObject({
      outcomes: [{ costs: [{ of: 'armor', best: 1, worst: 1 }] }],
    });
    expect(moveOdds(reading, { move: 'shove' })).toMatchObject({
      outcomes: [{}, { costs: [{ of: 'resources.stress' }, { of: 'wounds', best: 1, worst: 4 }] }, {}],
    });
  });
});

describe('a character field', () => {
  const crowd = (): Story =>
    table().when(
      change({ resources: { stress: 2 } }),
      add('bo', { armor: 2 }),
      add('cy'),
      add('spy', { hidden: true }),
    );

  it('leads on to the sheet, and takes effects', () => {
    crowd()
      .when(declare('shove', { foe: 'bo' }), { type: 'move.roll', flow: 'm', dice: [6, 5] })
      .logs('move.rolled', { total: 10 })
      .sheet('bo', { resources: { hp: 5 } })
      .when({ ...declare('rally', { allies: ['bo', 'cy'] }), flow: 'n' })
      .logs('move.declared', { deed: 'rallies BO and CY' })
      .logs('number.adjusted', { character: 'bo', value: 4 }, { character: 'cy', value: 2 });
  });

  it('is picked from those in sight', () => {
    const choices = ['bo', 'cy', 'ada'].map((id) => ({ id, title: id.toUpperCase() }));
    expect(actionCalled(crowd(), 'ADA: Rally', undefined, 'needs').needs).toContainEqual(
      expect.objectContaining({ path: 'declaration.allies', kind: 'choices', choices, min: 2 }),
    );
    expect(actionCalled(crowd(), 'ADA: Shove', 'ada').example).toMatchObject({ declaration: { foe: 'bo' } });
    expect(crowd().shownTo('ada')).not.toMatch(/spy/i);
  });

  it.each([undefined, 'ada'])('answers for a hidden character as for none, to %s', (as) => {
    const naming = { ...declare('shove', { foe: 'spy' }), as };
    const refusal = crowd().refusalOf(naming);
    expect(refusal?.detail).toMatch(/cannot be named/);
    expect(refusal).toEqual(crowd().when({ type: 'character.remove', character: 'spy' }).refusalOf(naming));
  });

  it.each(['rally', 'shove'])('is filled in by the bots, in %s', (move) => {
    expect(
      simulate({ rules, state: table().state }, simulationQuestionSchema.parse({ move, runs: 5 })),
    ).toMatchObject({
      result: { attempts: 5 },
    });
  });
});

describe('a starting sheet', () => {
  it('is what a new character begins from', () => {
    table()
      .when({ type: 'character.add', startingSheet: 'goblin', count: 2 })
      .sheet('goblin-2', { name: 'Goblin 2', side: 'opposition', resources: { hp: 2 } })
      .when({
        type: 'character.propose',
        as: 'x',
        startingSheet: 'scout',
        name: 'Wren',
        attributes: { wits: 3 },
      })
      .when({ type: 'character.approve', character: 'wren' })
      .sheet('wren', { roles: ['scout'], armor: 1, attributes: { might: 0, wits: 3 }, resources: { hp: 6 } })
      .refuses(add('bo', { startingSheet: 'scuot' }), 'not-found', /"scout"/);
  });

  it("is an action, for a player unless it sets what is the GM's", () => {
    const titles = (as?: string) =>
      table()
        .actions(as)
        .map(({ title }) => title)
        .filter((title) => /a character: /.test(title));
    expect(titles()).toEqual(['Add a character: Scout', 'Add a character: Goblin']);
    expect(titles('x')).toEqual(['Propose a character: Scout']);
    expect(actionCalled(table(), 'Propose a character: Scout', 'x', 'needs').needs).toContainEqual(
      expect.objectContaining({ path: 'attributes.wits', value: 2 }),
    );
  });
});

describe('a campaign without the built-in packs', () => {
  const ACADEMY = /[^"]*(sanity|mana ?track|time ?slot|glyph|grimoire|"ticks|student|recipe)[^"]*/gi;
  const forms = (story: Story) =>
    JSON.stringify(
      [undefined, 'x'].flatMap((as) =>
        [true as const, 'needs' as const].map((detail) => story.actions(as, { detail })),
      ),
    );

  it('asks for nothing of the academy, and says what a board should leave out', () => {
    const story = table().when(apply({ type: 'wound' }));
    expect([...new Set(forms(story).match(ACADEMY))]).toEqual([]);
    expect(stateFor(seatOf(), story.state)).toMatchObject({
      unused: { fields: expect.arrayContaining(['sanity', 'manaTrack']), roles: ['student', 'caster'] },
      characters: { ada: { sanity: 5, manaTrack: { ticks: 0 } } },
    });
    expect(stateFor(seatOf(), given().state)).not.toHaveProperty('unused');
  });

  it('shows a part once a pack or the GM uses it', () => {
    const dread = {
      ...delve,
      resources: { ...delve.resources, fear: { whenEmpty: [{ type: 'lose-sanity' }] } },
    };
    for (const story of [
      table().when(change({ sanity: 3 })),
      campaign({ builtInPacks: false, packs: [dread] }),
    ]) {
      expect(actionCalled(story, 'Add a character').schema!.properties).toHaveProperty('sanity');
      expect(actionCalled(story, 'Add a character').schema!.properties).not.toHaveProperty('manaTrack');
    }
  });
});

it('leaves a Forward for the next roll when a move has none', () => {
  table()
    .when(change({ forward: [{ value: 1 }, { value: 1, move: 'rally' }] }), add('bo'), add('cy'))
    .when(
      { type: 'campaign.configure', settings: { gmChecksEveryMove: true } },
      declare('rally', { allies: ['bo', 'cy'] }),
    )
    .refuses({ type: 'move.roll', flow: 'm' }, 'not-now')
    .when({ type: 'move.check', flow: 'm', stable: false }, { type: 'move.proceed', flow: 'm' })
    .when({ type: 'campaign.configure', settings: { gmChecksEveryMove: false } })
    .when({ ...declare('rally', { allies: ['bo', 'cy'] }), flow: 'n' })
    .when(apply({ type: 'start-move', move: 'rally', declaration: { allies: ['bo', 'cy'] } }))
    .sheet('bo', { armor: 6 })
    .sheet('ada', { forward: [{ value: 1 }, { value: 1 }] });
});

describe('lint', () => {
  const found = (changes: object): string[] =>
    lintPack(rules, { ...delve, ...changes }, []).faults.map(
      ({ severity, code, path }) => `${severity} ${code} ${path.join('.')}`,
    );
  const resource = (scale: object) => ({ resources: { ...delve.resources, x: scale } });
  const start = (sheet: object) => ({ startingSheets: [{ id: 's', name: 'S', sheet }] });
  const move = (more: object, roles: string[] = []) => ({
    ...{ roles, startingSheets: [] },
    moves: [{ id: 'm', name: 'M', dice: 'none', outcome: { text: 'So.' }, ...more }],
  });

  it.each([
    [{}],
    [move({ for: 'veteran' })],
    [move({ for: 'master' })],
    [move({ for: 'castor' }, ['castor'])],
    [resource({ max: '$sheet.maxResources.hp', default: '$sheet.resources.luck' })],
  ])('passes %j', (changes) => expect(found(changes)).toEqual([]));

  it.each([
    [move({ for: 'studnet' }), 'unknown-role moves.0.for'],
    [move({ for: 'veteran' }, ['scout']), 'unknown-role moves.0.for'],
    [move({ helpers: [{ role: 'aid', title: 'Aid', for: 'castr' }] }), 'unknown-role moves.0.helpers.0.for'],
    [move({ check: { type: 'has-role', role: 'studnet' } }), 'unknown-role moves.0.check.role'],
    [
      { alterations: [{ id: 'a', name: 'A', alters: 'shove', for: 'scuot' }] },
      'unknown-role alterations.0.for',
    ],
    [move({ cost: [{ type: 'adjust', number: 'armour' }] }), 'bad-value moves.0.cost.0.number'],
    [
      move({ cost: [{ type: 'adjust', number: 'attributes.mihgt' }] }),
      'unknown-attribute moves.0.cost.0.number',
    ],
    [
      move({ declaration: { who: { type: 'character' } }, check: '$declaration.who.armour' }),
      'unknown-reference moves.0.check',
    ],
    [
      move({ declaration: { who: { type: 'character', default: 'ada' } } }),
      'bad-value moves.0.declaration.who.default',
    ],
    [resource({ min: 2, max: 1 }), 'bad-value resources.x.max'],
    [resource({ max: 1, default: 2 }), 'bad-value resources.x.default'],
    [resource({ default: 'max' }), 'bad-value resources.x.default'],
    [resource({ max: '1d6' }), 'bad-value resources.x.max'],
    [resource({ max: '$sheet.resources.x - 1' }), 'bad-value resources.x.max'],
    [resource({ whenFull: [{ type: 'wound' }] }), 'dead-end resources.x.whenFull'],
    [start({ armour: 1 }), 'unknown-field startingSheets.0.sheet.armour'],
    [start({ attributes: { mihgt: 1 } }), 'unknown-attribute startingSheets.0.sheet.attributes.mihgt'],
    [start({ roles: ['scuot'] }), 'unknown-role startingSheets.0.sheet.roles.0'],
    [start({ resources: { hp: 8 } }), 'bad-value startingSheets.0.sheet'],
  ])('refuses %j', (changes, fault) => expect(found(changes)).toEqual([`error ${fault}`]));
});
