import { describe, expect, it } from 'vitest';
import { ada, apply, as, choose, declare, end, enemy, roll } from '../../../../test/support/academy.js';
import { campaign, given, type Steps } from '../../../../test/support/given.js';
import { choice, option, packWith } from '../../../../test/support/readings.js';
import { rules } from '../../../../test/support/rules.js';
import { writtenOut } from '../../../campaign/characters/written.js';
import { effectText } from '../pack/effect-text.js';

it('gives no Forward whose value comes to 0', () => {
  const story = given(ada()).when(apply({ type: 'forward', to: 'ada', value: '$characters.ada.wounds' }));
  expect(story.logs('forward.gained').state.characters.ada!.forward).toEqual([]);
});

const forward = { type: 'forward' };
const ongoing = { type: 'ongoing', name: 'Quarry' };
const at = (target?: string) => declare('mine', { target });
const table = (effect: object, ...steps: Steps[]) =>
  campaign({
    packs: [packWith({ strong: { asks: [choice('how', [option('mark', [effect]), option('pass')])] } })],
  }).when(ada(), enemy('orc'), enemy('rat'), ...steps);
const earn = (target?: string): Steps => [at(target), roll(6, 6), as('ada', choose('mark'))];

describe.each([
  ['forward', forward, 'Forward', 0],
  ['ongoing', ongoing, 'Quarry', 1],
] as const)('%s against one character', (type, effect, title, uses) => {
  const aimed = { ...effect, against: '$target' };
  const held = (story: ReturnType<typeof table>) => story.state.characters.ada![type] ?? [];

  it('counts, and is used, only in a roll that is aimed at them', () => {
    const story = table(aimed, earn('orc'));
    for (const other of ['rat', undefined])
      story.when(at(other), roll(3, 3)).logs('move.rolled', { total: 6, modifiers: [] });
    expect(story.when(at('orc')).dryRun(roll())).toMatchObject({
      rolls: [{ modifiers: [{ value: 1, reason: `${title} against The orc` }] }],
      odds: { strong: '5/18', mixed: '4/9', miss: '5/18' },
    });
    story.when(roll(3, 3)).logs('move.rolled', { total: 7 });
    expect(held(story)).toHaveLength(uses);
  });

  it('names a veiled one by the alias, in the open', () => {
    const story = table(aimed, enemy('shape', { name: 'Morvane', veiled: true, alias: 'A shape' }));
    expect(story.when(earn('shape')).sentences('ada').join()).toMatch(/Ada takes \+1 \w+ against A shape/);
    story.when(at('shape'), roll(3, 3), { type: 'character.remove', character: 'shape' });
    expect(story.shownTo('ada')).not.toContain('Morvane');
  });

  it.each(['lurker', undefined])('is skipped, and refuses no pick, if the target is %s', (target) => {
    const story = table(aimed, enemy('lurker', { hidden: true })).when(earn(target));
    expect(held(story.logs('effect.skipped', { effect: type }))).toEqual([]);
    expect(story.shownTo('ada')).not.toContain('lurker');
  });

  it.each([
    { type: 'character.remove', character: 'orc' },
    { type: 'character.change', character: 'orc', hidden: true },
  ])('ends at $type', (command) => {
    const story = table(
      aimed,
      earn('orc'),
      apply({ ...effect, ...(uses && { name: 'Luck' }), to: 'ada', against: 'rat' }),
    );
    expect(held(story.when(command))).toMatchObject([{ against: 'rat' }]);
    expect(story.sentences('ada')[0]).toMatch(/\(The orc is (gone|out of sight)\)/);
  });

  it('is written by the GM only against someone in sight, and does not travel with the sheet', () => {
    const { type: _type, ...terms } = effect;
    const change = (against: string) => ({
      type: 'character.change',
      character: 'ada',
      [type]: [{ ...terms, against }],
    });
    const story = table(aimed, enemy('lurker', { hidden: true }))
      .refuses(apply({ ...effect, to: 'ada', against: 'orx' }), 'not-found', /Did you mean "orc"/)
      .refuses(change('orx'), 'not-found')
      .refuses(change('lurker'), 'against-rules', /hidden/)
      .when(change('orc'));
    expect(held(story)).toMatchObject([{ against: 'orc' }]);
    expect(writtenOut(story.state.characters.ada!)[type]).toEqual([]);
  });

  it('is told in a diagram', () => {
    expect(effectText(rules, aimed)).toMatch(/^Take \+1 \w+ against the target/);
  });
});

describe('an ongoing modifier that stacks', () => {
  const strain = (more = {}) =>
    apply({ type: 'ongoing', to: 'ada', name: 'Strain', value: -1, stacks: true, until: 'cleared', ...more });
  const added = (...steps: Steps[]) => {
    const run = table(forward, ...steps)
      .when(at())
      .dryRun(roll());
    return run.accepted && run.rolls[0]!.modifiers.map(({ value }) => value);
  };

  it('adds to its own value and to no other', () => {
    expect(added(apply({ ...ongoing, to: 'ada', value: 2 }), strain(), strain(), strain())).toEqual([2, -3]);
    expect(given(ada(), strain()).when(strain()).sentences().at(-1)).toBe(
      'Ada takes -1 ongoing from "Strain", which makes -2, until the GM clears it (A ruling).',
    );
  });

  it('replaces one that is for other rolls, and is replaced by one that does not stack', () => {
    expect(added(strain({ against: 'orc' }), strain())).toEqual([-1]);
    expect(added(strain(), strain(), strain({ stacks: false }))).toEqual([-1]);
  });

  it('ends when it is cleared, or comes to 0', () => {
    expect(added(strain(), strain(), apply({ type: 'clear-ongoing', to: 'ada', name: 'strain' }))).toEqual(
      [],
    );
    expect(added(strain(), strain({ value: 1 }))).toEqual([]);
    expect(added(strain({ value: 0 }))).toEqual([]);
  });

  it('goes back to the longer one after an Action', () => {
    const steps = [strain(), strain({ until: 'action' }), strain({ until: 'action' })];
    expect(added(steps)).toEqual([-3]);
    expect(added(steps, end('scene'))).toEqual([-1]);
  });
});
