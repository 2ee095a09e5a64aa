import { z } from 'zod';
import { applyEffects, checkSheetEffects } from '../core/apply-effects.js';
import { defineCommand } from '../core/command.js';
import { choiceField, idField, listOf, nameField } from '../core/fields.js';
import { LIMITS } from '../core/limits.js';
import { invalidAt } from '../core/parse.js';
import { againstRules, Refusal } from '../core/refusal.js';
import { GM } from '../core/seat.js';
import { findEach, knownSheets, sheetChoices } from '../core/sheet.js';
import { quoted, sameWords, whatWouldWork } from '../core/words.js';
import { cardField, cardsText, type Colour, less } from './cards.js';
import { type Cost, costOf, findPayment, pays, totalOf } from './cost.js';
import { cardsFieldFor } from './drawing.js';
import { permanentGained, spellCast, spellLearned } from './events.js';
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
  const price = `${spell.name} costs ${spell.cost}${cost.xs > 0 ? ` with X = ${x}` : ''}`;
  const found = findPayment(pool, cost, x);
  if (!found || (named && less(named, pool).length > 0))
    return againstRules(`${price}, and the mana at hand is ${cardsText(pool)}.`);
  if (named)
    return pays(named, cost, x)
      ? named
      : againstRules(
          `${price}, which ${cardsText(named)} does not pay exactly. ${cardsText(found.cards)} would.`,
        );
  return found.only
    ? found.cards
    : againstRules(
        `${price}, which can be paid in several ways. Name the cards in pay, such as ${cardsText(found.cards)}.`,
      );
}

function sourcesOf(mage: Mage, cards: readonly Colour[]): Record<'floating' | 'kept' | 'hand', Colour[]> {
  const notFloating = less(cards, mage.floating);
  const hand = less(notFloating, mage.kept);
  return { floating: less(cards, notFloating), kept: less(notFloating, hand), hand };
}

export const cast = defineMageCommand({
  type: 'mana.cast',
  summary: 'Cast a spell from the book, with fresh cards, kept cards and what permanents have made.',
  fields: {
    spell: nameField,
    pay: listOf(cardField).optional().describe('Needed only when there is more than one way to pay.'),
    x: z.int().min(0).max(LIMITS.number).optional(),
    targets: listOf(idField).optional().describe('Whom its effects land on; by default, the mage.'),
  },
  deed(table, { id: character, name, mage }, { targets = [character], ...command }) {
    const spell = mage.spellBook.find((known) => sameWords(known.name, command.spell));
    const book = mage.spellBook.map((known) => known.name);
    if (!spell)
      return againstRules(
        `${quoted(command.spell)} is not in ${name}'s spell book. ${whatWouldWork(command.spell, book)}`,
      );
    const hit = findEach(table, targets);
    const cost = costOf(spell.cost);
    const x = hit instanceof Refusal ? hit : chosenX(cost, command);
    if (x instanceof Refusal) return x;
    const cards = payment(mage, spell, x, command.pay);
    if (cards instanceof Refusal) return cards;
    if (spell.permanent && mage.permanents.length >= LIMITS.list)
      return againstRules(`A mage controls at most ${LIMITS.list} permanents.`);

    table.record(spellCast, {
      character,
      spell: spell.name,
      x: cost.xs > 0 ? x : undefined,
      ...sourcesOf(mage, cards),
    });
    const { sacrificeFor, tapFor, effects = [] } = spell;
    const permanent = {
      id: permanentId(mage.permanents, spell.name),
      name: spell.name,
      sacrificeFor,
      tapFor,
    };
    if (spell.permanent) table.record(permanentGained, { character, permanent });
    applyEffects(table, effects, {
      reason: spell.name,
      to: targets,
      scope: () => ({ actor: character, target: targets }),
    });
    return undefined;
  },
  propose: (moment, { mage }) =>
    mage.spellBook.map(({ name, cost: written }) => {
      const cost = costOf(written);
      const pool = manaAtHand(mage);
      const mostX = cost.xs > 0 ? Math.floor((pool.length - totalOf(cost)) / cost.xs) : undefined;
      return {
        title: `cast ${name} ${written}`,
        fixed: { spell: name },
        examples: [
          { pay: findPayment(pool, cost, mostX ?? 0)?.cards ?? [], ...(mostX !== undefined && { x: mostX }) },
        ],
        narrow: () => ({
          pay: (pool.length > 0 ? cardsFieldFor(pool) : z.array(z.string()).max(0)).optional(),
          x: mostX === undefined ? undefined : z.int().min(0).max(mostX),
          targets: listOf(choiceField(sheetChoices(knownSheets(moment)))).optional(),
        }),
      };
    }),
});

export const learn = defineCommand({
  type: 'mana.learn',
  summary: "Add a spell to a mage's book. The starting limit no longer applies.",
  by: 'gm',
  fields: { character: idField, spell: spellField },
  decide(table, { character, spell: typed }) {
    const sheet = findMage(table, character);
    if (sheet instanceof Refusal) return sheet;
    const spell = readSpell(typed, ['spell']);
    if (spell instanceof Refusal) return spell;
    const scope = { actor: character, target: undefined };
    const refusal = checkSpell(sheet.mage.spellBook, spell, ['spell'], {
      checkEffects: (effects, path) => checkSheetEffects(table, effects, { path, scope: () => scope }),
    });
    if (!refusal) table.record(spellLearned, { character, spell });
    return refusal;
  },
  propose: (moment) =>
    ownMages(moment).map(({ id, name, mage }) => ({
      for: GM,
      title: `Add a spell to ${name}'s book`,
      fixed: { character: id },
      examples: [{ spell: { name: `Spark ${mage.spellBook.length + 1}`, cost: '{R}' } }],
    })),
});
