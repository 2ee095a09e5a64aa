import { z } from 'zod';
import { meaningBy } from '../../../core/expression-value.js';
import { diceIn, type Formula, formulaOf, sidesOf } from '../../../core/formula.js';
import { hasDice, partsOf, readAs } from '../../../core/expression-sense.js';
import { type Expression, Slip } from '../../../core/expression.js';
import { LIMITS } from '../../../core/limits.js';
import { own } from '../../../core/records.js';
import { pathsIn } from '../../../core/reference.js';

const MOST_DICE = 30;
export const MOST_SIDES = 100;
/** Of all a formula's dice together, so that its odds are quick to count. */
const MOST_FACES = 1_000;

export const NO_ROLL = 'none';

/** In a move's `dice`, the sum of its attribute and modifiers. It is then not added to them as well. */
export const MODIFIER = 'modifier';

/** Dice by the names that a pack gives them. */
export type NamedDice = Readonly<Record<string, string>>;

const PLAIN_POOL = /^((?:\d*d\d+\+)*\d*d\d+)((?:keep(?:best|worst)|k[hl])\d+)?$/;

/** The first packs had only sums of dice, in which a closing keep is for all of them, and a d66 has 66 sides. */
function asFirstWritten(text: string): string {
  const [, pool, keep = ''] = PLAIN_POOL.exec(text.toLowerCase().replace(/\s/g, '')) ?? [];
  return pool === undefined ? text : `(${pool.replace(/d66(?!\d)/g, 'd(66)')})${keep}`;
}

/** One set of dice with a name, such as a challenge's. */
export function readNamed(name: string, text: string): Expression | Slip {
  const dice = readAs(text, 'amount');
  if (dice instanceof Slip) return dice;
  return dice.kind === 'dice' ? { ...dice, name } : new Slip(0, 'a name is for dice alone, such as "2d10"');
}

/** A roll's dice, with the named ones in the places of their names. */
export function readDice(text: string, named: NamedDice = {}): Expression | Slip {
  const whole = readAs(asFirstWritten(text), 'amount', Object.keys(named));
  if (whole instanceof Slip) return whole;
  const used = new Set<string>();
  let slip: Slip | undefined;
  function withNamed(part: Expression): Expression {
    if (part.kind === 'call') return { ...part, args: part.args.map(withNamed) };
    const written = part.kind === 'word' ? own(named, part.word) : undefined;
    if (part.kind !== 'word' || written === undefined) return part;
    if (used.has(part.word)) slip ??= new Slip(part.at, `the dice "${part.word}" can count only once`);
    used.add(part.word);
    const dice = readNamed(part.word, written);
    return dice instanceof Slip ? part : dice;
  }
  const dice = withNamed(whole);
  return (
    slip ??
    (hasDice(dice) || Object.keys(named).length > 0
      ? dice
      : new Slip(0, 'there are no dice in it, such as "2d6" or "3d6 keep best 2"'))
  );
}

/** Says which dice these are now, or why no roll can throw them. */
export function bindDice(dice: Expression | Slip, valueAt: (path: string) => unknown): Formula | Slip {
  const formula = dice instanceof Slip ? dice : formulaOf(dice, meaningBy(valueAt));
  if (formula instanceof Slip) return formula;
  const sides = sidesOf(formula);
  if (sides.length > MOST_DICE) return new Slip(0, `a move throws at most ${MOST_DICE} dice`);
  if (sides.some((size) => size > MOST_SIDES))
    return new Slip(0, `a move's dice have at most ${MOST_SIDES} sides`);
  return sides.length * Math.max(0, ...sides) > MOST_FACES
    ? new Slip(0, `a move's dice, times the sides of the largest, come to at most ${MOST_FACES}`)
    : formula;
}

/** What is wrong with dice as they are written. Of those that depend on the table, only the form can be judged. */
export function slipInDice(dice: Expression | Slip): Slip | undefined {
  if (dice instanceof Slip) return dice;
  const formula = bindDice(dice, () => 1);
  if (formula instanceof Slip) return formula;
  if (partsOf(dice).some(({ kind }) => kind === 'reference')) return undefined;
  if (sidesOf(formula).length === 0) return new Slip(0, 'it throws no dice');
  if (sidesOf(formula).includes(1)) return new Slip(0, 'a die has at least 2 sides');
  const keepsTooMany = partsOf(dice).some((part) => {
    const [pool] =
      part.kind === 'dice'
        ? [bindDice(part, () => 1)].flatMap((it) => (it instanceof Slip ? [] : diceIn(it)))
        : [];
    const asked = part.kind === 'dice' && !part.keep?.drops ? part.keep?.count : undefined;
    return pool?.keep?.count === 0 || (asked?.kind === 'value' && asked.value !== pool?.keep?.count);
  });
  return keepsTooMany
    ? new Slip(0, 'it must keep at least one of its dice, and no more than it throws')
    : undefined;
}

export const countsModifier = (dice: string): boolean => pathsIn(dice).includes(MODIFIER);

/** Dice, or one of the words that may stand in their place. */
export function diceText(...words: string[]): z.ZodString {
  return z
    .string()
    .max(LIMITS.expression)
    .meta({ examples: [...words, '2d6', 'd6 + d8', '3d6 keep best 2', '($modifier)d6 keep best 1'] });
}

export const EDGE_WORDS = ['keepBest', 'rollTwice'];

export const edgeSchema = z.union([diceText(...EDGE_WORDS), z.int().min(-100).max(100)]);

/** What advantage or disadvantage does: `keepBest`, `rollTwice`, other dice, or a number to add. */
export type Edge = z.output<typeof edgeSchema>;
