import { z } from 'zod';
import { aimOf } from '../../common/aim.js';
import { blowsAt, outlookOf } from '../../common/attack.js';
import { landSpell } from '../../common/hit.js';
import { glimpseDeed } from '../../common/veiled-deed.js';
import { checkSheetEffects } from '../../core/apply-effects.js';
import { defineCommand } from '../../core/command.js';
import { idField, listOf, nameField, OFTEN } from '../../core/fields.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt } from '../../core/parse.js';
import { doing, recording } from '../../core/plan.js';
import { againstRules, Refusal } from '../../core/refusal.js';
import { refuseSheet } from '../../core/room.js';
import { GM } from '../../core/seat.js';
import { findEach, knownSheets } from '../../core/sheet.js';
import { findNamed, quoted, whatWouldWork } from '../../core/words.js';
import { cardField, cardsText, type Colour, less } from './cards.js';
import { type Cost, costInWords, costOf, findPayment, pays, totalOf } from './cost.js';
import { cardsFieldFor } from './drawing.js';
import { permanentGained, spellCast, spellLearned } from './events.js';
import { MANA_GROUP } from './flow.js';
import { checkSpell, findMage, type Mage, manaAtHand, ownMages, permanentId } from './mage.js';
import { defineMageCommand } from './mage-command.js';
import { readSpell, type Spell, spellField } from './spell.js';

/** X is as the caster says, or else what their payment leaves for it. */
function chosenX(cost: Cost, { x, pay }: { x?: number; pay?: Colour[] }): number | Refusal {
  if (cost.xs === 0) return x === undefined ? 0 : againstRules('This spell has no X. Leave out x.');
  if (x !== undefined) return x;
  return pay
    ? Math.max(0, Math.floor((pay.length - totalOf(cost)) / cost.xs))
    : invalidAt(['x'], 'is missing; choose X, or name the cards in pay');
}

function payment(mage: Mage, spell: Spell, x: number, named: Colour[] | undefined): Colour[] | Refusal {
  const cost = costOf(spell.cost);
  const pool = manaAtHand(mage);
  const price = `${spell.name} costs ${costInWords(spell.cost)}${cost.xs > 0 ? ` with X = ${x}` : ''}`;
  const found = findPayment(pool, cost, x);
  if (!found || (named && less(named, pool).length > 0))
    return againstRules(`${price}, and there is ${cardsText(pool)} at hand.`);
  if (named)
    return pays(named, cost, x)
      ? named
      : againstRules(
          `pay: ${price}, which ${cardsText(named)} does not pay exactly. ${cardsText(found.cards)} would.`,
        );
  return found.only
    ? found.cards
    : againstRules(
        `pay: ${price}, which can be paid in several ways. Choose the cards, such as ${cardsText(found.cards)}.`,
      );
}

function sourcesOf(mage: Mage, cards: readonly Colour[]): Record<'floating' | 'kept' | 'hand', Colour[]> {
  const notFloating = less(cards, mage.floating);
  const hand = less(notFloating, mage.kept);
  return { floating: less(cards, notFloating), kept: less(notFloating, hand), hand };
}

/** With `due`, the mage has to choose that many cards. */
function payFieldFor(pool: readonly Colour[], due: number | undefined): z.ZodType {
  if (due !== undefined)
    return cardsFieldFor(pool).length(due).describe('There is more than one way to pay.');
  return (pool.length > 0 ? cardsFieldFor(pool) : z.array(z.string()).max(0))
    .optional()
    .describe('Leave empty, and it pays by itself if there is only one way.');
}

export const cast = defineMageCommand({
  type: 'mana.cast',
  summary: 'Cast a spell from the book, with fresh cards, kept cards and what permanents have made.',
  fields: {
    spell: nameField,
    pay: listOf(cardField)
      .optional()
      .describe('Needed only when there is more than one way to pay.')
      .meta({ title: 'Pay with', ...OFTEN }),
    x: z.int().min(0).max(LIMITS.number).optional().meta(OFTEN),
    targets: listOf(idField)
      .optional()
      .describe('Whom its effects land on; by default, the mage.')
      .meta(OFTEN),
  },
  check(moment, sheet, { targets = [sheet.id], ...command }) {
    const { id: character, name, mage } = sheet;
    const spell = findNamed(mage.spellBook, command.spell);
    const book = mage.spellBook.map((known) => known.name);
    if (!spell)
      return againstRules(
        `${quoted(command.spell)} is not in ${name}'s spell book. ${whatWouldWork(command.spell, book)}`,
      );
    const hit = findEach(moment, targets);
    const cost = costOf(spell.cost);
    const x = hit instanceof Refusal ? hit : chosenX(cost, command);
    if (x instanceof Refusal) return x;
    const cards = payment(mage, spell, x, command.pay);
    if (cards instanceof Refusal) return cards;
    if (spell.permanent && mage.permanents.length >= LIMITS.list)
      return againstRules(`A mage controls at most ${LIMITS.list} permanents.`);

    return doing((table) => {
      table.record(spellCast, {
        character,
        spell: spell.name,
        x: cost.xs > 0 ? x : undefined,
        ...sourcesOf(mage, cards),
      });
      glimpseDeed(table, sheet, 'spell');
      const { sacrificeFor, tapFor, effects = [] } = spell;
      const permanent = {
        id: permanentId(mage.permanents, spell.name),
        name: spell.name,
        sacrificeFor,
        tapFor,
      };
      const attack = { name: spell.name, source: character, blows: blowsAt(targets, character), effects };
      if (spell.permanent && !outlookOf(table, attack).stopped)
        table.record(permanentGained, { character, permanent });
      landSpell(table, attack);
    });
  },
  propose: (moment, sheet) =>
    sheet.mage.spellBook.map(({ name, cost: written, effects }) => {
      const { mage } = sheet;
      const aim = aimOf(moment, { user: sheet, effects, among: knownSheets(moment) });
      const cost = costOf(written);
      const pool = manaAtHand(mage);
      const mostX = cost.xs > 0 ? Math.floor((pool.length - totalOf(cost)) / cost.xs) : undefined;
      const found = findPayment(pool, cost, mostX ?? 0);
      return {
        title: `cast ${name}${aim.on}, for ${costInWords(written)}`,
        fixed: { spell: name },
        sense: aim.sense,
        suggested: mage.hand.length > 0,
        examples: [{ pay: found?.cards ?? [], ...(mostX !== undefined && { x: mostX }), ...aim.example }],
        // Cards that were suggested for one X would not pay for another.
        suggests: ['x', ...(found?.only ? [] : ['pay']), ...aim.suggests],
        narrow: () => ({
          pay: payFieldFor(pool, mostX === undefined && !found?.only ? found?.cards.length : undefined),
          x: mostX === undefined ? undefined : z.int().min(0).max(mostX),
          targets: aim.field(),
        }),
      };
    }),
});

export const learn = defineCommand({
  type: 'mana.learn',
  summary: "Add a spell to a mage's book. The starting limit no longer applies.",
  by: 'gm',
  group: MANA_GROUP,
  fields: { character: idField, spell: spellField },
  check(moment, { character, spell: typed }) {
    const sheet = findMage(moment, character);
    if (sheet instanceof Refusal) return sheet;
    const spell = readSpell(typed, ['spell']);
    if (spell instanceof Refusal) return spell;
    const scope = { actor: character, target: undefined };
    const refusal = checkSpell(sheet.mage.spellBook, spell, ['spell'], {
      checkEffects: (effects, path) => checkSheetEffects(moment, effects, { path, scope: () => scope }),
    });
    const learned = { ...sheet, mage: { ...sheet.mage, spellBook: [...sheet.mage.spellBook, spell] } };
    return refusal ?? refuseSheet(moment.state, learned) ?? recording(spellLearned, { character, spell });
  },
  propose: (moment) =>
    ownMages(moment).map(({ id, name, mage }) => ({
      for: GM,
      title: `Add a spell to ${name}'s book`,
      fixed: { character: id },
      examples: [{ spell: { name: `Spark ${mage.spellBook.length + 1}`, cost: '{R}' } }],
    })),
});
