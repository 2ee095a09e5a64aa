import { expect, it } from 'vitest';
import {
  ada,
  as,
  checked,
  choose,
  declare,
  narrate,
  offer,
  pass,
  roll,
  shape,
  spell,
} from '../../test/support/academy.js';
import { given } from '../../test/support/given.js';

const lurker = { type: 'character.add', id: 'lurker', name: 'Lurker', hidden: true, damage: 2 };
const SECRET = /lurker/i;

it("shows a hidden character's blow, but not who struck it or how", () => {
  const story = given(ada(), lurker, declare('strike-in-combat', { character: 'lurker', target: 'ada' }));
  expect(story.waiting('ada')).toEqual([]);
  story.refuses(as('ada', roll(3, 4)), 'not-found').when(roll(3, 4));
  expect(story.sentences('ada')).toEqual(['Ada takes 2 Wounds, and has 2.']);
  expect(story.shownTo('ada')).not.toMatch(SECRET);
});

it('rolls for a hidden character from the secret seed', () => {
  given(lurker, declare('force-your-way', { character: 'lurker' }), roll()).logs('dice.rolled', {
    seed: 'secret',
  });
});

it('answers for a hidden character as for one that never was', () => {
  const strike = as('ada', declare('strike-in-combat', { target: 'lurker' }));
  const answer = /^There is no character "lurker". Use one of: ada.$/;
  given(ada()).refuses(strike, 'not-found', answer).when(lurker).refuses(strike, 'not-found', answer);
});

it("keeps a hidden target, and the GM's effects on one, out of an open move", () => {
  const hurt = [{ type: 'wound', to: 'lurker' }];
  const story = given(ada(), lurker, declare('strike-in-combat', { target: 'lurker' }), roll(1, 1));
  expect(story.shownTo('ada')).not.toMatch(SECRET);
  story.when(narrate({ effects: hurt }), checked({}, { outOfReady: true }), roll(3, 3));
  story.when(offer('resonant-echo', { id: 'overreach', text: 'It lashes out', effects: hurt }));
  expect(story.shownTo('ada')).not.toMatch(SECRET);
  story.when(as('ada', choose('overreach'))).sheet('lurker', { wounds: 2 });
  expect(story.shownTo('ada')).not.toMatch(SECRET);
});

it('reveals a character with an event that carries the sheet', () => {
  const story = given(ada(), lurker).when({
    type: 'character.change',
    character: 'lurker',
    hidden: false,
    armor: 1,
  });
  story.logs('character.revealed', { sheet: { name: 'Lurker', armor: 1 } });
  expect(story.sentences('ada')).toEqual(['Lurker is revealed.']);
});

it('hides what is changed along with hiding', () => {
  const story = given(ada(), { ...lurker, id: 'spy', name: 'Spy', hidden: false });
  story.when({ type: 'character.change', character: 'spy', hidden: true, name: 'Lurker' });
  expect(story.sentences('ada')).toEqual(['Spy passes out of sight.']);
  expect(story.shownTo('ada')).not.toMatch(SECRET);
});

it("keeps a removed hidden character's open move secret to the end", () => {
  const story = given(ada(), lurker, declare('force-your-way', { character: 'lurker' }));
  expect(story.when({ type: 'character.remove', character: 'lurker' }).sentences('ada')).toEqual([]);
});

it('shows a secret note to its writer and the GMs', () => {
  const story = given(ada()).when(as('ada', { type: 'note.add', text: 'I took the key.', secret: true }));
  expect(story.sentences('ada')).toContain('Note: I took the key.');
  expect(story.sentences()).toContain('Note: I took the key.');
  expect(story.sentences('bo')).toEqual([]);
});

it('shows the open seed to all when the session ends, and the secret one to GMs', () => {
  const story = given(ada()).when({ type: 'session.end', title: 'The gate' });
  expect(story.sentences('ada')).toEqual(['Session 1, "The gate", ends.', 'Session 2 opens.']);
  expect(story.events.map(({ type, session }) => [type, session]).slice(1)).toEqual([
    ['session.ended', 1],
    ['seed.revealed', 1],
    ['session.opened', 2],
  ]);
});

it("puts nothing of a hidden caster's declaration on the scene", () => {
  const secret = shape(spell({ intent: 'Lurk', school: 'illusionism' }), { character: 'lurker' });
  const story = given(ada(), lurker, secret, pass(), roll(6, 6), choose({ id: 'extra-tag', tag: 'Lurking' }));
  story.when(
    secret,
    pass(),
    roll(4, 4),
    offer('bleeding-signature', 'resonant-echo'),
    choose('bleeding-signature'),
  );
  expect(story.sentences('ada')).toEqual([
    'The scene is marked "Bleeding Signature" until the GM clears it.',
  ]);
  expect(story.shownTo('ada')).not.toMatch(/lurk/i);
});
