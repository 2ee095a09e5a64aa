import { describe, expect, it } from 'vitest';
import {
  ada,
  as,
  bo,
  choose,
  configure,
  declare,
  enemy,
  narrate,
  pass,
  PIN,
  roll,
  spell,
} from '../../../test/support/academy.js';
import { intends, start, toResolve } from '../../../test/support/fight.js';
import { given, type Story } from '../../../test/support/given.js';

const heal = (amount: number) => [{ type: 'heal', amount }];
const blast = [{ type: 'damage', amount: 3 }];
const term = [configure({ timeSlotsPerDay: 24 }), { type: 'downtime.start' }];
const resources = { alchemicalCaches: 3, anchorCaches: 3, materials: 3 };
const workshop = (sheet = {}) =>
  given(term, ada({ resources, wounds: 5, recipes: ['Tonic'], ...sheet }), enemy('orc'));
const brew = declare('brew-alchemy', { declaration: { name: 'Tonic' } });
const engrave = (fields = {}) =>
  declare('engrave-artifice', {
    attribute: 'finesse',
    declaration: { name: 'Ring', effect: 'It stings', ...fields },
  });
const craft = declare('craft-an-item', { declaration: { name: 'Snare' } });
const simple = pass({ complexity: 1 });
const tonic = (fields = {}) => ({ name: 'Tonic', craft: 'alchemy', ...fields });
const use = (item: string, fields = {}) => as('ada', { type: 'item.use', character: 'ada', item, ...fields });
const answer = (story: Story, effects: object[]) =>
  story.when({ type: 'attack.rule', attack: story.state.unruled![0]!.id, effects });

describe('what a made thing does', () => {
  it('comes from its recipe, by way of the project', () => {
    workshop({ recipes: ['Salve', { name: 'Tonic', effects: heal(2) }] })
      .sheet('ada', { recipes: ['Salve', 'Tonic'] })
      .when(brew, pass({ complexity: 3 }), roll(6, 6))
      .sheet('ada', { projects: [{ effects: heal(2) }] })
      .when(brew, roll(6, 6))
      .sheet('ada', { wounds: 5, inventory: [{ effects: heal(2) }] })
      .when(use('tonic'))
      .sheet('ada', { wounds: 3, inventory: [] });
  });

  it('comes from the formula that is inscribed', () => {
    workshop({ grimoire: [{ ...spell(), effects: blast }] })
      .when(
        engrave({ formula: PIN }),
        simple,
        roll(6, 6),
        use('ring', { targets: ['orc'] }),
        use('ring', { targets: ['orc'] }),
      )
      .sheet('orc', { wounds: 6 })
      .sheet('ada', { manaTrack: { ticks: 4 } });
  });

  it.each([brew, engrave(), craft])(
    'comes from the check of $move, which lands nothing itself',
    (attempt) => {
      workshop()
        .when({ ...attempt, target: 'orc' }, { ...simple, effects: blast }, roll(6, 6))
        .expect({
          characters: { ada: { wounds: 5, inventory: [{ effects: blast }] }, orc: { wounds: 0 } },
          unruled: undefined,
        });
    },
  );

  it('is learnt by a recipe that had none, and is not overturned by one batch', () => {
    workshop()
      .when(
        brew,
        { ...simple, effects: heal(2) },
        roll(6, 6),
        brew,
        { ...simple, effects: heal(1) },
        roll(6, 6),
      )
      .when(brew, simple, roll(6, 6))
      .sheet('ada', { inventory: [{ effects: heal(2) }, { effects: heal(1) }, { effects: heal(2) }] });
  });

  it('stays with a recipe that is listed again by name, and goes with one that is struck out', () => {
    const listing = (...recipes: string[]) => ({ type: 'character.change', character: 'ada', recipes });
    workshop({ recipes: [{ name: 'Tonic', effects: heal(2) }] })
      .when(listing('Tonic', 'Salve'))
      .sheet('ada', { recipeEffects: [{ name: 'Tonic', effects: heal(2) }] })
      .when(listing('Salve'))
      .sheet('ada', { recipeEffects: [] });
  });
});

describe('a missed attempt', () => {
  it.each([brew, engrave(), craft])('at a Simple $move leaves no project', (attempt) => {
    workshop()
      .when(attempt, simple, roll(1, 1), narrate())
      .sheet('ada', { projects: [], inventory: [] })
      .when(attempt, pass({ complexity: 3 }), roll(6, 6))
      .sheet('ada', { projects: [{ complexity: 3, progress: 2 }] });
  });

  it.each([brew, engrave(), craft])('at an Advanced $move leaves its project', (attempt) => {
    workshop()
      .when(attempt, pass({ complexity: 2 }), roll(1, 1), narrate())
      .sheet('ada', { projects: [{ complexity: 2, progress: 0 }] });
  });
});

describe('an item with no effects', () => {
  it('is offered to the GM, with nothing waiting, and the answer lands on its user', () => {
    const story = workshop({ inventory: [tonic()] }).when(use('tonic'));
    expect(story.actions()[0]).toMatchObject({ type: 'attack.rule', waiting: false });
    expect(story.waiting()).toEqual([]);
    answer(story, heal(2)).sheet('ada', { wounds: 3 });
  });

  it('remembers the answer', () => {
    const story = workshop({ inventory: [{ name: 'Ring', craft: 'artifice' }] }).when(
      use('ring', { targets: ['orc'] }),
    );
    answer(story, blast)
      .when(use('ring', { targets: ['orc'] }))
      .expect({ 'characters.orc.wounds': 6, unruled: [] });
  });

  it("is asked about once for its like on the user's side, and for the next brew", () => {
    const story = workshop({ inventory: [tonic()] })
      .when(
        bo({ inventory: [tonic(), tonic({ effect: 'It sours' })] }),
        enemy('witch', { inventory: [tonic()] }),
      )
      .when(as('bo', use('tonic', { character: 'bo' })));
    answer(story, heal(2))
      .when(use('tonic'), brew, simple, roll(6, 6), use('tonic'))
      .expect({ 'characters.ada.wounds': 1, unruled: [], 'characters.witch.inventory.0.effects': undefined });
  });

  it('teaches nothing to a thing of the same name that is meant for something else', () => {
    const inventory = [
      { name: 'Ring', effect: 'It stings' },
      { name: 'Ring', effect: 'It glows' },
    ];
    answer(workshop({ inventory }).when(use('ring', { targets: ['orc'] })), blast).expect({
      'characters.ada.inventory.0.effects': blast,
      'characters.ada.inventory.1.effects': undefined,
    });
  });
});

describe('using an item', () => {
  const flask = { name: 'Flask', craft: 'alchemy', effects: blast };

  it('lands on each target, through armor', () => {
    workshop({ inventory: [flask] })
      .when(enemy('ghoul', { armor: 1 }), use('flask', { targets: ['orc', 'ghoul'] }))
      .expect({ characters: { ada: { wounds: 5 }, orc: { wounds: 3 }, ghoul: { wounds: 2 } } });
  });

  it('needs targets if it does harm, but not for a price that its user pays', () => {
    const effects = [{ type: 'forward' }, { type: 'wound', to: '$actor' }];
    workshop({ inventory: [flask, tonic({ effects })] })
      .refuses(use('flask'), 'invalid', /^targets.*does harm/)
      .refuses(use('flask', { targets: [] }), 'invalid', /does harm/)
      .when(use('tonic'))
      .sheet('ada', { wounds: 6, forward: [{ value: 1 }] });
  });

  it("is offered at a standing foe of the user's own fight, if it does harm", () => {
    const story = workshop({ inventory: [flask, tonic({ effects: heal(1) })] })
      .when(enemy('bat', { down: true }), enemy('lurker', { hidden: true }), enemy('rat'))
      .when(start('ada', 'bat', 'lurker', 'rat'), intends('ada', 'throw', 1), toResolve());
    const offers = story.actions('ada', { detail: true }).filter(({ type }) => type === 'item.use');
    expect(offers.map(({ title, example }) => [title, example?.targets])).toEqual([
      ['Ada: use Flask on The rat', ['rat']],
      ['Ada: use Tonic', undefined],
    ]);
    story.refuses(use('flask', { targets: ['lurker'] }), 'not-found');
  });

  it("is the GM's to send for someone who is down, though a Hollow needs no leave", () => {
    const inventory = [tonic({ effects: heal(2) })];
    workshop({ inventory, maxWounds: 5 })
      .refuses(use('tonic'), 'against-rules', /is down/)
      .when({ ...use('tonic'), as: undefined })
      .sheet('ada', { wounds: 3, down: false });
    workshop({ inventory, sanity: 0 }).when(use('tonic')).sheet('ada', { wounds: 3 });
  });

  it('is met by a defence that waits in the fight', () => {
    const guard = declare('defend', { attribute: 'mental' });
    workshop({ wounds: 0 })
      .when(
        enemy('witch', { inventory: [flask] }),
        start('ada', 'witch'),
        guard,
        roll(6, 6),
        choose('halve-damage'),
      )
      .when({ type: 'item.use', character: 'witch', item: 'flask', targets: ['ada'] })
      .sheet('ada', { wounds: 2 });
  });

  it('gives nothing away about a hidden user', () => {
    const dart = { name: 'Blowdart', effects: [{ type: 'damage', from: '$actor' }] };
    const story = workshop()
      .when(enemy('lurker', { hidden: true, damage: 2, inventory: [dart] }))
      .when({ type: 'item.use', character: 'lurker', item: 'blowdart', targets: ['ada'] })
      .sheet('ada', { wounds: 7 });
    expect(story.shownTo('ada')).not.toMatch(/lurker|blowdart/i);
  });
});

describe('handing an item over', () => {
  it("takes along what the giver's recipe says of it", () => {
    workshop({ recipes: [{ name: 'Tonic', effects: heal(2) }], inventory: [tonic()] })
      .when(bo({ wounds: 3 }), { type: 'item.give', character: 'ada', item: 'tonic', to: 'bo' })
      .when(as('bo', use('tonic', { character: 'bo' })))
      .sheet('bo', { wounds: 1 });
  });

  it('is refused if its effects would name a hidden giver', () => {
    const dart = { name: 'Dart', effects: [{ type: 'damage', from: 'lurker' }] };
    workshop()
      .when(enemy('lurker', { hidden: true, inventory: [dart] }))
      .refuses(
        { type: 'item.give', character: 'lurker', item: 'dart', to: 'ada' },
        'against-rules',
        /is hidden/,
      );
  });
});
