import type { z } from 'zod';
import type { Reading } from './game.js';
import { invalidAt, parse, type Path } from './parse.js';
import { fill, type Scope } from './reference.js';
import { firstRefusal, type Refusal, type Verdict } from './refusal.js';
import { faultIn, formulaIn } from './expression-value.js';
import { resultOf, sidesOf } from './formula.js';
import { isSet, numberOf } from './expression-operations.js';
import { fillSlots, type Spot, spotsIn } from './expression-slots.js';
import { Slip } from './expression.js';

/** An effect or a named condition. */
export interface Taker<Args> {
  fields: z.ZodType<Args>;
  /** The numbers that are not 0 when the table leaves them out, since something else then stands in for them. */
  fallsBack?(written: Readonly<Record<string, unknown>>): readonly string[];
}

/** An amount that works out at less than nothing is nothing. */
export const atLeast = ({ least }: Spot, amount: number): number =>
  least <= 0 ? Math.max(least, amount) : amount;

interface Options {
  path: Path;
  /** The one character whose secrets may go into the words. */
  privy?: unknown;
}

/** Works out and checks what an effect or a condition is given. Dice that are yet to be thrown show their highest faces. */
export function readArguments<Args>(
  reading: Reading,
  taker: Taker<Args>,
  written: Readonly<Record<string, unknown>>,
  scope: Scope,
  { path, privy = scope.actor }: Options,
): Args | Refusal {
  let refusal: Verdict;
  function expression(spot: Spot): unknown {
    const formula = formulaIn(reading, spot.text, scope, spot.wanted);
    if (formula instanceof Slip) return (refusal ??= invalidAt([...path, ...spot.path], formula.message));
    if (formula.kind !== 'value') return atLeast(spot, resultOf(formula, sidesOf(formula)).total);
    const { value } = formula;
    if (spot.wanted === 'condition') return value === undefined ? undefined : isSet(value);
    const [key, inner] = spot.path;
    const staysOut =
      value === undefined &&
      (spot.least > 0 || inner !== undefined || taker.fallsBack?.(written).includes(String(key)));
    // A text is no number, and the schema says so.
    return staysOut || typeof value === 'string' ? value : atLeast(spot, numberOf(value));
  }
  const given = fillSlots(taker.fields, written, {
    expression,
    // Effects that it puts on a sheet keep their references until their own time comes.
    other: (it, [key, index]) =>
      key === 'effects' && index !== undefined ? it : fill(reading, it, scope, privy),
  });
  return refusal ?? parse(taker.fields, given, path);
}

/** Checks the expressions among them, where they come with a command. */
export function refuseFaulty(
  reading: Reading,
  fields: z.ZodType,
  written: object,
  scope: Scope,
  path: Path,
): Verdict {
  return firstRefusal(spotsIn(fields, written), ({ text, wanted, path: inner }) => {
    const fault = faultIn(reading, text, scope, wanted);
    const kind = wanted === 'amount' ? 'a whole number' : 'true or false';
    return fault === undefined
      ? undefined
      : invalidAt([...path, ...inner], `must be ${kind}, or an expression: ${fault}`);
  });
}
