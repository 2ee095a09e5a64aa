import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** The bots' whims. The same seed gives the same ones. */
export class Luck {
  private readonly generator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}
