import { expect, it } from 'vitest';
import { as, enemy } from '../../../../test/support/academy.js';
import {
  advance,
  begin,
  combat,
  hits,
  intends,
  plans,
  resolve,
  side,
  skirmish,
  toResolve,
} from '../../../../test/support/fight.js';
import { given } from '../../../../test/support/given.js';

const SECRET = /lurk/i;
const ambush = intends('guard', 'lurk', 1, {
  secret: true,
  perceived: 'He shifts his weight',
  stakes: 'Lurking',
  ...hits('mira', 2),
});
const lurker = [enemy('lurker', { hidden: true }), combat('add', { combatants: ['lurker'] })];

it("shows a secret intent's glimpse and its harm, and nothing else of it", () => {
  const story = given(
    skirmish(),
    intends('mira', 'run', 1),
    ambush,
    combat('revise', { intent: 'run', after: ['lurk'] }),
  );
  story.when(advance(), combat('assess', { intent: 'run', complexity: 1 }), advance());
  expect(story.shownTo('mira')).toContain('He shifts his weight');
  story.refuses(as('mira', combat('withdraw', { intent: 'lurk' })), 'not-found', /Use one of: run\.$/);
  story.refuses(
    { type: 'move.declare', as: 'mira', character: 'mira', move: 'force-your-way', intent: 'run' },
    'not-now',
    /after something else/,
  );
  expect(story.when(begin('lurk')).shownTo('mira')).not.toMatch(SECRET);
  expect(story.when(resolve('lurk')).sentences('mira')).toEqual(['mira takes 2 Wounds, and has 2.']);
  expect(
    story.when(resolve('run'), advance(), advance(), combat('repeat', { intents: ['lurk'] })).shownTo('mira'),
  ).not.toMatch(SECRET);
});

it('reveals it with an event that carries it', () => {
  const story = given(skirmish(), ambush).when(combat('reveal'));
  expect(story.sentences('mira').join(' ')).toMatch(/The lurk.*aimed at mira/);
});

it('keeps a hidden combatant out of a clash with one, but for the roll that is due', () => {
  const story = given(
    skirmish(),
    lurker,
    intends('lurker', 'lurk', 1, hits('mira', 1)),
    intends('mira', 'run', 1, { targets: ['lurker'] }),
    toResolve(),
  );
  story
    .when(combat('clash', { sides: [side('run', undefined, { ownRoll: true }), side('lurk')] }))
    .logs('dice.rolled', { seed: 'secret' });
  expect(story.actions('mira', { waiting: true })).toMatchObject([{ type: 'combat.roll' }]);
  expect(story.shownTo('mira')).not.toMatch(SECRET);
  expect(story.when(as('mira', combat('roll', { intent: 'run' }))).shownTo('mira')).not.toMatch(SECRET);
});

it('keeps them hidden when they leave the campaign in mid-round', () => {
  const story = given(skirmish(), lurker, intends('lurker', 'lurk', 1), plans('mira', 'run'), {
    type: 'character.remove',
    character: 'lurker',
  });
  expect(story.shownTo('mira')).not.toMatch(SECRET);
});

it("leaves to the GM what is secret about a player's own character", () => {
  const story = given(skirmish()).seat('mira');
  const due = () => story.actions(undefined, { waiting: true }).map(({ type }) => type);
  story.when(
    intends('mira', 'lurk', 1, { secret: true }),
    intends('guard', 'run', 1),
    combat('sustain', { name: 'A curse', character: 'mira', upkeep: [], secret: true }),
    toResolve(),
    combat('clash', {
      sides: [side('lurk', undefined, { ownRoll: true }), side('run', undefined, { modifier: 50 })],
    }),
  );
  expect(due()).toEqual(['combat.roll']);
  story.when(
    combat('roll', { intent: 'lurk' }),
    resolve('run'),
    combat('revisit', { intent: 'lurk', possible: false }),
  );
  expect(due().sort()).toEqual(['combat.pivot', 'combat.withdraw']);
  expect(story.shownTo('mira')).not.toMatch(SECRET);
  story.when(combat('withdraw', { intent: 'lurk' }), advance());
  expect(due().sort()).toEqual(['combat.advance', 'combat.release', 'combat.upkeep']);
});
