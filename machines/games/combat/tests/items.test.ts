import { describe, expect, it } from 'vitest';
import { as, enemy } from '../../../../test/support/academy.js';
import { combat, hero, intends, start, toResolve } from '../../../../test/support/fight.js';
import { given, type Story } from '../../../../test/support/given.js';

const damage = (amount: number) => [{ type: 'damage', amount }];
const inventory = [
  { name: 'Bomb', craft: 'alchemy', effects: damage(3) },
  { name: 'Net', effects: [{ type: 'mark', name: 'Pinned' }] },
  { name: 'Dust', effects: [{ type: 'forward', value: -1 }] },
  { name: 'Charm', effects: [{ type: 'forward' }] },
  { name: 'Acid' },
];
const use = (item: string, fields = {}) =>
  as('kael', { type: 'item.use', character: 'kael', item, ...fields });
const council = () =>
  given(hero('kael', { inventory }), enemy('imp'), enemy('orc'), start('kael', 'imp', 'orc'));
const turn = (fields = {}) => council().when(intends('kael', 'throw', 1, fields), toResolve());
const offers = (story: Story) =>
  story.actions('kael', { detail: 'needs' }).filter(({ type }) => type === 'item.use');

describe("an item on its user's turn", () => {
  it('is the first action if the intent names it, and is aimed as the intent is', () => {
    for (const name of ['Bomb', 'Net', 'Acid']) {
      const story = turn({ text: `Throw the ${name.toLowerCase()}`, targets: ['orc'] });
      expect(story.actions('kael')[0]).toMatchObject({
        title: `kael: use ${name} on The orc`,
        primary: true,
      });
    }
  });

  it('is what the table waits for, if the intent names it and it has effects', () => {
    const waits = (text: string) =>
      council()
        .seat('kael')
        .when(intends('kael', 'throw', 1, { text, targets: ['orc'] }), toResolve())
        .waiting()
        .map((wait) => `${wait.for} ${wait.type}`);
    expect(waits('Throw the bomb!')).toEqual(['kael item.use']);
    expect(waits('Net him')).toEqual(['kael item.use']);
    for (const text of ['Throw the acid', 'Smash the cabinet', 'Wave the charm'])
      expect(waits(text)).toEqual(['gm combat.resolve']);
  });

  it.each([undefined, 'kael'])('answers that wait when the GM or its player presses it: %s', (seat) => {
    const story = council()
      .seat('kael')
      .when(intends('kael', 'throw', 1, { text: 'Throw the net', targets: ['orc'] }), toResolve());
    const [first] = story.actions(seat, { waiting: true, detail: true, character: 'kael' });
    story
      .when({ ...first!.example, type: first!.type, as: seat })
      .sheet('orc', { conditions: [{ name: 'Pinned' }] })
      .logs('combat.resolved', { outcome: 'done' });
  });

  it("falls on the intent's targets if it names none", () => {
    turn({ targets: ['orc'] })
      .when(use('bomb'))
      .expect({ characters: { kael: { wounds: 0 }, imp: { wounds: 0 }, orc: { wounds: 3 } } })
      .logs('combat.resolved', { outcome: 'done' });
  });

  it("lands once, with the GM's effects in place of its own", () => {
    turn({ targets: ['orc'], effects: damage(4) })
      .when(use('bomb'))
      .sheet('orc', { wounds: 4 });
  });

  it('does not reach a target who has left', () => {
    turn({ targets: ['orc'] })
      .when(combat('remove', { character: 'orc' }), use('bomb'))
      .sheet('orc', { wounds: 0 });
  });
});

describe('an item out of turn', () => {
  it.each(['net', 'dust', 'acid'])('cannot be used on a foe: %s', (item) => {
    council().refuses(use(item, { targets: ['orc'] }), 'not-now', /takes kael's turn/);
  });

  it('is free if it is for a friend', () => {
    council()
      .when(use('charm'))
      .sheet('kael', { forward: [{ value: 1 }] });
  });
});

it('aims a penalty at a foe, asks whom a mark is for, and leaves a bonus with its user', () => {
  const story = given(hero('kael', { inventory }), enemy('imp'));
  const asked = offers(story).map(({ title, needs }) => {
    const { optional, value } = needs!.find(({ path }) => path === 'targets')!;
    return [title, !!optional, value];
  });
  expect(asked.slice(1, 4)).toEqual([
    ['kael: use Net', false, undefined],
    ['kael: use Dust on The imp', false, ['imp']],
    ['kael: use Charm', true, undefined],
  ]);
});
