/** The least and the most of something. A gain is below zero. */
export type Span = readonly [best: number, worst: number];

/** Something on a sheet that a move can take or give back. */
export interface Stock {
  of: string;
  title: string;
}

export interface Estimate {
  span: Span;
  /** What was taken for granted, where only the table can tell. */
  assumes: string[];
}

/** What one effect takes from whoever it lands on, as far as its pack tells. */
export interface Charge extends Estimate {
  stock?: Stock;
}

/** Reads an effect as a pack wrote it. `estimate` gives the span of a field, which may be a reference. */
export type Costing = (
  written: Readonly<Record<string, unknown>>,
  estimate: (field: unknown, standard?: number) => Estimate,
) => Charge;

export const uncounted = (...assumes: string[]): Charge => ({ span: [0, 0], assumes });

/** For an effect that takes its `amount`. */
export function charges(stock: Stock): Costing {
  return ({ amount }, estimate) => ({ ...estimate(amount), stock });
}

/** For an effect that gives its `amount` back or, with `clears`, all that there is when it has none. */
export function refunds(stock: Stock, { clears = false } = {}): Costing {
  return ({ amount }, estimate) => {
    if (clears && amount === undefined) return uncounted(`Clearing all ${stock.title} is not counted.`);
    const {
      span: [least, most],
      assumes,
    } = estimate(amount);
    return { stock, span: [-most, -least], assumes };
  };
}

export function combined(
  a: Estimate,
  b: Estimate,
  join: (a: number, b: number) => number,
  assumes: string,
): Estimate {
  return {
    span: [join(a.span[0], b.span[0]), join(a.span[1], b.span[1])],
    assumes: [...a.assumes, ...b.assumes, assumes],
  };
}
