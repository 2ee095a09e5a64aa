import {
  type Dice,
  diceIn,
  type Fallen,
  type Formula,
  keptIn,
  pooled,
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

export interface Edges {
  advantage: boolean;
  disadvantage: boolean;
}

/** The values of the references in a move's dice and bands, by their paths. */
export type Given = Readonly<Record<string, unknown>>;

/** All that a roll depends on, beside its move and its dice. */
export interface Setting {
  /** What advantage or disadvantage does to it, if it has either. */
  edge?: { does: Edge; end: End };
  /** The attribute and all the modifiers, once they are capped. */
  modifier: number;
  given: Given;
}

/** The dice of one roll, once advantage has had its say. */
export interface Handful {
  /** Those that give the total. */
  main: Formula;
  /** They are thrown twice, and this throw counts. */
  twice?: End;
  /** Named dice that are thrown after them, and are no part of the total. */
  beside: Formula[];
  /** What is added to the dice: nothing, where the modifier has counted them. */
  added?: number;
}

/** Disadvantage that a pack leaves unsaid is the opposite of its advantage, where that has one. */
function mirrorOf(edge: Edge | undefined): Edge | undefined {
  if (typeof edge === 'number') return -edge;
  return EDGE_WORDS.includes(edge ?? '') ? edge : undefined;
}

/** Neither edge stacks, and they cancel. `standard` is the campaign's rule, for a pack that has none. */
export function edgeOf(
  rules: RollRules,
  { advantage, disadvantage }: Edges,
  standard: Edge,
): Setting['edge'] {
  if (advantage === disadvantage) return undefined;
  const does = (advantage ? rules.advantage : (rules.disadvantage ?? mirrorOf(rules.advantage))) ?? standard;
  return { does, end: advantage ? 'best' : 'worst' };
}

/** What an edge adds, in a game where it is a number. */
export const bonusOf = (edge: Setting['edge']): number => (typeof edge?.does === 'number' ? edge.does : 0);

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
    const main = edge.does === 'keepBest' ? withExtraDie(plain, edge.end) : undefined;
    return main ? { main, beside, added } : { main: plain, twice: edge.end, beside, added };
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
  /** The faces that count towards the total, in the order in which they fell. */
  kept: number[];
  /** What the kept dice of each name show. */
  named: Record<string, number[]>;
  total: number;
  /** How the dice of the throw that counts fell. */
  fallen: Map<Dice, Fallen[]>;
}

export function reckon(handful: Handful, faces: readonly number[]): Reckoning {
  const left = [...faces];
  const [first, ...others] = formulasOf(handful).map((formula) =>
    resultOf(formula, left.splice(0, sidesOf(formula).length)),
  );
  const second = handful.twice && others.shift();
  const gain = (second?.total ?? 0) - (first?.total ?? 0);
  const { total = 0, fallen = new Map<Dice, Fallen[]>() } =
    (second && (handful.twice === 'best' ? gain > 0 : gain < 0) ? second : first) ?? {};
  const named = [fallen, ...others.map((other) => other.fallen)]
    .flatMap((all) => [...all])
    .flatMap(([{ name }, dice]) =>
      name === undefined ? [] : [[name, keptIn(dice).map(({ value }) => value)] as const],
    );
  const kept = keptIn([...fallen.values()].flat()).flatMap((die) => die.faces);
  return { kept, named: Object.fromEntries(named), total: total + (handful.added ?? 0), fallen };
}

export function capOf({ cap }: RollRules, valueAt: ValueAt): Cap | undefined {
  return cap && mapValues({ ...cap }, (bound) => numberBy(valueAt, bound));
}

export function capped(cap: Cap | undefined, modifier: number): number {
  return Math.max(cap?.min ?? -Infinity, Math.min(cap?.max ?? Infinity, modifier));
}
