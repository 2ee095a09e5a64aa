import { z } from 'zod';
import { LIMITS } from '../../core/limits.js';
import { invalidAt, type Path } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { quoted } from '../../core/words.js';
import { cardsIn, cardsText, type Colour, COLOURS, less, pileOf } from './cards.js';

export interface Cost {
  xs: number;
  generic: number;
  colours: Colour[];
}

export const costField = z
  .union([
    z
      .string()
      .max(LIMITS.name)
      .meta({ examples: ['{2}{R}', '2R', 'X g'] }),
    z.int().min(0).max(LIMITS.list),
  ])
  .describe('Numbers, X, and the colours W, U, B, R, G and C, with or without braces.');

/** Hybrid and Phyrexian symbols are matched whole, so that they are refused by name and never read as two. */
const SYMBOL = /\{[^{}]*\}|(?:\d+|\w)(?:\s*\/\s*\w)+|\/+|\d+|\S/gu;

export function readCost(typed: string | number, path: Path): Cost | Refusal {
  const symbols = String(typed).match(SYMBOL) ?? [];
  if (symbols.length === 0) return invalidAt(path, 'is not a cost; write 0 for a spell that is free');
  const cost: Cost = { xs: 0, generic: 0, colours: [] };
  for (const symbol of symbols) {
    const bare = symbol.replace(/^\{\s*(.*?)\s*\}$/s, '$1').toUpperCase();
    const colour = COLOURS.find((letter) => letter === bare);
    if (colour) cost.colours.push(colour);
    else if (bare === 'X') cost.xs++;
    else if (/^\d+$/.test(bare)) cost.generic += Number(bare);
    else
      return invalidAt(
        path,
        `the symbol ${quoted(symbol)} is not supported. Use numbers, X, W, U, B, R, G and C`,
      );
  }
  return totalOf(cost) > LIMITS.list
    ? invalidAt(path, `is not a cost of at most ${LIMITS.list} mana`)
    : { ...cost, colours: cardsIn(pileOf(cost.colours)) };
}

/** For a cost that was checked when it came onto a sheet. */
export function costOf(written: string): Cost {
  const cost = readCost(written, []);
  if (cost instanceof Refusal) throw new Error(`A sheet holds the cost "${written}".`);
  return cost;
}

export function costText({ xs, generic, colours }: Cost): string {
  const number = generic > 0 || xs + colours.length === 0 ? [generic] : [];
  return [...Array<string>(xs).fill('X'), ...number, ...colours].map((symbol) => `{${symbol}}`).join('');
}

/** A sheet's cost as a person says it: `{2}{R}` is "1 red mana and 2 of any colour". */
export function costInWords(written: string): string {
  const { xs, generic, colours } = costOf(written);
  const any = [...Array<string>(xs).fill('X'), ...(generic > 0 ? [generic] : [])].join(' + ');
  if (colours.length === 0) return any ? `${any} mana of any colour` : 'no mana';
  return `${cardsText(colours)}${any ? ` and ${any} of any colour` : ''}`;
}

export const totalOf = ({ xs, generic, colours }: Cost, x = 0): number => xs * x + generic + colours.length;

export function pays(cards: readonly Colour[], cost: Cost, x: number): boolean {
  return cards.length === totalOf(cost, x) && less(cost.colours, cards).length === 0;
}

/** A way to pay from a pool if there is any, and whether it is the only one. */
export function findPayment(
  pool: readonly Colour[],
  cost: Cost,
  x: number,
): { cards: Colour[]; only: boolean } | undefined {
  const spare = less(pool, cost.colours);
  const any = totalOf(cost, x) - cost.colours.length;
  if (less(cost.colours, pool).length > 0 || spare.length < any) return undefined;
  return {
    cards: [...cost.colours, ...spare.slice(0, any)],
    only: any === 0 || any === spare.length || new Set(spare).size === 1,
  };
}
