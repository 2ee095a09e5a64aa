import { describe, expect, it } from 'vitest';
import {
  ada,
  amend,
  as,
  bo,
  choose,
  declare,
  end,
  enemy,
  narrate,
  offer,
  pass,
  roll,
} from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';

const closed = { 'flows.m': undefined };
const marked = (name: string, until = 'scene') => ({ conditions: [{ name, until }] });

describe('Force Your Way', () => {
  const force = () => given(ada(), declare('force-your-way'));

  it('is done at once on 10+', () => {
    force().when(roll(5, 5)).expect(closed).sheet('ada', { wounds: 0, conditions: [] });
  });

  it('costs one of three prices on 7-9', () => {
    force().when(roll(3, 4), choose('wound')).expect(closed).sheet('ada', { wounds: 1 });
    force().when(roll(3, 4), choose('exposed')).sheet('ada', marked('Exposed'));
    force()
      .when(roll(3, 4), choose('collateral-damage'))
      .expect({ 'scene.marks': [{ name: 'Collateral damage' }] });
    force()
      .when(roll(3, 4))
      .refuses(choose('wound', 'exposed'), 'against-rules', /1 option/);
  });

  it("lets no armor stop the move's own Wound", () => {
    given(ada({ armor: 3 }), declare('force-your-way'), roll(3, 4), choose('wound')).sheet('ada', {
      wounds: 1,
    });
  });
});

it.each([
  ['force-your-way', {}],
  ['strike-in-combat', {}],
  ['defend', { attribute: 'physical' }],
  ['recall-knowledge', {}],
])('%s waits for one Hard Move on a miss, and does no damage unasked', (move, fields) => {
  const story = given(ada(), declare(move, fields), roll(1, 1)).expect({ 'flows.m.step': 'choose' });
  expect(story.waiting()).toEqual([{ type: 'move.narrate', flow: 'm', for: 'gm' }]);
  story.when(narrate()).expect(closed).sheet('ada', { wounds: 0 }).refuses(narrate(), 'not-found');
});

describe('Strike in Combat', () => {
  const strike = (guard = {}, sheet = {}) =>
    given(
      ada({ damage: 2, ...sheet }),
      enemy('guard', guard),
      declare('strike-in-combat', { target: 'guard' }),
    );

  it('deals damage and evades the reprisal', () => {
    strike().when(roll(5, 5), choose('evade')).expect(closed).sheet('guard', { wounds: 2 });
  });

  it('puts the enemy in a bad spot, and leaves the GM a reprisal', () => {
    strike({ damage: 3 })
      .when(roll(5, 5), choose('bad-spot'))
      .sheet('guard', { wounds: 2, ...marked('In a bad spot') })
      .refuses(as('ada', choose('no-reprisal')), 'forbidden')
      .when(choose('hits-back'))
      .sheet('ada', { wounds: 3 });
  });

  it('adds the extra point before armor', () => {
    strike({ armor: 2 })
      .when(roll(5, 5), choose('extra-damage'), choose('no-reprisal'))
      .sheet('guard', { wounds: 1 });
    strike({ armor: 4 }).when(roll(5, 5), choose('extra-damage')).sheet('guard', { wounds: 0 });
  });

  it("deals damage on 7-9, and the GM picks the enemy's answer", () => {
    const mixed = () => strike({}, { armor: 1 }).when(roll(3, 4)).sheet('guard', { wounds: 2 });
    mixed()
      .when(choose({ id: 'hits-back', damage: 3 }))
      .expect(closed)
      .sheet('ada', { wounds: 2 });
    mixed()
      .when(choose({ id: 'condition', name: 'Winded' }))
      .sheet('ada', { wounds: 0, ...marked('Winded') });
    mixed().refuses(choose('no-reprisal'), 'against-rules');
  });

  it('puts an enemy down at its Wound limit', () => {
    strike({ maxWounds: 1 }).when(roll(3, 4)).sheet('guard', { wounds: 1, down: true });
  });

  it('can be rolled with no target on the sheet', () => {
    given(ada(), declare('strike-in-combat'), roll(3, 4), choose('hits-back')).sheet('ada', { wounds: 1 });
  });
});

describe('Defend', () => {
  const incoming = { damage: 5, condition: 'Stunned' };
  const defend = (fields = {}, sheet = {}) =>
    given(
      ada(sheet),
      bo(),
      declare('defend', { attribute: 'physical', declaration: { incoming }, ...fields }),
      pass(),
    );

  it('halves the damage, rounding up, before armor', () => {
    defend({}, { armor: 1 })
      .when(roll(5, 5), choose('halve-damage'))
      .sheet('ada', { wounds: 2, ...marked('Stunned') });
  });

  it('or avoids the condition', () => {
    defend().when(roll(5, 5), choose('avoid-condition')).sheet('ada', { wounds: 5, conditions: [] });
  });

  it('lets half through on 7-9, unless the GM says otherwise', () => {
    defend({ target: 'bo' })
      .when(roll(3, 4), choose('lose-footing'), narrate())
      .sheet('bo', { wounds: 3 })
      .sheet('ada', { wounds: 0, ...marked('Off balance') });
    defend()
      .when(roll(3, 4), choose('drop-item'), narrate({ details: { damage: 0, avoidsCondition: true } }))
      .sheet('ada', { wounds: 0, ...marked('Dropped an item') });
  });

  it('takes the brunt for an ally, and only when there is one', () => {
    defend({ target: 'bo' })
      .when(roll(3, 4), choose('take-the-brunt'), narrate())
      .sheet('ada', { wounds: 3 })
      .sheet('bo', { wounds: 0, conditions: [] });
    defend().when(roll(3, 4)).refuses(choose('take-the-brunt'), 'against-rules');
  });

  it('asks what gets through even when no attack was declared, and lands that', () => {
    given(ada(), declare('defend', { attribute: 'physical' }), roll(3, 4), choose('drop-item'))
      .when(narrate({ details: { damage: 2 } }))
      .sheet('ada', { wounds: 2 });
  });

  it('stops nothing on a miss', () => {
    defend({ target: 'bo' })
      .when(roll(1, 1), narrate())
      .sheet('bo', { wounds: 5, ...marked('Stunned') });
  });

  it('rolls Physical or Mental, as the player says', () => {
    given(ada())
      .refuses(declare('defend'), 'invalid', /attribute.*physical or mental/)
      .refuses(declare('defend', { attribute: 'finesse' }), 'against-rules')
      .when(declare('defend', { attribute: 'mental' }), roll(3, 3))
      .logs('move.rolled', { total: 7 });
  });
});

describe('Perceive and Investigate', () => {
  const perceive = () => given(ada(), declare('perceive-and-investigate'));
  const insight = [
    roll(5, 4),
    choose('recent-events', 'who-is-in-control'),
    narrate({ text: 'The porter.' }),
  ];

  it('asks two different questions on 10+, and logs the answers', () => {
    perceive()
      .when(roll(5, 4))
      .refuses(choose('recent-events'), 'against-rules', /2 options/)
      .refuses(choose('recent-events', 'recent-events'), 'against-rules', /twice/);
    perceive().when(insight).expect(closed).logs('move.narrated', { text: 'The porter.', hardMove: false });
  });

  it('gives Forward that only a move acting on the answers uses', () => {
    perceive()
      .when(insight, declare('force-your-way'), roll(5, 5))
      .logs('move.rolled', { total: 10 }, { total: 10 })
      .when(declare('force-your-way', { declaration: { actingOnAnswers: true } }), roll(5, 5))
      .logs('move.rolled', { total: 11 })
      .sheet('ada', { forward: [] });
  });

  it('asks one question on 7-9, with no Forward', () => {
    perceive()
      .when(roll(3, 3), choose('not-as-it-appears'), narrate())
      .expect(closed)
      .sheet('ada', { forward: [] });
  });

  it('has the GM pick the printed miss, and no Hard Move', () => {
    perceive()
      .when(roll(1, 1))
      .refuses(narrate(), 'not-now')
      .refuses(as('ada', choose('wrong-deduction')), 'forbidden')
      .when(choose('unwanted-attention'))
      .expect(closed)
      .sheet('ada', marked('Unwanted attention'));
  });
});

describe('Manipulate and Provoke', () => {
  const press = () => given(ada({ attributes: { social: 1 } }), declare('manipulate-and-provoke'));

  it('works on 10+, and on 7-9 once the GM has named their terms', () => {
    press().when(roll(4, 5)).expect(closed);
    press().when(roll(3, 3)).expect({ 'flows.m.step': 'choose' }).when(narrate()).expect(closed);
  });

  it.each(['offended', 'reported', 'impossible-demand'])('can miss with %s, and no Hard Move', (option) => {
    const story = press().when(roll(1, 4), choose(option)).expect(closed);
    expect(story.state.characters.ada?.conditions).toHaveLength(1);
  });
});

it.each([[[5, 4]], [[3, 3]]])('Recall Knowledge on %j waits for what the GM tells', (dice) => {
  given(ada(), declare('recall-knowledge'), roll(...dice))
    .when(narrate({ text: 'Wyverns fear bells.' }))
    .logs('move.narrated', { hardMove: false, text: 'Wyverns fear bells.' })
    .expect(closed);
});

describe('Resist Erosion', () => {
  const resist = (sheet = {}) => given(ada(sheet), declare('resist-erosion', { attribute: 'memory' }));
  const toll = offer('sanity', { id: 'condition', name: 'Paranoia' });

  it('passes on 10+', () => {
    resist().when(roll(5, 4)).expect(closed).sheet('ada', { sanity: 5, conditions: [] });
  });

  it('offers Sanity or a condition that lasts the quest', () => {
    resist().when(roll(3, 3), toll, choose('sanity')).sheet('ada', { sanity: 4 });
    resist()
      .when(roll(3, 3), toll, choose('condition'), end('scene'), end('day'), end('session'))
      .sheet('ada', { sanity: 5, ...marked('Paranoia', 'quest') })
      .when(end('quest'))
      .sheet('ada', { conditions: [] });
  });

  it('makes a Hollow at 0 Sanity, who finishes the move and then needs the GM', () => {
    resist({ sanity: 1 })
      .when(roll(1, 1))
      .sheet('ada', { sanity: 0, hollow: true })
      .when(narrate())
      .refuses(as('ada', declare('force-your-way')), 'against-rules', /Hollow/)
      .when(declare('resist-erosion', { attribute: 'willpower' }), amend({ modifiers: [] }), roll(1, 1))
      .sheet('ada', { sanity: 0 });
  });

  it('is open to those who are no Students', () => {
    given(enemy('guard'))
      .refuses(declare('force-your-way', { character: 'guard' }), 'against-rules', /Student/)
      .when(declare('resist-erosion', { character: 'guard', attribute: 'willpower' }))
      .expect({ 'flows.m.step': 'roll' });
  });
});
