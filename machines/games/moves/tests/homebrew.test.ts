import { describe, expect, it } from 'vitest';
import { misfitOf } from '../../../../test/random/json-schema.js';
import {
  ada,
  amend,
  apply,
  as,
  bo,
  choose,
  declare,
  end,
  enemy,
  join,
  pass,
  roll,
} from '../../../../test/support/academy.js';
import { campaign, type Steps, type Story } from '../../../../test/support/given.js';
import { lamplighters } from '../../../../test/support/lamplighters.js';

const lighter = (sheet = {}) => ada({ attributes: { nerve: 1, wit: 2 }, resources: { oil: 3 }, ...sheet });
const onTheStreet = (...steps: Steps[]) => campaign({ packs: [lamplighters] }).when(...steps);
const light = (oil = 0, fields = {}) => declare('light-a-lamp', { declaration: { oil }, ...fields });
const nerve = { value: 1, reason: 'Nerve' };

const packOf = (moves: object[], rest = {}) => ({ id: 'own', version: 1, name: 'Our own', moves, ...rest });
const unrolled = (id: string, effects: object[], rest = {}) => ({
  id,
  name: id,
  dice: 'none',
  outcome: { text: 'So it goes.', effects },
  ...rest,
});

describe("a pack's dice", () => {
  it('are thrown as its formula says, and read by its bands', () => {
    onTheStreet(lighter(), light())
      .refuses(roll(7, 1), 'invalid', /a d6 shows 1 to 6/)
      .when(roll(3, 8))
      .logs('move.rolled', { total: 12, band: 'blaze' });
  });

  it('each have their own faces in the schema of the roll', () => {
    const actions = onTheStreet(lighter(), light()).actions('ada', { detail: true });
    const { schema } = actions.find(({ type }) => type === 'move.roll')!;
    const fits = (...dice: number[]) => !misfitOf(schema!, { type: 'move.roll', flow: 'm', dice });
    expect([fits(6, 8), fits(7, 1), fits(1, 9), fits(6)]).toEqual([true, false, false, false]);
  });

  it('fall back on a lower band where a move has no outcome for the top one', () => {
    onTheStreet(lighter(), declare('read-the-street'))
      .when(roll(6, 8))
      .logs('move.rolled', { band: 'blaze' })
      .sheet('ada', { resources: { insight: 3 } });
  });

  it('change with advantage as the pack says', () => {
    onTheStreet(lighter(), light(), amend({ advantage: true }))
      .when(roll(8, 8))
      .logs('move.rolled', { kept: [8, 8], total: 17 });
  });

  it('can take advantage as a number, and disadvantage as its opposite', () => {
    campaign({ packs: [{ ...lamplighters, advantage: 2, disadvantage: undefined }] })
      .when(lighter(), light(), amend({ disadvantage: true }), roll(4, 4))
      .logs('move.rolled', { modifiers: [nerve, { value: -2, reason: 'Disadvantage' }], total: 7 });
  });
});

describe('a modifier', () => {
  it('comes from a resource that is spent, up to the cap', () => {
    onTheStreet(lighter({ resources: { oil: 4 } }))
      .when(light(3), roll(3, 4))
      .logs('move.rolled', {
        modifiers: [nerve, { value: 3, reason: 'Oil' }, { value: -1, reason: 'Cap of +3' }],
        total: 10,
      })
      .sheet('ada', { resources: { oil: 1 } })
      .refuses(light(2), 'against-rules', /short of oil/);
  });

  it('comes from a checklist, on a move with no attribute', () => {
    onTheStreet(lighter())
      .refuses(declare('greet-the-dawn', { attribute: 'wit' }), 'against-rules', /no attribute/)
      .when(
        declare('greet-the-dawn', { declaration: { kept: ['nobody-hurt', 'every-lamp-lit'] } }),
        roll(3, 4),
      )
      .logs('move.rolled', { modifiers: [{ value: 2 }], total: 9, band: 'paid' });
  });

  it('comes from a bond, which runs one way', () => {
    onTheStreet(lighter(), bo(), apply({ type: 'bond', to: 'ada', with: 'bo', by: 2 }))
      .when(declare('share-a-flame', { target: 'bo' }), roll(4, 4))
      .logs('move.rolled', { total: 10 })
      .logs('bond.changed', { character: 'ada', with: 'bo', value: 3 })
      .when(declare('share-a-flame', { character: 'bo', target: 'ada' }), roll(3, 3))
      .logs('move.rolled', { modifiers: [{ reason: 'Warmth' }, { reason: 'Forward' }], total: 7 });
  });

  it('is ongoing until its time ends, and does not stack with itself', () => {
    const bright = { value: 1, reason: 'A bright street' };
    onTheStreet(lighter(), light(), roll(6, 8), light(), roll(6, 8))
      .when(light(), roll(4, 4))
      .logs('move.rolled', { modifiers: [nerve, bright] })
      .when(end('scene'), light(), roll(5, 4))
      .logs('move.rolled', { modifiers: [nerve] });
  });

  it('is ongoing for one move or one attribute alone', () => {
    const only = (name: string, limit: object) => ({ type: 'ongoing', to: 'ada', name, ...limit });
    onTheStreet(lighter(), apply(only('Sharp', { attribute: 'wit' }), only('Tall', { move: 'light-a-lamp' })))
      .when(light(), roll(4, 4), declare('read-the-street'), roll(4, 4))
      .logs(
        'move.rolled',
        { modifiers: [nerve, { reason: 'Tall' }] },
        { modifiers: [{}, { reason: 'Sharp' }] },
      );
  });

  it('waits as Forward for the move that it names', () => {
    onTheStreet(lighter(), apply({ type: 'forward', to: 'ada', move: 'light-a-lamp' }))
      .when(declare('read-the-street'), roll(4, 4), light(), roll(4, 4))
      .logs('move.rolled', { total: 10 }, { modifiers: [nerve, { value: 1, reason: 'Forward' }] })
      .sheet('ada', { forward: [] });
  });
});

describe('another character', () => {
  it('aids a roll with their bond', () => {
    onTheStreet(lighter(), bo(), apply({ type: 'bond', to: 'bo', with: 'ada', by: 2 }))
      .when(light(), join('bo', 'ladder'), pass(), roll(3, 4))
      .logs('move.rolled', { modifiers: [nerve, { value: 2, reason: 'Ladder-holder' }] });
  });

  it('hinders it', () => {
    onTheStreet(lighter(), bo(), light(), join('bo', 'heckler'), pass()).refuses(
      roll(1, 8),
      'invalid',
      /a d6/,
    );
  });

  it('keeps a bond secret by being hidden, and ends it by leaving', () => {
    const story = onTheStreet(
      lighter(),
      enemy('shade', { hidden: true }),
      apply({ type: 'bond', to: 'ada', with: 'shade' }),
    );
    expect(story.shownTo('ada')).not.toContain('shade');
    story.expect({ 'bonds.ada:shade.value': 1 });
    story.when({ type: 'character.remove', character: 'shade' }).expect({ 'bonds.ada:shade': undefined });
    expect(story.shownTo('ada')).not.toContain('shade');
  });
});

describe('a move with no roll', () => {
  it('spends hold that was banked, which lapses with the scene', () => {
    onTheStreet(lighter(), declare('read-the-street'), roll(4, 4))
      .when(as('ada', declare('act-on-insight')), choose('flask'))
      .logs('dice.rolled')
      .sheet('ada', { resources: { insight: 2, oil: 4 } })
      .when(end('scene'))
      .refuses(declare('act-on-insight'), 'against-rules', /short of insight/);
  });

  it('waits when its cost has gone during the check', () => {
    const story = campaign({ packs: [lamplighters], settings: { gmChecksEveryMove: true } })
      .when(lighter({ resources: { insight: 1 } }), declare('act-on-insight'))
      .when(apply({ type: 'lose', to: 'ada', resource: 'insight' }), pass())
      .refuses({ type: 'move.proceed', flow: 'm' }, 'against-rules', /short of insight/);
    expect(story.waiting().map(({ type }) => type)).toEqual(['move.withdraw']);
    story
      .when(apply({ type: 'gain', to: 'ada', resource: 'insight' }), { type: 'move.proceed', flow: 'm' })
      .expect({ 'flows.m.step': 'choose', 'characters.ada.resources.insight': 0 });
  });
});

describe('one thing leading to another', () => {
  it('lets a miss pick two, of which one begins another move', () => {
    onTheStreet(lighter(), light(), roll(1, 1))
      .refuses(choose('burn'), 'against-rules', /takes 2 options/)
      .when(choose('burn', 'noticed'))
      .logs('move.declared', { character: 'ada', move: 'face-the-dark' })
      .expect({ 'flows.m': undefined });
  });

  it('applies the effects of running out, once', () => {
    onTheStreet(lighter())
      .when(light(3), roll(4, 4))
      .logs('resource.exhausted', { resource: 'oil' })
      .logs('move.declared', { move: 'light-a-lamp' }, { move: 'face-the-dark' })
      .sheet('ada', { ongoing: [{ name: 'In the dark', value: -1 }] })
      .when(apply({ type: 'lose', to: 'ada', resource: 'oil' }))
      .logs('resource.exhausted');
  });

  it('stops resources that refill and empty each other', () => {
    const swap = (resource: string) => ({
      whenEmpty: [
        { type: 'gain', resource },
        { type: 'lose', resource },
      ],
    });
    const pack = packOf([unrolled('wait', [])], { resources: { ebb: swap('flow'), flow: swap('ebb') } });
    campaign({ packs: [pack] })
      .when(ada({ resources: { ebb: 1 } }), apply({ type: 'lose', to: 'ada', resource: 'ebb' }))
      .logs('resource.exhausted', { resource: 'ebb' }, { resource: 'flow' });
  });

  it('stops a chain of moves at ten in one command', () => {
    const again = { type: 'start-move', move: 'echo', when: '$sheet.name' };
    const { events } = campaign({ packs: [packOf([unrolled('echo', [again])])] }).when(
      ada(),
      declare('echo'),
    );
    expect(events.filter(({ type }) => type === 'move.declared')).toHaveLength(10);
    expect(events.at(-1)).toMatchObject({ type: 'effect.skipped' });
  });
});

describe('an alteration', () => {
  it('changes a move for those who have its role', () => {
    onTheStreet(lighter({ roles: ['veteran'] }), bo({ attributes: { nerve: 1 } }))
      .when(light(), roll(3, 3), choose('take-your-time'))
      .logs('move.rolled', { modifiers: [{ value: 2, reason: 'Wit' }] })
      .when(light(0, { character: 'bo' }), roll(3, 3))
      .logs('move.rolled', { modifiers: [nerve] })
      .refuses(choose('take-your-time'), 'against-rules', /not an option/);
  });

  const brawn = {
    id: 'brawn',
    name: 'Brawn',
    alters: 'force-your-way',
    modifiers: [{ reason: 'Brawn', value: 2 }],
    outcomes: { strong: { asks: [{ type: 'answer', id: 'mess', title: 'Say what breaks' }] } },
  };
  const install = (pack: unknown) => ({ type: 'pack.install', pack });

  it("reaches another pack's move, but none that is open", () => {
    campaign({})
      .when(ada(), declare('force-your-way'), install(packOf([], { alterations: [brawn] })), roll(5, 5))
      .logs('move.rolled', { total: 10 })
      .when(declare('force-your-way'), { type: 'pack.remove', pack: 'own' }, roll(4, 4))
      .logs('move.rolled', { total: 10 })
      .expect({ 'flows.m.at': 'choose.strong.mess' });
  });
});

describe('a move that needs a target', () => {
  const exampleOf = (story: Story, move: string) =>
    story.actions('ada', { detail: true }).find((action) => action.move === move)?.example;

  it('is offered with one, once the player knows of anyone', () => {
    const story = onTheStreet(lighter(), enemy('shade', { hidden: true }));
    expect(exampleOf(story, 'share-a-flame')).toBeUndefined();
    expect(exampleOf(story.when(bo()), 'share-a-flame')).toMatchObject({ target: 'bo' });
    expect(exampleOf(story, 'face-the-dark')).not.toHaveProperty('target');
  });

  it('is offered with the one in a crowd to whom there is a bond', () => {
    const confide = unrolled('confide', [], { requires: [{ that: '$bond' }] });
    const crowd = Array.from({ length: 20 }, (_none, index) => enemy(`stranger-${index}`));
    const story = campaign({ packs: [packOf([confide])] }).when(ada(), crowd, enemy('zed'));
    expect(exampleOf(story, 'confide')).toBeUndefined();
    story.when(apply({ type: 'bond', to: 'ada', with: 'zed' }));
    expect(exampleOf(story, 'confide')).toMatchObject({ target: 'zed' });
  });
});
