import { type Dice, type Fallen, type Formula, keptIn, type Result, worthOf } from './formula.js';
import { isFunction, numberOf, type OperationName, sum } from './expression-operations.js';
import type { Expression } from './expression.js';

const COMPARISONS: OperationName[] = ['==', '!=', '<', '<=', '>', '>='];
const LOOSEST_FIRST = [['or'], ['and'], ['not'], COMPARISONS, ['+', '-'], ['*', '/'], ['negative']];
const NEGATED: Partial<Record<OperationName, string>> = { '+': '-', '-': '+' };

/** A part of a text, and the operator that binds it, if any. */
interface Phrase {
  text: string;
  by?: OperationName;
}

function tightnessOf(name: OperationName | undefined): number {
  const level = LOOSEST_FIRST.findIndex((names) => names.includes(name ?? ''));
  return level < 0 ? Infinity : level;
}

function phraseOf(by: OperationName, parts: readonly Phrase[]): Phrase {
  if (isFunction(by)) return { text: `${by}(${parts.map(({ text }) => text).join(', ')})` };
  const [first = '', second] = parts.map((part, index) => {
    const mustBeTighter = index > 0 || COMPARISONS.includes(by);
    return tightnessOf(part.by) < tightnessOf(by) + Number(mustBeTighter) ? `(${part.text})` : part.text;
  });
  if (second === undefined) return { by, text: by === 'not' ? `not ${first}` : `-${first}` };
  const opposite = /^-\d+$/.test(second) && NEGATED[by];
  return { by, text: opposite ? `${first} ${opposite} ${second.slice(1)}` : `${first} ${by} ${second}` };
}

function written(formula: Formula, diceText: (dice: Dice) => string): Phrase {
  if (formula.kind === 'value') return { text: String(numberOf(formula.value)) };
  if (formula.kind === 'dice') return { text: diceText(formula) };
  return phraseOf(
    formula.name,
    formula.args.map((arg) => written(arg, diceText)),
  );
}

function diceText({ dice, keep, counts }: Dice): string {
  const runs: [count: number, die: string][] = [];
  for (const die of dice.map((it) => (it === 66 ? '(66)' : String(it)))) {
    const last = runs.at(-1);
    if (last?.[1] === die) last[0]++;
    else runs.push([1, die]);
  }
  const pool = runs.map(([count, die]) => `${count}d${die}`).join(' + ') || '0d6';
  const kept = keep ? `k${keep.end === 'best' ? 'h' : 'l'}${keep.count}` : '';
  const counting = counts
    ? ` count ${counts.name} ${counts.target < 0 ? `(${counts.target})` : counts.target}`
    : '';
  return `${runs.length > 1 ? `(${pool})` : pool}${kept}${counting}`;
}

/** A text that reads back as the same formula. */
export const formulaText = (formula: Formula): string => written(formula, diceText).text;

function fallenText(dice: Dice, fallen: readonly Fallen[] = []): string {
  const faces = (isKept: boolean): string =>
    fallen
      .filter((one) => one.isKept === isKept)
      .map(({ value }) => (dice.dice[0] === 'F' && value > 0 ? '+1' : value))
      .join(', ');
  const hits = dice.counts ? `${sum(keptIn(fallen).map(({ value }) => worthOf(dice, value)))} of ` : '';
  return `${hits}[${[faces(true), faces(false) && `dropped ${faces(false)}`].filter(Boolean).join('; ')}]`;
}

/** The formula with the faces in place of its dice: `[6, 4, 3; dropped 1] + 2`. */
export function workingOf(formula: Formula, { fallen }: Pick<Result, 'fallen'>): string {
  return written(formula, (dice) => fallenText(dice, fallen.get(dice))).text;
}

/** An expression that has no dice, with other words for its references. */
export function expressionText(expression: Expression, referenceText: (path: string) => string): string {
  function phrase(part: Expression): Phrase {
    if (part.kind === 'call') return phraseOf(part.name, part.args.map(phrase));
    if (part.kind === 'reference') return { text: referenceText(part.path) };
    if (part.kind !== 'value') return { text: part.kind === 'word' ? part.word : 'dice' };
    return { text: typeof part.value === 'string' ? `"${part.value}"` : String(part.value) };
  }
  return phrase(expression).text;
}
