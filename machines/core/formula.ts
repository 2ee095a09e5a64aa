import { LIMITS } from './limits.js';
import { isSet, numberOf, OPERATIONS, type OperationName, sum } from './expression-operations.js';
import { type DiceTerm, type End, type Expression, type OddDie, orSlip, Slip } from './expression.js';

export type Die = number | OddDie;

export interface Keep {
  count: number;
  end: End;
}

/** Dice that are thrown together, and how they are read. */
export interface Dice {
  kind: 'dice';
  dice: Die[];
  keep?: Keep;
  /** Each die that compares so with the target counts 1, and the others nothing. */
  counts?: { name: OperationName; target: number };
  name?: string;
}

/** An expression in which all is worked out but the dice. */
export type Formula =
  { kind: 'value'; value: unknown } | { kind: 'call'; name: OperationName; args: Formula[] } | Dice;

/** What the names in an expression stand for. It may throw a slip for one that it does not know. */
export type Meaning = (name: Extract<Expression, { kind: 'word' | 'reference' }>) => unknown;

const TOO_MANY = `one roll throws at most ${LIMITS.dice} dice`;

const isLoose = (formula: Formula | undefined): formula is Dice =>
  formula?.kind === 'dice' &&
  !(formula.keep ?? formula.counts ?? formula.name) &&
  formula.dice.every((die) => typeof die === 'number');

/** The same formula, in which ordinary dice that are added to each other are one pool. */
export function pooled(formula: Formula): Formula {
  if (formula.kind !== 'call') return formula;
  const args = formula.args.map(pooled);
  const [left, right] = args;
  return formula.name === '+' && isLoose(left) && isLoose(right)
    ? { kind: 'dice', dice: [...left.dice, ...right.dice] }
    : { ...formula, args };
}

function boundDice(term: DiceTerm & { at: number }, meaning: Meaning): Dice {
  const amount = (part: Expression): number => {
    const formula = bound(part, meaning);
    if (formula.kind === 'value') return numberOf(formula.value);
    throw new Slip(part.at, 'which dice are thrown, and how they are read, cannot be rolled for');
  };
  function thrown(): Die[] {
    if (term.die === undefined) {
      const pool = pooled(bound(term.count, meaning));
      if (isLoose(pool)) return pool.dice;
      throw new Slip(term.at, 'only a sum of plain dice can be kept from or counted');
    }
    const count = amount(term.count);
    const die = typeof term.die === 'string' ? term.die : amount(term.die);
    if (count > LIMITS.dice) throw new Slip(term.at, TOO_MANY);
    if (Number(die) > LIMITS.number) throw new Slip(term.at, `a die has at most ${LIMITS.number} sides`);
    // A die that a sheet never set is no die.
    return Array.from({ length: Number(die) <= 0 ? 0 : count }, () => die);
  }
  const [dice, { keep, counts, name }] = [thrown(), term];
  const named = keep ? Math.max(0, Math.min(amount(keep.count), dice.length)) : 0;
  return {
    ...{ kind: 'dice', dice, name },
    keep: keep && { end: keep.end, count: keep.drops ? dice.length - named : named },
    counts: counts && { name: counts.name, target: amount(counts.target) },
  };
}

function bound(expression: Expression, meaning: Meaning): Formula {
  if (expression.kind === 'value') return expression;
  if (expression.kind === 'dice') return boundDice(expression, meaning);
  if (expression.kind !== 'call') return { kind: 'value', value: meaning(expression) };
  const { name } = expression;
  const args = expression.args.map((arg) => bound(arg, meaning));
  const [test, then, otherwise] = args;
  // The dice of the way that is not taken are not thrown.
  if (name === 'if' && test?.kind === 'value' && then && otherwise)
    return isSet(test.value) ? then : otherwise;
  const values = args.flatMap((arg) => (arg.kind === 'value' ? [arg.value] : []));
  return values.length === args.length
    ? { kind: 'value', value: OPERATIONS[name].apply(values) }
    : { kind: 'call', name, args };
}

/** Fills in the names, so that it is known which dice will be thrown before any falls. */
export function formulaOf(expression: Expression, meaning: Meaning): Formula | Slip {
  const formula = orSlip(() => bound(expression, meaning));
  return formula instanceof Slip || sidesOf(formula).length <= LIMITS.dice ? formula : new Slip(0, TOO_MANY);
}

export function diceIn(formula: Formula): Dice[] {
  if (formula.kind === 'value') return [];
  return formula.kind === 'dice' ? [formula] : formula.args.flatMap(diceIn);
}

export const sidesOfDie = (die: Die): number[] => (die === 'F' ? [3] : die === '66' ? [6, 6] : [die]);

/** The sides of each die that is thrown, from left to right. */
export function sidesOf(formula: Formula): number[] {
  return diceIn(formula).flatMap(({ dice }) => dice.flatMap(sidesOfDie));
}

/** What a die reads, given its faces. */
export function readingOf(die: Die, [first = 0, second = 0]: readonly number[]): number {
  return die === '66' ? 10 * first + second : die === 'F' ? first - 2 : first;
}

/** What a kept die adds to the total. */
export function worthOf({ counts }: Dice, value: number): number {
  return counts ? numberOf(OPERATIONS[counts.name].apply([value, counts.target])) : value;
}

/** One die as it is read, and the faces that it took. */
export interface Fallen {
  value: number;
  faces: number[];
  isKept: boolean;
}

/** Takes the faces of these dice from the front of a list. Of two that are equal, the later is dropped. */
function fall({ dice, keep }: Dice, faces: number[]): Fallen[] {
  const fallen = dice.map((die) => {
    const own = faces.splice(0, sidesOfDie(die).length);
    return { faces: own, value: readingOf(die, own), isKept: true };
  });
  if (!keep) return fallen;
  const sign = keep.end === 'worst' ? 1 : -1;
  for (const die of fallen.toSorted((a, b) => sign * (a.value - b.value)).slice(keep.count))
    die.isKept = false;
  return fallen;
}

/** How a formula's dice fell, and what it comes to. */
export interface Result {
  fallen: Map<Dice, Fallen[]>;
  total: number;
}

export const keptIn = (fallen: readonly Fallen[] = []): Fallen[] => fallen.filter(({ isKept }) => isKept);

/** Deals the faces out to the formula's dice, from left to right. Any that are left over are not its own. */
export function resultOf(formula: Formula, faces: readonly number[]): Result {
  const [left, fallen] = [[...faces], new Map<Dice, Fallen[]>()];
  const valueOf = (part: Formula): unknown => {
    if (part.kind === 'value') return part.value;
    if (part.kind === 'call') return OPERATIONS[part.name].apply(part.args.map(valueOf));
    fallen.set(part, fall(part, left));
    return sum(keptIn(fallen.get(part)).map(({ value }) => worthOf(part, value)));
  };
  return { total: numberOf(valueOf(formula)), fallen };
}

/** No value of the formula is further from 0 than this. */
export function reachOf(formula: Formula): number {
  if (formula.kind === 'value') return Math.abs(numberOf(formula.value));
  if (formula.kind === 'dice') return sum(formula.dice.map((die) => (die === 'F' ? 1 : Number(die))));
  const reaches = formula.args.map((arg) => Math.max(1, reachOf(arg)));
  return formula.name === '*' ? reaches.reduce((a, b) => a * b) : sum(reaches);
}
