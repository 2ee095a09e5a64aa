import { describe, expect, it } from 'vitest';
import {
  ada,
  amend,
  apply,
  as,
  bo,
  choose,
  declare,
  enemy,
  join,
  pass,
  roll,
} from '../../../../test/support/academy.js';
import { campaign, given, type Steps, type Story } from '../../../../test/support/given.js';
import { rules } from '../../../../test/support/rules.js';
import { lintPack } from '../lint/lint.js';

const packOf = (move: object) => ({
  ...{ id: 'own', version: 1, name: 'Our own', resources: { level: {}, coin: {}, 'hit-points': {} } },
  moves: [{ id: 'it', name: 'It', ...move }],
});
const does = (effects: object[], rest = {}) => ({
  dice: 'none',
  outcome: { text: 'Done.', effects },
  ...rest,
});
const inEveryBand = (outcome: object, rest = {}) => ({
  outcomes: Object.fromEntries(
    ['strong', 'mixed', 'miss'].map((band) => [band, { text: 'Done.', ...outcome }]),
  ),
  ...rest,
});
const playing = (move: object, ...steps: Steps[]) =>
  campaign({ packs: [packOf(move)] }).when(ada({ resources: { level: 3, 'hit-points': 7 } }), ...steps);
const gain = (amount: string, rest = {}) => ({ type: 'gain', resource: 'coin', amount, ...rest });
const atTheOrc = declare('it', { target: 'orc' });

describe('a number in an effect', () => {
  const declaration = {
    n: { type: 'number', default: 2 },
    none: { type: 'number', optional: true },
    stance: { type: 'choice', of: ['bold', 'on-guard'], default: 'on-guard' },
    boxes: { type: 'choice', of: ['a', 'b', 'c'], many: {}, default: ['a', 'c'] },
  };
  it.each<[string, number | undefined]>([
    ['100 * $declaration.n + min($sheet.resources.level, $target.wounds)', 202],
    ['$sheet.resources.hit-points - 1', 6],
    ['$sheet.resources.hit-points / 2', 3],
    ['10 + (0 - 7) / 2', 6],
    ['max(1, $target.armor)', 1],
    ['if($declaration.stance == on-guard, 4, 9)', 4],
    ['if($declaration.boxes == b or not $target.down, 5, 6)', 5],
    ['$declaration.boxes * 3', 6],
    ['5 + $declaration.none', 5],
    ['$declaration.none', undefined],
    ['$sheet.resources.coin', undefined],
    ['1 - $sheet.resources.level', undefined],
    [`5 + ${'999999*'.repeat(60)}1 * 0`, 5],
    ['count($declaration.boxes == $declaration.boxes)', 2],
  ])('works %s out as %s', (amount, coin) => {
    const story = playing(does([gain(amount)], { declaration }), enemy('orc', { wounds: 2 })).when(atTheOrc);
    expect(story.state.characters.ada!.resources.coin).toBe(coin);
    story.logs('effect.skipped');
  });

  it('does not lead from a word on one sheet to another sheet', () => {
    const roles = ['ada', 'bo'];
    given(ada({ roles }), bo({ roles }))
      .when(apply({ type: 'wound', to: 'ada', amount: `1 + $characters.ada${'.roles'.repeat(70)}` }))
      .sheet('ada', { wounds: 1 });
  });

  it('reads the same sheets in a blow that the target strikes back', () => {
    const back = { type: 'damage', from: '$target', amount: '2 * $target.armor - $actor.resources.level' };
    playing(does([back]), enemy('orc', { armor: 2 }), atTheOrc).sheet('ada', { wounds: 1 });
  });

  it("reads a helper's sheet", () => {
    const helpers = [{ role: 'friend', title: 'Friend' }];
    playing(inEveryBand({ effects: [gain('$helpers.friend.attributes.willpower')] }, { helpers }), bo())
      .when(declare('it'), join('bo', 'friend'), pass(), roll(1, 1))
      .sheet('ada', { resources: { coin: 3 } });
  });

  it("works in the GM's own effects, where a slip is refused", () => {
    const story = given(ada({ wounds: 5 }));
    const heal = (amount: string, when?: string) => apply({ type: 'heal', to: 'ada', amount, when });
    story.when(heal('$characters.ada.wounds / 2', '$characters.ada.wounds > 4')).sheet('ada', { wounds: 3 });
    story.refuses(heal('$characters.ada.wuonds'), 'invalid', /Did you mean "wounds"/);
    story.refuses(heal('$characters.adda.wounds'), 'invalid', /Did you mean "ada"/);
    story.refuses(heal('$sheet.wounds'), 'invalid', /stands for nothing/);
    story.refuses(heal('two'), 'invalid', /must be a whole number/);
    story.refuses(heal('1', 'd6 > 3'), 'invalid', /no dice are thrown here/);
  });

  it('says how many options are picked, and asks nothing for none', () => {
    const options = ['a', 'b', 'c'].map((id) => ({ id, title: id }));
    const asks = [{ type: 'choose', id: 'pick', title: 'Pick', count: '$roll.total - 8', options }];
    playing(inEveryBand({ asks }), declare('it'), roll(5, 5)).refuses(
      choose('a'),
      'against-rules',
      /takes 2 options/,
    );
    expect(playing(inEveryBand({ asks }), declare('it'), roll(4, 4)).state.flows).toEqual({});
  });
});

describe('a bound or a factor', () => {
  const stake = { n: { type: 'number', min: 1, max: '$sheet.resources.level', default: 5 } };
  const staking = (...steps: Steps[]) =>
    playing(does([gain('$declaration.n')], { declaration: stake }), ...steps);
  const needOf = (story: Story) =>
    story.actions('ada', { detail: 'needs' }).find(({ title }) => title.includes('It'))?.needs?.[0];

  it('of a field follows the sheet, in the form and in the refusal', () => {
    expect(needOf(staking())).toMatchObject({ path: 'declaration.n', min: 1, max: 3 });
    staking()
      .refuses(declare('it', { declaration: { n: 4 } }), 'against-rules', /declaration.n: must be at most 3/)
      .when(declare('it', { declaration: { n: 3 } }))
      .sheet('ada', { resources: { coin: 3 } });
  });

  it('takes the move off the list while nothing fits', () => {
    expect(
      needOf(staking(apply({ type: 'spend', to: 'ada', resource: 'level', amount: 3 }))),
    ).toBeUndefined();
  });

  it('says how many boxes may be ticked', () => {
    const boxes = { type: 'choice', of: ['a', 'b', 'c'], many: { max: '$sheet.resources.level - 1' } };
    playing(does([gain('$declaration.boxes')], { declaration: { boxes } }))
      .refuses(declare('it', { declaration: { boxes: ['a', 'b', 'c'] } }), 'against-rules', /at most 2/)
      .when(declare('it', { declaration: { boxes: ['a', 'b'] } }))
      .sheet('ada', { resources: { coin: 2 } });
  });

  it('holds for an open target, and is not told of a veiled one', () => {
    const move = does([gain('$declaration.n')], {
      declaration: { n: { type: 'number', max: '$target.armor' } },
    });
    const three = declare('it', { target: 'orc', declaration: { n: 3 } });
    playing(move, enemy('orc', { armor: 2 })).refuses(three, 'against-rules', /at most 2/);
    expect(
      playing(move, enemy('orc', { armor: 2, veiled: true })).refusalOf({ ...three, as: 'ada' }),
    ).toBeUndefined();
  });

  it('multiplies and caps the modifiers', () => {
    const modifiers = [{ reason: 'Skill', value: 2, times: '$sheet.resources.level' }];
    const totalWith = (rest = {}) =>
      playing(inEveryBand({}, { modifiers, ...rest }), declare('it'), roll(1, 1)).log.find(
        ({ type }) => type === 'move.rolled',
      )!.data;
    expect(totalWith()).toMatchObject({ total: 2 + 6 });
    expect(totalWith({ cap: { max: '$sheet.resources.level + 1' } })).toMatchObject({ total: 2 + 4 });
  });

  it('of a resource lets a character go as far into debt as their sheet allows', () => {
    const resources = { level: {}, coin: { min: '0 - $sheet.resources.level' } };
    const spend = (amount: number) => apply({ type: 'spend', to: 'ada', resource: 'coin', amount });
    campaign({ packs: [{ ...packOf(does([])), resources }] })
      .when(ada({ resources: { level: 3 } }))
      .refuses(spend(4), 'against-rules')
      .when(spend(3))
      .sheet('ada', { resources: { coin: -3 } });
  });

  it.each([
    { cap: { max: '$shet.armor' } },
    { modifiers: [{ reason: 'Skill', times: '$shet.armor' }] },
    { declaration: { n: { type: 'number', max: '$shet.armor' } } },
    { declaration: { n: { type: 'name', many: { min: '$shet.armor' } } } },
  ])('is checked by lint: %j', (slip) => {
    expect(JSON.stringify(lintPack(rules, packOf(inEveryBand({}, slip)), []))).toMatch(
      /Did you mean .*sheet/,
    );
  });
});

describe('dice as an amount', () => {
  const blow = { type: 'damage', to: '$target', amount: 'd($sheet.resources.level * 2) + 1' };
  const typed = (amountDice: object) => ({ ...roll(6, 6), amountDice });
  const striking = () => playing(inEveryBand({ effects: [blow] }), enemy('orc', { armor: 1 }), atTheOrc);

  it('are asked for with the roll, logged, and told', () => {
    const story = striking();
    const { needs } = story.actions('ada', { detail: 'needs' }).find(({ type }) => type === 'move.roll')!;
    expect(needs!.map(({ path }) => path).join()).toContain('amountDice.d6');
    story.when(typed({ d6: [4] })).sheet('orc', { wounds: 4 });
    story.logs('dice.rolled', { source: 'entered' }, { source: 'entered', dice: [{ sides: 6, value: 4 }] });
    expect(story.sentences('ada')).toContain("Ada rolls 1d6 + 1 (Ada's It): [4] + 1 = 5.");
  });

  it('are thrown by the server where none is typed, and are no part of a dry run', () => {
    const story = striking();
    expect(story.dryRun(roll())).toMatchObject({ rolls: [{ dice: [6, 6] }] });
    story.when(roll(6, 6)).logs('dice.rolled', { source: 'entered' }, { source: 'server' });
    striking().refuses(typed({ d6: [7] }), 'invalid', /face/);
    campaign({ dice: 'server' })
      .when(ada())
      .refuses(
        { ...apply({ type: 'wound', to: 'ada', amount: 'd6' }), amountDice: { d6: [1] } },
        'against-rules',
      );
  });

  it('fall once for all whom an effect lands on, and before a defence halves them', () => {
    const blast = {
      ...apply({ type: 'wound', to: ['ada', 'bo'], amount: '2d6' }),
      amountDice: { d6: [1, 2] },
    };
    given(ada(), bo(), blast).expect({ 'characters.ada.wounds': 3, 'characters.bo.wounds': 3 });
    const parry = [
      { type: 'move.declare', flow: 'd', character: 'bo', move: 'defend', attribute: 'mental' },
      { type: 'move.roll', flow: 'd', dice: [6, 6] },
      { type: 'move.choose', flow: 'd', options: ['halve-damage'] },
    ];
    playing(
      inEveryBand({ effects: [blow] }),
      bo(),
      declare('it', { target: 'bo' }),
      parry,
      typed({ d6: [5] }),
    ).sheet('bo', { wounds: 3 });
  });

  it('never decide a refusal: a price is judged by its most', () => {
    const story = given(ada({ resources: { coin: 5 } }));
    const spend = (amount: string) => ({ type: 'spend', to: 'ada', resource: 'coin', amount });
    story.refuses(apply(spend('d6')), 'against-rules', /needs 6/);
    story
      .when({ ...apply(spend('d4'), spend('2')), amountDice: { d4: [4] } })
      .logs('effect.skipped', { effect: 'spend' });
  });

  it('keep the faces that were typed, through one amendment after another', () => {
    const forgotten = (value: number) => amend({ modifiers: [{ value, reason: 'Forgotten' }] });
    const story = striking()
      .when(typed({ d6: [5] }), forgotten(1))
      .when(forgotten(2));
    story.logs('formula.rolled', { source: 'entered', total: 6 }).sheet('orc', { wounds: 5 });
  });

  it('leave a roll open to a late amendment', () => {
    striking()
      .when(roll(3, 3), amend({ modifiers: [{ value: 1, reason: 'Forgotten' }] }))
      .logs('move.rolled', { total: 6 }, { dice: [3, 3], total: 7 });
  });
});

describe("a roll's dice", () => {
  const bands = [
    { id: 'strong', name: 'a critical', when: 'count($roll.dice == 6) >= 2' },
    { id: 'mixed', name: 'a success', range: '4+' },
    { id: 'miss', range: '3-' },
  ];
  const pool = inEveryBand(
    {},
    { attributes: ['finesse'], dice: '($modifier)d6 keep best 1', ifNone: '2d6kl1', bands },
  );
  const plus = (value: number) => amend({ modifiers: [{ value, reason: 'Luck' }] });

  it('can be a pool that the modifiers count, with a rule for none', () => {
    const story = playing(pool, declare('it'), plus(1)).refuses(roll(6, 6), 'invalid', /3 dice/);
    expect(story.when(roll(6, 2, 6)).sentences()).toContain(
      'Ada rolls It: a pool of +2 Finesse, +1 Luck gives [6; dropped 2, 6] = 6, a critical.',
    );
    playing(pool, declare('it'), plus(-2), roll(5, 3)).logs('move.rolled', { total: 3, band: 'miss' });
    playing(pool, declare('it'), plus(40)).refuses(roll(), 'against-rules', /at most 30 dice/);
  });

  it('can be named, and read one by one', () => {
    const against = [
      { id: 'strong', when: '$roll.total > max($dice.trial)' },
      { id: 'mixed', when: '$roll.total > min($dice.trial)' },
      { id: 'miss', range: 'any' },
    ];
    const effects = [gain('max($dice.trial)', { when: 'alike($dice.trial) == 2' })];
    const move = inEveryBand({ effects }, { dice: 'd6 + 1', namedDice: { trial: '2d10' }, bands: against });
    expect(
      playing(move, declare('it'))
        .when(roll(4, 5, 2))
        .sentences(),
    ).toContain('Ada rolls It: [4] + 1 = 5 (trial 5 and 2), mixed.');
    playing(move, declare('it'), roll(4, 4, 4))
      .logs('move.rolled', { band: 'strong' })
      .sheet('ada', { resources: { coin: 4 } });
  });

  it('can be rolled under a number from the sheet, where the low band is the hit', () => {
    const under = [
      { id: 'success', when: '$roll.total <= $sheet.resources.hit-points' },
      { id: 'failure', range: 'any' },
    ];
    const move = {
      dice: 'd20',
      bands: under,
      outcomes: { success: { text: 'Yes.' }, failure: { text: 'No.' } },
    };
    const story = playing(move, enemy('orc'), atTheOrc);
    expect(story.dryRun(roll())).toMatchObject({ odds: { success: '7/20', failure: '13/20' } });
    story.when(roll(7)).logs('attack.unruled', {});
  });
});

describe('a hidden or veiled sheet', () => {
  const move = inEveryBand(
    {
      text: '{$target.name} has {$target.wounds}, against {$roll.total}.',
      effects: [{ type: 'mark', name: 'Saw {$target.armor}' }],
    },
    {
      modifiers: [{ reason: 'Their armor', value: '0 - $target.armor' }],
      requires: [{ that: '$target.wounds > 1', otherwise: 'They have only {$target.wounds}.' }],
    },
  );

  it.each([{ veiled: true, alias: 'Orc' }, { hidden: true }])(
    'gives no number to the table, if %o',
    (screen) => {
      const [one, other] = [1, 2].map((n) => {
        const story = playing(move, enemy('orc', { ...screen, wounds: n, armor: n }), atTheOrc, pass());
        const foreseen = story.dryRun(as('ada', roll()));
        story.when(as('ada', roll(6, 6))).logs('move.rolled', { total: 12 - n });
        return [foreseen, story.sentences('ada'), story.shownTo('ada')];
      });
      expect(one).toEqual(other);
      expect(one![1]).toContain(`${'hidden' in screen ? '?' : 'Orc'} has ?, against ?.`);
    },
  );

  const veiled = (level: number) => enemy('orc', { veiled: true, alias: 'Orc', resources: { level } });

  it('shapes no form, and no dry run, by way of the dice of an amount', () => {
    const effects = [
      gain('$target.resources.level'),
      { type: 'wound', amount: 'd4' },
      { type: 'wound', amount: 'd($target.resources.level)' },
    ];
    const modifiers = [{ reason: 'Their level', value: '$target.resources.level' }];
    const [one, other] = [6, 8].map((level) => {
      const story = playing(inEveryBand({ effects }, { modifiers }), veiled(level), atTheOrc);
      const { needs } = story.actions('ada', { detail: 'needs' }).find(({ type }) => type === 'move.roll')!;
      return { needs, foreseen: story.dryRun(as('ada', roll())) };
    });
    expect(one).toEqual(other);
    expect(one!.needs!.map(({ path }) => path).join()).toContain('amountDice.d4');
    expect(one!.foreseen).toMatchObject({ accepted: true, rolls: [], cost: [] });
  });

  it("refuses no pick, though the rest of the option's price does", () => {
    const bribe = { type: 'spend', resource: 'coin', amount: '$target.resources.level' };
    const options = [
      { id: 'bribe', title: 'Bribe', effects: [bribe] },
      { id: 'feast', title: 'Feast', effects: [bribe, { ...bribe, amount: 1 }] },
    ];
    const asks = [{ type: 'choose', id: 'way', title: 'How?', options }];
    playing(inEveryBand({ asks }), veiled(7), atTheOrc, roll(6, 6))
      .refuses(as('ada', choose('feast')), 'against-rules', /needs 1/)
      .when(as('ada', choose('bribe')))
      .logs('effect.skipped', { effect: 'spend' });
  });

  it('is told like any other once it is in plain sight', () => {
    const story = playing(move, enemy('orc', { name: 'Orc', wounds: 1, armor: 2 }));
    story.refuses(atTheOrc, 'against-rules', /have only 1/);
    story.when(apply({ type: 'wound', to: 'orc' }), atTheOrc, roll(6, 6));
    expect(story.sentences('ada')).toContain('Orc has 2, against 10.');
  });
});

describe("a choice that is the target's", () => {
  const options = [
    { id: 'yield', title: 'Give in' },
    { id: 'suffer', title: 'Take the blow', effects: [{ type: 'wound', to: '$target' }] },
  ];
  const move = inEveryBand({
    asks: [{ type: 'choose', id: 'answer', title: 'Well?', by: 'target', options }],
  });

  it("is made by the target's player", () => {
    const story = playing(move, bo(), declare('it', { target: 'bo' }), roll(6, 6));
    expect(story.actions('bo').map(({ type }) => type)).toContain('move.choose');
    story.refuses(as('ada', choose('yield')), 'forbidden', /This choice is Bo's/);
    story.when(as('bo', choose('suffer'))).sheet('bo', { wounds: 1 });
    expect(story.sentences('ada').join()).toContain('Bo chooses');
  });

  it("is the GM's where the target is hidden", () => {
    playing(move, enemy('orc', { hidden: true }), atTheOrc, roll(6, 6))
      .refuses(as('ada', choose('yield')), 'forbidden', /the GM's/)
      .when(choose('suffer'))
      .sheet('orc', { wounds: 1 });
  });
});

describe('lint', () => {
  const stance = { declaration: { stance: { type: 'choice', of: ['bold', 'wary'] } } };
  it.each<[object, string, readonly [number, number] | undefined]>([
    [does([gain('1 + $declaration.nn')]), 'stands for nothing', [4, 19]],
    [does([gain('1 + $target.wuonds')]), 'Did you mean $target.wounds', [4, 18]],
    [does([gain('1 + $sheet.resources.level-1')]), 'Did you mean "$sheet.resources.level - 1"?', [4, 28]],
    [does([gain('(1 + 2')]), 'never closed', [0, 1]],
    [does([gain('max(d8!, d6)')]), 'explode', [6, 7]],
    [
      {
        dice: '8d10',
        bands: [
          ...['a', 'b', 'c', 'd'].map((id) => ({
            id,
            when: `${'0+'.repeat(230)}alike($roll.dice) > 3`,
            fallback: 'e',
          })),
          { id: 'e', range: 'any' },
        ],
        outcomes: { e: { text: 'E' } },
      },
      'too many ways',
      undefined,
    ],
    [does([gain('mn(1, 2)')]), 'Did you mean "min"', [0, 1]],
    [does([gain('1', { when: '$declaration.stance == bld' })], stance), 'Did you mean "bold"', [23, 26]],
    [does([gain('1', { when: 'pushing' })]), 'starts with $', [0, 1]],
    [
      inEveryBand({}, { modifiers: [{ reason: 'Luck', value: '1 + d4' }] }),
      'no dice are thrown here',
      [4, 5],
    ],
    [inEveryBand({}, { dice: '($roll.total)d6' }), 'stands for nothing', [1, 12]],
    [inEveryBand({}, { dice: 'a + a', namedDice: { a: 'd6' } }), 'only once', [4, 5]],
    [
      { bands: [{ id: 'a', when: 'alike($roll.dice) > 1' }], outcomes: { a: { text: 'A' } } },
      'range: any',
      undefined,
    ],
    [
      {
        dice: '20d20',
        bands: [
          { id: 'a', when: 'alike($roll.dice) > 1', fallback: 'b' },
          { id: 'b', range: 'any' },
        ],
        outcomes: { b: { text: 'B' } },
      },
      'too many ways',
      undefined,
    ],
  ])('finds what is wrong in %j', (move, told, within) => {
    const { faults } = lintPack(rules, packOf(move), []);
    expect(faults.map((fault) => [`${fault.message} ${fault.fix}`, fault.within])).toEqual([
      [expect.stringContaining(told), within],
    ]);
  });
});
