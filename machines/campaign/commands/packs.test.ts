import { expect, it } from 'vitest';
import { builtInRules } from '../../../src/log/built-in-rules.js';
import { ada, as, declare, roll } from '../../../test/support/academy.js';
import { campaign, given } from '../../../test/support/given.js';
import { packOf } from '../../games/moves/pack/library.js';

const wounding = (amount: number) => ({ text: 'Ouch.', effects: [{ type: 'wound', amount }] });
const fall = (version: number, id = 'cliffs') => ({
  id,
  version,
  name: 'Cliffs',
  bands: [{ id: 'always', range: 'any' }],
  moves: [{ id: 'fall', name: 'Fall', outcomes: { always: wounding(version) } }],
});
const install = (pack: unknown) => ({ type: 'pack.install', pack });
const remove = (pack: string) => ({ type: 'pack.remove', pack });

it('finishes an open move on the version that it began on, and begins the next on the new one', () => {
  given(ada(), install(fall(1)), declare('fall'), install(fall(5)), roll(1, 1))
    .sheet('ada', { wounds: 1 })
    .when(declare('fall'), roll(1, 1))
    .sheet('ada', { wounds: 6 });
});

it('keeps an old version only while a move needs it, and shows it to no seat', () => {
  const story = given(ada(), install(fall(1)), declare('fall'), install(fall(2)), install(fall(3)));
  story.expect({ retiredPacks: [{ version: 1 }] });
  expect(story.shownTo('ada')).not.toContain('retiredPacks');
  story.when(roll(1, 1), install(fall(4))).expect({ retiredPacks: [] });
});

it('never lets a version change', () => {
  given(install(fall(2))).refuses(install(fall(2)), 'against-rules', /Send it as version 3/);
  given(ada(), install(fall(2)), declare('fall'), remove('cliffs')).refuses(
    install(fall(2)),
    'against-rules',
  );
});

it('goes back to the old version with a rewind', () => {
  const story = given(ada(), install(fall(1)));
  const to = story.position.seq;
  story.when(install(fall(3)), { type: 'history.rewind', to }, declare('fall'), roll(1, 1));
  story.sheet('ada', { wounds: 1 });
});

it('puts a built-in pack away, and takes it back', () => {
  given(ada(), remove('basic-moves'))
    .refuses(declare('force-your-way'), 'not-found')
    .refuses(remove('basic-moves'), 'not-found', /magic-moves/)
    .when(install('basic-moves'), declare('force-your-way'))
    .expect({ 'flows.m.step': 'roll' });
});

it("is the GM's to do, within the limit", () => {
  given(ada()).refuses(as('ada', install(fall(1))), 'forbidden');
  campaign({ packs: Array.from({ length: 20 }, (_, index) => fall(1, `cliffs-${index}`)) })
    .refuses(install(fall(1)), 'against-rules', /at most 20 packs/)
    .when(install(fall(2, 'cliffs-0')));
});

const omen = {
  id: 'omens',
  version: 1,
  name: 'Omens',
  alterations: [{ id: 'a', name: 'A', alters: 'fall' }],
};

it('refuses a pack in which lint finds an error, among the packs that are in play', () => {
  given(ada())
    .refuses(
      install(omen),
      'invalid',
      /^pack.alterations\[0\].alters: there is no move "fall".*load that pack first/,
    )
    .when(install(fall(1)), install(omen))
    .logs('pack.installed', { id: 'cliffs' }, { id: 'omens' });
});

it('goes on loading a pack in a log, though lint or a limit would refuse it', () => {
  const always = { text: 'Ouch.', effects: Array(41).fill({ type: 'wund' }) };
  const source = JSON.stringify({ ...fall(1), moves: [{ id: 'fall', name: 'Fall', outcomes: { always } }] });
  const pack = packOf(builtInRules(), { id: 'cliffs', version: 1, name: 'Cliffs', source });
  expect(pack.moves).toMatchObject([{ id: 'fall', bands: [always] }]);
});

it('warns of each move that a pack overrides, loses to a later pack, or drops', () => {
  const told = (code: string, words: RegExp) => ({
    warnings: [{ code, message: expect.stringMatching(words) }],
  });
  const climb = { ...fall(3), moves: [{ ...fall(3).moves[0], id: 'climb', name: 'Climb' }] };
  given(ada(), install(fall(1)))
    .when(install(fall(1, 'crags')))
    .logs('command.warned', told('move-replaced', /"Fall" \(fall\) of "Cliffs" \(cliffs\)/))
    .when(install(fall(2)))
    .logs('command.warned', told('move-overridden', /"Fall" \(fall\) is not played.*\(crags\)/))
    .when(install({ ...climb, id: 'crags' }))
    .logs('command.warned', told('move-dropped', /"Fall" \(fall\).*plays the one in "Cliffs" \(cliffs\)/));
});
