import { quoted } from './words.js';
import { OPERATIONS } from './expression-operations.js';
import { type Expression, readExpression, Slip } from './expression.js';

function childrenOf(expression: Expression): Expression[] {
  if (expression.kind === 'call') return expression.args;
  if (expression.kind !== 'dice') return [];
  const { count, die, keep, counts } = expression;
  return [count, die, keep?.count, counts?.target].filter((part) => typeof part === 'object');
}

/** The expression and all that is inside it, from left to right. */
export function partsOf(expression: Expression): Expression[] {
  return [expression, ...childrenOf(expression).flatMap(partsOf)];
}

export const hasDice = (expression: Expression): boolean =>
  partsOf(expression).some(({ kind }) => kind === 'dice');

export const isEquality = (part: Expression): part is Extract<Expression, { kind: 'call' }> =>
  part.kind === 'call' && (part.name === '==' || part.name === '!=');

/** What a bare word or a quoted text says. */
export function wordOf(part: Expression): string | undefined {
  if (part.kind === 'word') return part.word;
  return part.kind === 'value' && typeof part.value === 'string' ? part.value : undefined;
}

/** An amount is a number that may have dice in it. */
export type Wanted = 'number' | 'amount' | 'condition';

function slipIn(whole: Expression, wanted: Wanted, names: readonly string[]): Slip | undefined {
  const parts = partsOf(whole);
  const compared = new Set(
    parts
      .filter(isEquality)
      .flatMap(({ args }) => (args.some(({ kind }) => kind === 'reference') ? args : [])),
  );
  for (const part of parts) {
    const word = compared.has(part) ? undefined : wordOf(part);
    if (word !== undefined && !(part.kind === 'word' && names.includes(word)))
      return new Slip(part.at, `${quoted(word)} is not a number, dice or a reference, which starts with $`);
    if (part.kind !== 'dice') continue;
    if (wanted !== 'amount') return new Slip(part.at, 'no dice are thrown here');
    const rolled = childrenOf(part).find(
      (inner) => (part.die !== undefined || inner !== part.count) && hasDice(inner),
    );
    if (rolled)
      return new Slip(rolled.at, 'which dice are thrown, and how they are read, cannot be rolled for');
  }
  const isTest = whole.kind === 'call' && OPERATIONS[whole.name].gives === 'truth';
  return isTest && wanted === 'amount' && hasDice(whole)
    ? new Slip(whole.at, 'dice give a total here; to count successes, write "5d10 count >= 8"')
    : undefined;
}

/** An expression that makes sense in its place. `names` are the bare words that mean something there. */
export function readAs(text: string, wanted: Wanted, names: readonly string[] = []): Expression | Slip {
  const expression = readExpression(text);
  return expression instanceof Slip ? expression : (slipIn(expression, wanted, names) ?? expression);
}
