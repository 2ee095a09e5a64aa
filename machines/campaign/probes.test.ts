import { describe, expect, it } from 'vitest';
import { ada, as, bo, cy, declare, enemy, join, pass, roll, shape } from '../../test/support/academy.js';
import { combat, intends, plans, reacts, skirmish, toResolve } from '../../test/support/fight.js';
import { campaign, type Command, given, type Story } from '../../test/support/given.js';

/** All that a player can learn of a command without its being stored. */
const answers = (story: Story, command: Command) => [story.dryRun(command), story.refusalOf(command)];

const lurker = enemy('lurker', { hidden: true, roles: ['student'] });
const lurks = (flow?: string) => declare('force-your-way', { character: 'lurker', flow });
const shove = (flow: string, fields = {}) => as('ada', declare('force-your-way', { flow, ...fields }));

describe('the id of a secret flow', () => {
  it('cannot be asked for, if Tablelog made it', () => {
    const [secret, none] = [given(ada(), lurker, lurks()), given(ada(), lurker)];
    const [id] = Object.keys(secret.state.flows);
    expect(answers(secret, shove(id!))).toEqual(answers(none, shove(id!)));
    none.refuses(shove(id!), 'forbidden');
    secret.when({ type: 'move.withdraw', flow: id });
  });

  describe('that the GM chose', () => {
    const [secret, none] = [given(ada(), lurker, lurks('ambush')), given(ada(), lurker, lurks('other'))];

    it('does not show in a dry run, or in the refusal of a command with another fault', () => {
      expect(secret.dryRun(shove('ambush'))).toEqual(none.dryRun(shove('ambush')));
      for (const fault of [{ target: 'nobody' }, { attribute: 'luck' }, { intent: 'none' }])
        expect(answers(secret, shove('ambush', fault))).toEqual(answers(none, shove('ambush', fault)));
    });

    it("stays that flow's", () => {
      secret.refuses(shove('ambush'), 'not-now', /not free/);
      expect(secret.dryRun({ ...shove('ambush'), as: undefined })).toMatchObject({ accepted: false });
    });
  });

  it('does not show in the odds or the dice of a move in a fight', () => {
    const due = (flow: string) =>
      given(
        skirmish(),
        lurker,
        lurks(flow),
        intends('mira', 'blow', 0, { move: 'strike-in-combat', targets: ['guard'] }),
        toResolve(),
      );
    const [secret, none] = [due('ambush'), due('other')];
    const act = as('mira', combat('act', { intent: 'blow', moveFlow: 'ambush' }));
    expect(none.dryRun(act)).toMatchObject({ rolls: [{ dice: [6, 6] }], odds: expect.anything() });
    expect(secret.dryRun(act)).toEqual(none.dryRun(act));
    expect(answers(secret, { ...act, dice: [7, 7] })).toEqual(answers(none, { ...act, dice: [7, 7] }));
  });
});

describe('the id of a secret intent', () => {
  const council = (intent?: string) =>
    given(
      skirmish({ mira: { combat: { mainIntents: 2 } } }),
      intends('guard', intent!, 0, { secret: true }),
      intends('sol', 'watch', 0, { after: intent && [intent] }),
    );

  it('cannot be asked for, if Tablelog made it', () => {
    const [secret, none] = [council(), council('other')];
    const [id] = Object.keys(secret.state.flows.f!['intents']);
    expect(answers(secret, plans('mira', id!))).toEqual(answers(none, plans('mira', id!)));
  });

  it('does not show in a dry run, or in the refusal of a command with another fault', () => {
    const [secret, none] = [council('ambush'), council('other')];
    const first = { character: 'mira', intent: 'ambush', text: 'Run' };
    const both = (second: object) =>
      as('mira', combat('declare', { intents: [first, { ...first, ...second }] }));
    for (const sound of [
      plans('mira', 'ambush', { after: ['watch'] }),
      both({ intent: 'b', after: ['ambush'] }),
    ]) {
      expect([secret.dryRun(sound), none.dryRun(sound)]).toEqual(
        Array(2).fill({ accepted: true, rolls: [], cost: [] }),
      );
      secret.refuses(sound, 'against-rules', /not free/);
    }
    for (const faulty of [
      plans('mira', 'ambush', { targets: ['nobody'] }),
      both({}),
      both({ intent: 'watch' }),
    ])
      expect(answers(secret, faulty)).toEqual(answers(none, faulty));
    const reaction = reacts('mira', 'ambush');
    expect(secret.when(toResolve()).dryRun(reaction)).toEqual(none.when(toResolve()).dryRun(reaction));
  });
});

describe("a hidden helper's role", () => {
  const helped = (role: string) => given(ada(), bo(), cy({ hidden: true }), shape(), join('cy', role));

  it('is open to those who do not know of them', () => {
    const [secret, none] = [helped('battery'), helped('anchor')];
    expect(secret.actions('bo')).toEqual(none.actions('bo'));
    expect(answers(secret, join('bo', 'battery'))).toEqual(answers(none, join('bo', 'battery')));
    expect(secret.when(join('bo', 'battery')).shownTo('bo')).toBe(
      none.when(join('bo', 'battery')).shownTo('bo'),
    );
    helped('battery').refuses({ ...join('bo', 'battery'), as: undefined }, 'against-rules', /taken/);
  });

  it('is filled by the later one, for as long as they stay', () => {
    const ticks = (count: number) => ({ manaTrack: { ticks: count } });
    helped('battery')
      .when(join('bo', 'battery'), pass(), roll(6, 6))
      .sheet('bo', ticks(1))
      .sheet('cy', ticks(0));
    helped('battery')
      .when(join('bo', 'battery'), { type: 'move.leave', flow: 'm', character: 'bo' }, pass(), roll(6, 6))
      .sheet('cy', ticks(1));
  });
});

describe("a deck's contents", () => {
  const place = (deck: object, dice = 'table') =>
    campaign({ dice }).when(
      { type: 'character.add', id: 'jo', name: 'Jo', mage: { skill: 2 } },
      { type: 'mana.setPlace', place: 'yard', deck },
    );
  const draw = (cards?: string) => ({
    type: 'mana.draw',
    as: 'jo',
    character: 'jo',
    cards: cards && [...cards],
  });
  const decks = [{ R: 5 }, { G: 5 }, { R: 1 }, {}];

  it.each([undefined, 'R', 'RR', 'RG', 'RRR'])('do not show in a dry run with the cards %s', (cards) => {
    const [first, ...others] = decks.map((deck) => place(deck).dryRun(draw(cards)));
    expect(others).toEqual([first, first, first]);
  });

  it.each(['B', 'BB', 'RRR'])('do not show in the words that refuse %s', (cards) => {
    const [first, ...others] = decks.map((deck) => place(deck).refusalOf(draw(cards)));
    expect(first).toMatchObject({ code: 'against-rules' });
    expect(others).toEqual([first, first, first]);
  });
});
