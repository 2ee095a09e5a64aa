import { describe, expect, it } from 'vitest';
import {
  ada,
  as,
  choose,
  declare,
  enemy,
  narrate,
  pass,
  PIN,
  roll,
  shape,
  spell,
} from '../../../test/support/academy.js';
import { intends, start, toResolve } from '../../../test/support/fight.js';
import { given } from '../../../test/support/given.js';

const damage = (amount: number, more = {}) => ({ type: 'damage', amount, ...more });
const arm = (effects: object[], ruling = {}) => ({ ...pass(ruling), effects });
const hit = [roll(6, 6), choose({ id: 'clean-cast', avoid: 'collateral-harm' })];
const again = (target: string) => as('ada', shape({ pattern: PIN }, { target }));
const duel = (sheet = {}) => given(ada(sheet), enemy('orc'), enemy('ghoul', { armor: 1 }));

describe('a pattern', () => {
  it("remembers the GM's effects, so that the next cast by its id needs no GM", () => {
    duel()
      .when(shape(spell(), { target: 'orc' }), arm([damage(3)]), hit)
      .sheet('orc', { wounds: 3 })
      .when(
        again('ghoul'),
        hit.map((step) => as('ada', step)),
      )
      .expect({ characters: { orc: { wounds: 3 }, ghoul: { wounds: 2 } }, unruled: undefined });
  });

  it('remembers the answer to "What does it do?"', () => {
    const story = duel().when(shape(spell(), { target: 'orc' }), pass(), hit);
    story
      .when({ type: 'attack.rule', attack: story.state.unruled![0]!.id, effects: [damage(2)] })
      .when(again('orc'), hit)
      .expect({ 'characters.orc.wounds': 4, unruled: [] });
  });

  it('takes the newest ruling', () => {
    duel({ patterns: [{ ...spell(), effects: [damage(1)] }] })
      .when(again('orc'), arm([damage(4)]), hit, again('orc'), hit)
      .sheet('orc', { wounds: 8 });
  });

  it('does nothing on a miss', () => {
    duel({ grimoire: [{ ...spell(), ruling: { baseCost: 1 }, effects: [damage(3)] }] })
      .when(again('orc'), roll(1, 1), narrate())
      .sheet('orc', { wounds: 0 })
      .when(again('orc'), hit)
      .sheet('orc', { wounds: 3 });
  });

  it('lands once when its cast resolves an intent', () => {
    duel({ grimoire: [{ ...spell(), ruling: { baseCost: 1 }, effects: [damage(3)] }] })
      .when(
        start('ada', 'orc'),
        intends('ada', 'bolt', 1, { targets: ['orc'] }),
        toResolve(),
        again('orc'),
        hit,
      )
      .sheet('orc', { wounds: 3 });
  });

  it('takes effects from its research, which lands none', () => {
    const research = declare('research-matrix', { declaration: { ...spell(), context: 'Notes' } });
    duel()
      .when({ type: 'downtime.start' }, research, arm([damage(2)]), roll(6, 6))
      .when(narrate({ details: { requirements: ['Chalk', 'Quiet'] } }), choose('reduce-cost'))
      .sheet('ada', { wounds: 0, patterns: [{ status: 'mastered', effects: [damage(2)] }] });
  });

  it('keeps no word of a hidden character whom the effects named', () => {
    const watched = { type: 'mark', name: 'Singed', when: { type: 'down', of: 'lurker' } };
    const story = duel()
      .when(enemy('lurker', { hidden: true }), shape(spell(), { target: 'orc' }))
      .when(arm([damage(1), damage(2, { to: 'lurker' }), watched]), hit)
      .sheet('lurker', { wounds: 2 });
    expect(story.state.characters.ada!.patterns![0]!.effects).toEqual([damage(1)]);
    expect(story.shownTo('ada')).not.toContain('lurker');
  });
});

describe('filing a declaration under a pattern', () => {
  const patterns = [
    { ...spell({ intent: 'Pane', glyphs: ['wacht', 'faden'] }), segments: 2, effects: [damage(2)] },
  ];
  const filed = pass({ fileUnder: 'pane' });

  it('counts it as that pattern, effects and all, if the school and glyphs are the same', () => {
    duel({ patterns })
      .when(shape(spell({ glyphs: ['Faden', 'wacht'] }), { target: 'orc' }), filed, hit)
      .sheet('ada', { patterns: [{ id: 'pane', segments: 3 }] })
      .sheet('orc', { wounds: 2 });
  });

  it.each([{ glyphs: ['wacht'] }, { glyphs: ['wacht', 'faden'], school: 'alteration' }])(
    'is refused for %j',
    (other) => {
      const why = /fileUnder.*same school and glyphs/;
      duel({ patterns })
        .when(shape(spell(other)))
        .refuses(filed, 'against-rules', why)
        .refuses({ ...filed, stable: false }, 'against-rules', why);
      duel({ patterns })
        .when(
          { type: 'downtime.start' },
          declare('research-matrix', { declaration: { ...spell(other), context: 'Notes' } }),
        )
        .refuses(filed, 'against-rules', why);
    },
  );

  it('asks the GM again if the filing was ruled before the spell was known, and does not fit', () => {
    duel({ patterns })
      .when(
        start('ada', 'orc'),
        intends('ada', 'bolt', 1, { move: 'shape-the-matrix', ruling: { fileUnder: 'pane' } }),
      )
      .when(toResolve(), as('ada', shape()))
      .refuses(roll(6, 6), 'not-now')
      .when(pass(), hit)
      .sheet('ada', {
        patterns: [
          { id: 'pane', segments: 2 },
          { id: PIN, segments: 1 },
        ],
      });
  });
});

describe.each([
  ['patterns', spell()],
  ['grimoire', spell()],
  ['recipes', { name: 'Tonic' }],
  ['projects', { name: 'Ring', complexity: 2 }],
  ['inventory', { name: 'Ring' }],
])("effects in a sheet's %s", (field, thing) => {
  const holding = (effect: object) => ada({ [field]: [{ ...thing, effects: [effect] }] });

  it('are checked when they are given', () => {
    given().refuses(
      holding({ type: 'hael' }),
      'invalid',
      new RegExp(`^${field}\\[0\\].effects\\[0\\].type.*heal`),
    );
    given().refuses(holding(damage(-1)), 'invalid', /amount/);
  });

  it('may not name a hidden character, even in a condition', () => {
    given(enemy('lurker', { hidden: true }))
      .refuses(holding(damage(1, { to: 'lurker' })), 'against-rules', /is hidden/)
      .refuses(holding(damage(1, { unless: { type: 'down', of: 'lurker' } })), 'against-rules', /is hidden/);
  });
});
