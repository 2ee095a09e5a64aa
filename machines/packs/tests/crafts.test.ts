import { describe, expect, it } from 'vitest';
import {
  ada,
  as,
  bo,
  choose,
  configure,
  declare,
  end,
  enemy,
  narrate,
  pass,
  PIN,
  roll,
  spell,
} from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';

const term = [configure({ timeSlotsPerDay: 24 }), { type: 'downtime.start' }];
const stocked = { resources: { alchemicalCaches: 2, anchorCaches: 2, materials: 2 }, recipes: ['Tonic'] };
const workshop = (sheet = {}) => given(term, ada({ ...stocked, ...sheet }));
const brew = declare('brew-alchemy', { declaration: { name: 'Tonic' } });
const engrave = (fields = {}) =>
  declare('engrave-artifice', {
    attribute: 'finesse',
    declaration: { name: 'Ring', effect: 'It shields', ...fields },
  });
const use = (item: string, character = 'ada') => ({ type: 'item.use', character, item });

describe('Brew Alchemy', () => {
  it('needs the recipe and a cache', () => {
    workshop({ recipes: ['Salve'] }).refuses(brew, 'against-rules', /recipes do not include "Tonic"/);
    workshop({ resources: {} }).refuses(brew, 'against-rules', /alchemical caches/);
  });

  it('finishes a Simple brew on 10+, which is used up by using it', () => {
    workshop()
      .when(brew, pass({ complexity: 1 }), roll(5, 4))
      .sheet('ada', {
        timeSlots: 23,
        resources: { alchemicalCaches: 1 },
        projects: [],
        inventory: [{ name: 'Tonic', flaws: [] }],
      })
      .when(use('tonic'))
      .sheet('ada', { inventory: [], manaTrack: { ticks: 0 } });
  });

  it('finishes a Simple brew on 7-9, with one complication', () => {
    const mixed = () =>
      workshop()
        .when(brew, pass({ complexity: 1 }), roll(3, 3))
        .refuses(choose('unstable-intermediate'), 'against-rules');
    mixed()
      .when(choose('unstable-shelf-life'))
      .sheet('ada', { inventory: [{ flaws: ['unstable shelf life'] }] });
    mixed()
      .when(choose('toxic-exposure'))
      .sheet('ada', { wounds: 1, inventory: [{ flaws: [] }] });
    mixed()
      .when(choose('extra-reagent-cost'))
      .sheet('ada', { conditions: [{ until: 'cleared' }] });
  });

  it('gains 2 Progress on an Advanced brew', () => {
    workshop()
      .when(brew, pass({ complexity: 3 }), roll(5, 4))
      .sheet('ada', { projects: [{ progress: 2 }], inventory: [] });
  });
});

describe('Engrave Artifice', () => {
  it('needs downtime, a cache, an intended effect, and a formula or unlocked glyphs', () => {
    given(ada(stocked)).refuses(engrave(), 'against-rules', /downtime/);
    workshop({ resources: {} }).refuses(engrave(), 'against-rules', /anchor caches/);
    workshop()
      .refuses(engrave({ effect: undefined }), 'against-rules', /declaration.effect/)
      .refuses(engrave({ glyphs: ['riss'] }), 'against-rules', /Riss/)
      .refuses(engrave({ formula: PIN }), 'against-rules', /formula/);
    workshop({ glyphs: [] }).refuses(engrave(), 'against-rules', /no glyph/);
  });

  it('keeps every flaw of a project that takes several attempts', () => {
    workshop()
      .when(engrave(), pass({ complexity: 2 }), roll(3, 3))
      .refuses(choose('minor-collateral-pressure'), 'against-rules')
      .when(
        choose('collateral-pressure'),
        declare('engrave-artifice', { attribute: 'calculation', declaration: { project: 'ring' } }),
      )
      .when(roll(3, 3), choose('fragile-housing'))
      .sheet('ada', {
        inventory: [{ flaws: ['collateral pressure', 'fragile housing'], riskSignature: 'improvised' }],
      });
  });

  it('is offered on a formula alone, which is named by its exact id', () => {
    const story = workshop({ glyphs: [], grimoire: [spell()] }).refuses(
      engrave({ formula: PIN.toUpperCase() }),
      'against-rules',
    );
    expect(story.actions('ada').map(({ move }) => move)).toContain('engrave-artifice');
  });

  it('goes on with the same declaration, and refuses a changed one', () => {
    workshop({ grimoire: [spell()] })
      .when(engrave({ formula: PIN }), pass({ complexity: 9 }), roll(6, 6))
      .refuses(engrave({ effect: 'It burns' }), 'invalid', /declaration.effect/)
      .when(engrave({ formula: PIN }), roll(6, 6))
      .sheet('ada', { projects: [{ progress: 4, complexity: 8 }] });
  });

  it('wounds on a Simple miss too', () => {
    workshop()
      .when(engrave(), pass({ complexity: 1 }), roll(1, 1), narrate())
      .sheet('ada', { wounds: 1, inventory: [], resources: { anchorCaches: 1 } });
  });
});

describe('a Mastered inscription', () => {
  const inscribe = (ruling: object, formula = {}) =>
    workshop({ grimoire: [{ ...spell(), riskSignature: 'Sparks', ...formula }] }).when(
      engrave({ formula: PIN }),
      pass({ ...ruling }),
    );

  it('is a tier lower, and has the written risk signature', () => {
    inscribe({ complexity: 2 })
      .when(roll(3, 3))
      .refuses(choose('collateral-pressure'), 'against-rules')
      .when(choose('minor-collateral-pressure'))
      .sheet('ada', {
        resources: { anchorCaches: 1 },
        inventory: [{ flaws: ['minor collateral pressure'], riskSignature: 'written', risk: 'Sparks' }],
      });
    inscribe({ complexity: 3 })
      .when(roll(4, 4))
      .logs('project.advanced', { progress: 2, complexity: 2 })
      .sheet('ada', { projects: [] });
  });

  it('is not for a thesis, or a spell out of recall', () => {
    const unfinished = { projects: [{ progress: 1, complexity: 2, riskSignature: 'improvised' }] };
    const mixed = [roll(3, 3), choose('volatile-signature')];
    inscribe({ complexity: 2 }, { flaw: 'Loud' }).when(mixed).sheet('ada', unfinished);
    inscribe({ complexity: 2, inRecall: false }).when(mixed).sheet('ada', unfinished);
  });

  it('stays at Complexity 1, and still needs its roll', () => {
    inscribe({ complexity: 1 })
      .sheet('ada', { inventory: [] })
      .when(roll(1, 1))
      .logs('project.begun', { project: { complexity: 1 } })
      .sheet('ada', { inventory: [] });
  });
});

it('tells three crafting misses apart', () => {
  const begun = (craft: string, name: string) => ({ craft, name, complexity: 3, progress: 1 });
  const kept = [{ progress: 1 }, { progress: 1 }, { progress: 1 }];
  workshop({ projects: [begun('alchemy', 'Tonic'), begun('artifice', 'Ring'), begun('mundane', 'Ladder')] })
    .when(brew, roll(2, 2), narrate())
    .sheet('ada', { timeSlots: 23, wounds: 0, resources: { alchemicalCaches: 1 }, projects: kept })
    .when(engrave(), roll(1, 2), narrate())
    .sheet('ada', { timeSlots: 22, wounds: 1, resources: { anchorCaches: 1 }, projects: kept })
    .when(declare('craft-an-item', { declaration: { project: 'ladder' } }), roll(2, 2), narrate())
    .sheet('ada', { timeSlots: 21, wounds: 1, resources: { materials: 2 }, projects: kept })
    .when(brew, roll(3, 3))
    .refuses(choose('unstable-shelf-life'), 'against-rules')
    .when(choose('unstable-intermediate'))
    .sheet('ada', { resources: { alchemicalCaches: 0 }, projects: [{ progress: 2 }, {}, {}] });
});

describe('an item', () => {
  const rod = { inventory: [{ name: 'Rod', craft: 'artifice' }] };
  const give = (to: string) => ({ type: 'item.give', character: 'ada', item: 'rod', to });

  it('of Artifice costs 2 ticks each time, and needs a Mana Track', () => {
    given(ada(rod), enemy('guard'), use('rod'), use('rod'))
      .sheet('ada', { manaTrack: { ticks: 4 } })
      .when(give('guard'))
      .refuses(use('rod', 'guard'), 'against-rules', /no Mana Track/)
      .refuses(use('rod'), 'not-found');
  });

  it("is its holder's to give, and never replaces the taker's own", () => {
    given(ada(rod), bo(rod))
      .refuses(as('bo', give('bo')), 'forbidden')
      .when(give('bo'))
      .sheet('bo', { inventory: [{ id: 'rod' }, { id: 'rod-2' }] });
  });

  it('can go to a hidden character without naming them', () => {
    const story = given(ada(rod), enemy('lurker', { hidden: true })).when(give('lurker'));
    expect(story.sentences('ada')).toEqual(['Ada hands over "Rod".']);
  });
});

describe('the day', () => {
  it('gives Time Slots back, and heals nothing until the GM lets people rest', () => {
    given(ada({ wounds: 3, timeSlots: 0, manaTrack: { ticks: 5 } }), end('day'))
      .sheet('ada', { wounds: 3, timeSlots: 3, manaTrack: { ticks: 5 } })
      .refuses(as('ada', { type: 'character.rest', characters: ['ada'] }), 'forbidden')
      .when({ type: 'character.rest', characters: ['ada'], wounds: 2 })
      .sheet('ada', { wounds: 1, manaTrack: { ticks: 0 } });
  });

  it('has downtime only between its start and its end', () => {
    workshop()
      .refuses({ type: 'downtime.start' }, 'not-now')
      .when({ type: 'downtime.end' })
      .refuses(engrave(), 'against-rules', /downtime/);
  });
});

describe('a sheet from paper', () => {
  it('is refused where it contradicts itself', () => {
    given()
      .refuses(ada({ patterns: [spell(), spell()] }), 'invalid', /patterns\[1\].*same pattern/)
      .refuses(
        ada({ grimoire: [{ ...spell(), status: 'mastered', flaw: 'Loud' }] }),
        'invalid',
        /grimoire\[0\].flaw/,
      )
      .refuses(ada({ patterns: [{ ...spell(), segments: 5 }] }), 'invalid', /segments/)
      .refuses(
        ada({ projects: [{ name: 'Ladder', complexity: 2, progress: 2 }] }),
        'invalid',
        /projects\[0\].progress/,
      );
  });

  it('moves a developing pattern into the Grimoire when it is entered there', () => {
    given(ada({ patterns: [spell()] }), {
      type: 'character.change',
      character: 'ada',
      grimoire: [spell()],
    }).sheet('ada', { patterns: [{ status: 'mastered' }] });
  });

  it('keeps its clocks when only its Grimoire is entered again', () => {
    given(ada({ patterns: [{ ...spell(), segments: 2 }] }))
      .when({ type: 'character.change', character: 'ada', grimoire: [spell({ intent: 'Glow' })] })
      .sheet('ada', {
        patterns: [{ segments: 2, status: 'developing' }, { status: 'mastered' }],
        grimoire: [{ pattern: 'glow' }],
      });
  });
});
