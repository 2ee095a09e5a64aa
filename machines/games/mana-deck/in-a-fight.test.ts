import { describe, expect, it } from 'vitest';
import { ada, choose, declare, enemy, roll, spell } from '../../../test/support/academy.js';
import { advance, combat, start, toResolve } from '../../../test/support/fight.js';
import { type Command, given } from '../../../test/support/given.js';

const mana = (verb: string, fields = {}): Command => ({ type: `mana.${verb}`, character: 'jo', ...fields });
const draw = mana('draw');
const tap = mana('tap', { permanent: 'Elf' });
const elf = { name: 'Elf', tapFor: '{R}' };
const fight = start('ada', 'jo');
const yard = (mage = {}) =>
  given(
    ada({ roles: ['student'], grimoire: [spell({ school: 'ward', glyphs: ['wacht'] })], mage: { skill: 1 } }),
    enemy('jo', { mage: { skill: 3, ...mage } }),
    { type: 'mana.setPlace', place: 'yard', deck: { R: 20 } },
  );

describe('once a round, Carry it forward included,', () => {
  it.each([
    ['a mage draws', draw, 'not-now'],
    ['a permanent makes its mana', tap, 'against-rules'],
  ] as const)('%s', (_what, command, code) => {
    for (const opening of [
      [fight, command],
      [command, fight],
    ])
      yard({ permanents: [elf] })
        .when(opening, toResolve())
        .expect({ 'flows.f': { step: 'carryForward', round: 1 } })
        .refuses(command, code, /this round/)
        .when(advance(), command);
  });

  it('each of two like permanents makes its mana', () => {
    yard({ permanents: [elf, elf] })
      .when(fight, tap, toResolve(), tap)
      .refuses(tap, 'against-rules');
  });

  it("a first draw that comes so late is kept as the next round's", () => {
    yard()
      .when(fight, toResolve(), draw, advance())
      .sheet('jo', { mage: { hand: ['R', 'R', 'R'] } })
      .refuses(draw, 'not-now');
  });

  it('until the fight is over', () => {
    yard().when(fight, draw, toResolve(), combat('end'), draw).when({ type: 'mana.endRound' }, fight, draw);
  });
});

describe('a spell at a defender', () => {
  const effects = [
    { type: 'lose-life', amount: 5 },
    { type: 'gain-life', amount: 2, to: '$actor' },
  ];
  const armed = () =>
    yard({ spellBook: [{ name: 'Leech', cost: '{R}', permanent: true, effects }] }).when(fight, draw);
  const leech = mana('cast', { spell: 'Leech', targets: ['ada'] });

  it('takes half the life, rounded up, after a Defend, which meets only one spell', () => {
    armed()
      .when(declare('defend', { attribute: 'mental' }), roll(6, 6), choose('halve-damage'), leech)
      .expect({ 'characters.ada.mage.life': 17, 'characters.jo.mage': { life: 22, permanents: [{}] } })
      .when(leech)
      .expect({ 'characters.ada.mage.life': 12 });
  });

  it('is paid for, and gains its caster neither life nor a permanent, if it is deflected', () => {
    armed()
      .when(declare('deflect-magic'), roll(6, 6), leech)
      .expect({
        'characters.ada.mage.life': 20,
        'characters.jo.mage': { life: 20, permanents: [], hand: ['R', 'R'] },
      });
  });
});

describe('a spell from the book', () => {
  const spellBook = [
    { name: 'Shock', cost: '{R}', effects: [{ type: 'damage', amount: 2 }] },
    { name: 'Zap', cost: '{R}' },
  ];
  const ready = () => yard({ spellBook }).when(fight, draw);

  it('is offered at a foe if it does harm', () => {
    const offer = ready()
      .actions('jo', { detail: 'needs' })
      .find(({ title }) => title.includes('Shock'))!;
    expect(offer.title).toContain('on Ada');
    expect(offer.needs!.find(({ path }) => path === 'targets')).toMatchObject({ value: ['ada'] });
  });

  it('has the GM asked what it does, if it has no effects and is at someone else', () => {
    ready()
      .when(mana('cast', { spell: 'Zap' }))
      .logs('attack.unruled')
      .when(mana('cast', { spell: 'Zap', targets: ['ada'] }))
      .logs('attack.unruled', { name: 'Zap', targets: ['ada'] });
  });
});
