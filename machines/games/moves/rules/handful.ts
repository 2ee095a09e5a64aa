import {
  type Dice,
  diceIn,
  type Fallen,
  type Formula,
  keptIn,
  pooled,
  type Result,
  resultOf,
  sidesOf,
} from '../../../core/formula.js';
import { type End, type Expression, orSlip, Slip } from '../../../core/expression.js';
import { numberBy, type ValueAt } from '../../../core/expression-value.js';
import { mapValues, own, sortedEntries } from '../../../core/records.js';
import { againstRules, type Refusal } from '../../../core/refusal.js';
import { capitalised } from '../../../core/words.js';
import {
  bindDice,
  countsModifier,
  type Edge,
  EDGE_WORDS,
  MODIFIER,
  type NamedDice,
  readDice,
  readNamed,
} from '../pack/dice.js';

/** What a move says of its roll. */
export interface RollRules {
  dice: string;
  ifNone?: string;
  namedDice?: NamedDice;
  advantage?: Edge;
  disadvantage?: Edge;
  cap?: Cap<number | string>;
}

interface Cap<Bound = number> {
  min?: Bound;
  max?: Bound;
}

/** Which dice count, where advantage or disadvantage throws more than are needed. */
export interface Preference {
  /** For whoever rolls: the best with advantage, and the worst with disadvantage. */
  band: End;
  /** `best` is the highest. */
  total: End;
  /** Of two throws, the bands decide before the totals do. Otherwise they only break a tie. */
  bandFirst: boolean;
}

/** The values of the references in a move's dice and bands, by their paths. */
export type Given = Readonly<Record<string, unknown>>;

/** All that a roll depends on, beside its move and its dice. */
export interface Setting {
  /** What advantage or disadvantage does to it, if it has either. */
  edge?: { does: Edge; keeps: Preference };
  /** The attribute and all the modifiers, once they are capped. */
  modifier: number;
  given: Given;
}

/** The dice of one roll, once advantage has had its say. */
export interface Handful {
  /** Those that give the total. */
  main: Formula;
  /** They are thrown twice, and this says which throw counts. */
  twice?: Preference;
  /** They hold one die more than the move's own, and the die furthest from this end is set aside. */
  extra?: End;
  /** Named dice that are thrown after them, and are no part of the total. */
  beside: Formula[];
  /** What is added to the dice: nothing, where the modifier has counted them. */
  added?: number;
}

/** One more die, where the formula is one pool with at most a number added, and more dice would do what is meant. */
function withExtraDie(formula: Formula, end: End): Formula | undefined {
  if (formula.kind === 'call') {
    const [left, right] = formula.args;
    const isShifted = (formula.name === '+' || formula.name === '-') && left && right?.kind === 'value';
    const pool = isShifted ? withExtraDie(left, end) : undefined;
    return pool && right && { ...formula, args: [pool, right] };
  }
  if (formula.kind !== 'dice' || formula.counts?.name.startsWith('<') || formula.counts?.name.endsWith('=='))
    return undefined;
  const { dice, keep = { count: dice.length, end } } = formula;
  return keep.end === end ? { ...formula, dice: [...dice, ...dice.slice(0, 1)], keep } : undefined;
}

/** The dice to throw, or why they cannot be. */
export function handfulOf(rules: RollRules, { edge, modifier, given }: Setting): Handful | Refusal {
  const { namedDice = {}, ifNone } = rules;
  const bind = (dice: Expression | Slip): Formula => {
    const formula = bindDice(dice, (path) => (path === MODIFIER ? modifier : own(given, path)));
    if (formula instanceof Slip) throw formula;
    return pooled(formula);
  };
  const text = typeof edge?.does === 'string' && !EDGE_WORDS.includes(edge.does) ? edge.does : rules.dice;
  const handful = orSlip((): Handful => {
    const own = bind(readDice(text, namedDice));
    const plain = ifNone !== undefined && sidesOf(own).length === 0 ? bind(readDice(ifNone, namedDice)) : own;
    const counted = diceIn(plain).map(({ name }) => name);
    const beside = sortedEntries(namedDice).flatMap(([name, dice]) =>
      counted.includes(name) ? [] : bind(readNamed(name, dice)),
    );
    const added = [text, ...Object.values(namedDice)].some(countsModifier) ? undefined : modifier;
    if (typeof edge?.does !== 'string' || !EDGE_WORDS.includes(edge.does))
      return { main: plain, beside, added };
    const main = edge.does === 'keepBest' ? withExtraDie(plain, edge.keeps.total) : undefined;
    return main
      ? { main, extra: edge.keeps.total, beside, added }
      : { main: plain, twice: edge.keeps, beside, added };
  });
  return handful instanceof Slip
    ? againstRules(`${capitalised(handful.message)}, and this roll asks for more.`)
    : handful;
}

/** What is thrown, in order. */
export const formulasOf = ({ main, twice, beside }: Handful): Formula[] => [
  main,
  ...(twice ? [main] : []),
  ...beside,
];

export const sidesIn = (handful: Handful): number[] => formulasOf(handful).flatMap(sidesOf);

/** One sum of ordinary dice, whose kept faces say all that there is to say. */
export const isPlain = ({ main, beside }: Handful): boolean =>
  beside.length === 0 &&
  main.kind === 'dice' &&
  !main.counts &&
  !main.name &&
  main.dice.every((die) => typeof die === 'number');

/** A throw as the move reads it. */
export interface Reckoning {
  /** Its faces, without any that advantage or disadvantage has set aside. */
  dice: number[];
  /** The faces that count towards the total, in the order in which they fell. */
  kept: number[];
  /** What the kept dice of each name show. */
  named: Record<string, number[]>;
  total: number;
  /** How the dice of the throw that counts fell. */
  fallen: Map<Dice, Fallen[]>;
}

function withoutExtra(dice: readonly Fallen[], extra: End | undefined): Fallen[] {
  const sign = extra === 'worst' ? 1 : -1;
  const spare = extra && dice.toSorted((a, b) => sign * (a.value - b.value)).at(-1);
  return dice.filter((die) => die !== spare);
}

/** Reads one throw of the main dice, and the named dice after it. */
export function reckon({ main, extra, beside, added = 0 }: Handful, faces: readonly number[]): Reckoning {
  const left = [...faces];
  const take = (formula: Formula): Result => resultOf(formula, left.splice(0, sidesOf(formula).length));
  const { total, fallen } = take(main);
  const named = [fallen, ...beside.map((formula) => take(formula).fallen)]
    .flatMap((all) => [...all])
    .flatMap(([{ name }, dice]) =>
      name === undefined ? [] : [[name, keptIn(dice).map(({ value }) => value)] as const],
    );
  const own = [...fallen.values()].flat();
  return {
    dice: [...withoutExtra(own, extra).flatMap((die) => die.faces), ...faces.slice(sidesOf(main).length)],
    kept: keptIn(own).flatMap((die) => die.faces),
    named: Object.fromEntries(named),
    total: total + added,
    fallen,
  };
}

export function capOf({ cap }: RollRules, valueAt: ValueAt): Cap | undefined {
  return cap && mapValues({ ...cap }, (bound) => numberBy(valueAt, bound));
}

export function capped(cap: Cap | undefined, modifier: number): number {
  return Math.max(cap?.min ?? -Infinity, Math.min(cap?.max ?? Infinity, modifier));
}
