import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { maySee } from '../../machines/core/seat.js';
import { choose, declare, enemy, narrate, roll, spell } from '../support/academy.js';
import { allow, combat, hero, intends, reacts, resolve, start, toResolve } from '../support/fight.js';
import { given, seatOf, type Steps } from '../support/given.js';

// Every kind of attack, with every kind of harm, against every kind of defence, in the open and in secret.
// Vic is the target, and Pal stands by. Both have 1 armor, and each attack is worth 5.

const AMOUNT = 5;
const ARMOR = 1;

interface Harm {
  effects: object[];
  /** How much of it a sheet shows. A condition counts 1. */
  on(sheet): number;
  armored?: true;
  condition?: true;
  /** A lasting effect, which only an intent can leave. */
  ongoing?: object;
}

const stock = (type: string, on: Harm['on']): Harm => ({ effects: [{ type, amount: AMOUNT }], on });
const condition = (effect: object, on: Harm['on']): Harm => ({ effects: [effect], on, condition: true });

const HARMS: Record<string, Harm> = {
  damage: { ...stock('damage', ({ wounds }) => wounds), armored: true },
  Wounds: stock('wound', ({ wounds }) => wounds),
  'lost life': stock('lose-life', ({ mage }) => 20 - mage.life),
  'lost Sanity': stock('lose-sanity', ({ sanity }) => 9 - sanity),
  ticks: stock('mark-ticks', ({ manaTrack }) => manaTrack.ticks),
  'a mark': condition(
    { type: 'mark', name: 'Hexed' },
    ({ conditions }) => conditions.filter(({ name }) => name === 'Hexed').length,
  ),
  'a modifier': condition(
    { type: 'ongoing', name: 'Hexed', value: -2 },
    ({ ongoing = [] }) => ongoing.length,
  ),
  'a Forward': condition({ type: 'forward', value: -1 }, ({ forward }) => forward.length),
  'a locked glyph': condition(
    { type: 'lock-glyph', glyph: 'faden' },
    ({ lockedGlyphs = [] }) => lockedGlyphs.length,
  ),
  'a lasting effect': {
    ...condition({}, ({ wounds }) => wounds),
    effects: [],
    ongoing: { name: 'Burning', effects: [{ type: 'wound' }] },
  },
};

interface Attack {
  /** What the foe's sheet needs. */
  sheet?: object;
  declared?: Steps;
  /** What happens before the defence is rolled, and after. */
  before?: Steps;
  after: Steps;
}

const atVic = { targets: ['vic'] };
const foeMove = (move: string, fields = {}) =>
  declare(move, { flow: 'a', character: 'foe', intent: 'blow', ...fields });
const inAttack = (command) => ({ ...command, flow: 'a' });
const CASTER = { roles: ['student', 'caster'], attributes: { finesse: 2, calculation: 2 } };

const ATTACKS: Record<string, (harm: Harm) => Attack | undefined> = {
  'an intent': ({ effects, ongoing }) => ({
    declared: intends('foe', 'blow', 1, { ...atVic, effects, ongoing }),
    after: resolve('blow'),
  }),
  'a slower intent': ({ effects, ongoing }) => ({
    declared: intends('foe', 'blow', 4, { ...atVic, effects, ongoing }),
    after: [resolve('wait'), combat('advance'), resolve('blow')],
  }),
  "a group's intent": ({ effects, ongoing }) => ({
    sheet: { count: 2 },
    declared: intends('foe', 'blow', 1, { targets: ['vic', 'extra'], effects, ongoing }),
    after: resolve('blow'),
  }),
  'a Strike': ({ armored }) =>
    armored && {
      sheet: { roles: ['student'], damage: AMOUNT },
      declared: intends('foe', 'blow', 1, atVic),
      before: foeMove('strike-in-combat'),
      after: [roll(6, 6), choose('evade')].map(inAttack),
    },
  'a spell': ({ effects, ongoing }) => ({
    sheet: CASTER,
    declared: intends('foe', 'blow', 1, { ...atVic, ongoing }),
    before: [
      foeMove('shape-the-matrix', { attribute: 'finesse', declaration: spell() }),
      { type: 'move.check', flow: 'a', stable: true, effects },
    ],
    after: [roll(6, 6), choose('forward')].map(inAttack),
  }),
  'an item': ({ effects, ongoing }) =>
    ongoing
      ? undefined
      : {
          declared: intends('foe', 'blow', 1, atVic),
          sheet: { inventory: [{ name: 'Flask', craft: 'alchemy', effects }] },
          after: { type: 'item.use', character: 'foe', item: 'flask', ...atVic },
        },
  'an Essence spell': ({ effects, ongoing }) =>
    ongoing
      ? undefined
      : {
          declared: intends('foe', 'blow', 1, atVic),
          sheet: {
            essence: { spellcaster: 3, spells: [{ name: 'Hex', type: 'commandAbility', cost: 1, effects }] },
          },
          before: [
            { type: 'essence.start', flow: 'b', warriors: ['foe', 'vic'] },
            { type: 'essence.attune', flow: 'b', character: 'foe', dice: [1, 1, 1, 1, 1, 1] },
          ],
          after: { type: 'essence.cast', flow: 'b', character: 'foe', spell: 'Hex', ...atVic },
        },
  'a Mana spell': ({ effects, ongoing }) =>
    ongoing
      ? undefined
      : {
          declared: intends('foe', 'blow', 1, atVic),
          sheet: { mage: { skill: 1, spellBook: [{ name: 'Shock', cost: '{R}', effects }] } },
          before: [
            { type: 'mana.setPlace', place: 'yard', deck: { R: 3 } },
            { type: 'mana.draw', character: 'foe', cards: ['R'] },
          ],
          after: { type: 'mana.cast', character: 'foe', spell: 'Shock', ...atVic },
        },
};

interface Defence {
  by: 'vic' | 'pal';
  move: string;
  dice: number[];
  then?: Steps;
  /** What the rules let through of 5, whether a condition gets through, and whom it all hits. */
  harm: number;
  condition: boolean;
  hits?: 'pal';
}

const defend = (dice: number[], then: Steps, harm: number, condition: boolean): Defence => ({
  by: 'vic',
  move: 'defend',
  dice,
  then,
  harm,
  condition,
});
const deflect = (dice: number[], then: Steps, harm: number, condition: boolean): Defence => ({
  ...defend(dice, then, harm, condition),
  move: 'deflect-magic',
});

const DEFENCES: Record<string, Defence> = {
  'a Defend that halves': defend([6, 6], choose('halve-damage'), 3, true),
  'a Defend that avoids a condition': defend([6, 6], choose('avoid-condition'), 5, false),
  'a 7-9 Defend': defend([4, 4], [choose('drop-item'), narrate()], 3, true),
  "a 7-9 Defend with the GM's ruling": defend(
    [4, 4],
    [choose('drop-item'), narrate({ details: { damage: 2, avoidsCondition: true } })],
    2,
    false,
  ),
  'a missed Defend': defend([1, 1], narrate(), 5, true),
  "an ally's Defend": { ...defend([6, 6], choose('halve-damage'), 3, true), by: 'pal' },
  'an ally who takes the brunt': {
    ...defend([4, 4], [choose('take-the-brunt'), narrate()], 3, true),
    by: 'pal',
    hits: 'pal',
  },
  'a Deflect': deflect([6, 6], [], 0, false),
  'a 7-9 Deflect': deflect([4, 4], choose('knocked-back'), 0, false),
  'a missed Deflect': deflect([1, 1], narrate(), 5, true),
  "an ally's Deflect": { ...deflect([6, 6], [], 0, false), by: 'pal' },
};

const sheet = {
  roles: ['student', 'caster'],
  attributes: { willpower: 4 },
  armor: ARMOR,
  sanity: 9,
  mage: { skill: 1 },
  grimoire: [spell({ intent: 'Pane', school: 'ward', glyphs: ['wacht'] })],
};

function play(attack: Attack, { by, move, dice, then = [] }: Defence, hidden: boolean) {
  const attribute = move === 'defend' ? { attribute: 'physical' } : {};
  return given(
    [hero('vic', sheet), hero('pal', sheet), hero('extra', sheet), enemy('foe', { ...attack.sheet, hidden })],
    start('vic', 'pal', 'extra', 'foe'),
    [intends('extra', 'wait', 0), attack.declared ?? []],
    toResolve(),
    attack.before ?? [],
    reacts(by, 'guard', { move, ...attribute, targets: ['vic'] }),
    allow('guard'),
    combat('act', { intent: 'guard', moveFlow: 'm', dice, as: by }),
    then,
    attack.after,
  );
}

describe.each(Object.entries(ATTACKS))('%s', (_attack, attackWith) => {
  const pairings = Object.entries(HARMS)
    .filter(([, harm]) => attackWith(harm))
    .flatMap(([name, harm]) => ['open', 'secret'].map((secrecy) => [name, secrecy, harm] as const));

  describe.each(pairings)('that brings %s, in %s', (_harm, secrecy, harm) => {
    it.each(Object.entries(DEFENCES))('meets %s', (_defence, defence) => {
      const story = play(attackWith(harm)!, defence, secrecy === 'secret');
      // A lasting effect first shows at Carry it forward.
      if (harm.ongoing) story.attempt(resolve('wait')).when(combat('advance'));

      const through = harm.condition
        ? Number(defence.condition)
        : Math.max(0, defence.harm - (harm.armored ? ARMOR : 0));
      const { vic, pal } = story.state.characters;
      expect({ vic: harm.on(vic), pal: harm.on(pal) }).toEqual({
        vic: 0,
        pal: 0,
        [defence.hits ?? 'vic']: through,
      });

      const heard = story.log.filter(({ audience }) => maySee(seatOf(defence.by), audience));
      const isMiss = defence.dice[0] === 1;
      expect(heard.filter(({ type }) => type.startsWith('defence.')).map(({ type }) => type)).toEqual(
        isMiss ? [] : ['defence.met'],
      );
      if (secrecy === 'secret')
        expect(JSON.stringify([heard, heard.map(sentenceOf)])).not.toMatch(/foe|blow"/i);
    });
  });
});
