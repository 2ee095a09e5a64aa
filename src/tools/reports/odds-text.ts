import Fraction from 'fraction.js';
import type { Attempts } from '../../../machines/analysis/odds/attempts.js';
import type { AttunementOdds } from '../../../machines/analysis/odds/attunement.js';
import type { ClashOdds } from '../../../machines/analysis/odds/clash.js';
import type { Costs } from '../../../machines/analysis/odds/costs.js';
import type { DrawOdds } from '../../../machines/analysis/odds/draw.js';
import type { MoveOdds } from '../../../machines/analysis/odds/move.js';
import { counted, signed } from '../../../machines/core/words.js';
import { sizeOf } from '../../../machines/games/mana-deck/cards.js';
import { capped } from '../../../machines/games/moves/rules/handful.js';
import { countsModifier, NO_ROLL } from '../../../machines/games/moves/pack/dice.js';
import { escapeControls } from '../../platform/text/escape-controls.js';
import { chanceText, decimalOf, exactly, percentOf, tableText } from './table-text.js';

const meanText = (mean: string): string => exactly(mean, decimalOf(new Fraction(mean), 2));

function costLines({ costs }: Costs): string[] {
  const lines = costs.map(
    ({ title, best, worst }) => `${title}: ${best}${best === worst ? '' : ` to ${worst}`}`,
  );
  return lines.length > 0 ? lines : ['nothing'];
}

function rollText(odds: MoveOdds): string {
  const { dice, modifier, advantage, disadvantage } = odds;
  if (dice === NO_ROLL) return 'no roll';
  const allowed = capped(odds.cap, modifier);
  const cap = allowed === modifier ? '' : ` (the cap is ${signed(allowed)})`;
  const edge = advantage === disadvantage ? '' : `, with ${advantage ? 'advantage' : 'disadvantage'}`;
  return `${dice}${countsModifier(dice) ? ', at a modifier of' : ''} ${signed(modifier)}${cap}${edge}`;
}

/** Said only where the move's own dice do not tell it. */
function throwLines({ dice, rolls, advantage, disadvantage, outcomes }: MoveOdds): string[] {
  if (rolls === undefined) return [];
  if (advantage !== disadvantage) return [`${advantage ? 'Advantage' : 'Disadvantage'} rolls ${rolls}.`];
  const hasConditions = outcomes.some(({ range, label }) => range !== label);
  return countsModifier(dice) || hasConditions ? [`It rolls ${rolls}.`] : [];
}

export function moveOddsText(odds: MoveOdds): string {
  const { outcomes, curve } = odds;
  const assumes = [...new Set(outcomes.flatMap((outcome) => outcome.assumes))];
  const gains = outcomes.some(({ costs }) => costs.some(({ best }) => best < 0));
  const bands = tableText(
    ['Band', 'Total', 'Chance', 'Cost, best to worst'],
    outcomes.map((it) => [it.name, it.range, chanceText(it.chance), costLines(it)]),
    true,
  );
  const byModifier = tableText(
    ['Modifier', ...outcomes.map(({ range, label, name }) => (range === label ? range : name))],
    curve.map((point) => [
      signed(point.modifier),
      ...outcomes.map(({ id }) => percentOf(point.bands[id] ?? '0')),
    ]),
  );
  return [
    escapeControls(`${odds.name}: ${rollText(odds)}`),
    ...throwLines(odds).map(escapeControls),
    bands,
    ...(gains ? ['- A cost below zero is a gain.'] : []),
    ...assumes.map((line) => escapeControls(`- ${line}`)),
    ...(odds.dice === NO_ROLL ? [] : ['', byModifier]),
  ].join('\n');
}

export function clashText({ win, tie, lose }: ClashOdds): string {
  return tableText(
    ['Result', 'Chance'],
    [
      ['You win', chanceText(win)],
      ['A tie, which the GM breaks', chanceText(tie)],
      ['You lose', chanceText(lose)],
    ],
  );
}

export function attunementText({ results, expected }: AttunementOdds): string {
  const table = tableText(
    ['Successes', 'Essence after', 'Chance', 'This or more'],
    results.map((it) => [
      String(it.successes),
      String(it.pool),
      chanceText(it.chance),
      chanceText(it.atLeast),
    ]),
  );
  return `${table}\nExpected Essence: ${meanText(expected)}`;
}

export function drawText({ deck, cost, cards, chance }: DrawOdds): string {
  return `Chance to pay ${cost} with ${counted(cards, 'card')} from a deck of ${sizeOf(deck)}: ${chanceText(chance)}`;
}

export const attemptsText =
  (goal: string) =>
  ({ name, attempts }: Attempts): string =>
    escapeControls(
      attempts === null
        ? `With this roll, ${name} may never ${goal}.`
        : `Expected attempts at ${name} to ${goal}: ${meanText(attempts)}`,
    );
