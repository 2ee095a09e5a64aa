import { z } from 'zod';
import type { Action } from '../../machines/campaign/actions.js';
import type { Seat } from '../../machines/core/seat.js';
import type { State } from '../../machines/core/state.js';
import type { Cast } from './casts.js';
import type { Coverage } from './coverage.js';
import { sampleOf } from './json-schema.js';
import type { Luck } from './luck.js';

export interface Offer {
  seat: Seat;
  action: Action;
}

export type Fields = Record<string, unknown>;

const itemsSchema = z.array(z.record(z.string(), z.unknown()));

/** The items of a field that is a list of objects. */
export function itemsOf(field: unknown): Fields[] | undefined {
  return itemsSchema.safeParse(field).data;
}

/** Plays every seat, and knows no game: all that it does comes from the lists of actions. */
export class Bot {
  constructor(
    private readonly luck: Luck,
    private readonly coverage: Coverage,
    private readonly cast: Cast,
  ) {}

  /** Often heads for what no game has reached. A type is picked first, so that rare ones get their turn. */
  choose(offers: Offer[], state: State): Offer {
    const distances = offers.map(({ action }) => this.coverage.distanceAfter(action, state));
    const least = Math.min(...distances);
    // One step of slack lets it do what a state is for, and not rush through with nothing to play for.
    const reach = this.luck.percent(80) ? least + Math.sign(least) : Infinity;
    const near = offers.filter((_offer, index) => distances[index]! <= reach);
    const building = near.filter(({ action }) => !this.cast.undoes.test(action.type));
    const pool = reach > 0 && building.length > 0 && this.luck.percent(85) ? building : near;
    const type = this.luck.pick([...new Set(pool.map(({ action }) => action.type))]);
    return this.luck.pick(pool.filter(({ action }) => action.type === type));
  }

  /** Commands to try in turn until one is accepted: a variant, a sample, a blend of it with the example, the example. */
  *commandsFor({ type, schema, example }: Action): Iterable<Fields> {
    const variants = (this.cast.variants?.[type] ?? []).filter((variant) =>
      Object.keys(variant).every((field) => schema!.properties?.[field]),
    );
    if (variants.length > 0 && this.luck.percent(50)) yield { ...example, ...this.luck.pick(variants) };
    if (this.luck.percent(40)) yield sampleOf(schema!, this.luck);
    if (this.luck.percent(70)) yield this.blend(example!, sampleOf(schema!, this.luck, 0.7));
    yield example!;
  }

  /** The items of a list all get the same sampled fields, which is how ties come about. */
  private blend(example: Fields, sample: Fields): Fields {
    const blended = Object.entries(sample).flatMap(([field, value]): [string, unknown][] => {
      const [items, [shared] = []] = [itemsOf(example[field]), itemsOf(value)];
      if (items?.length && shared) return [[field, items.map((item) => ({ ...shared, ...item }))]];
      return this.luck.percent(35) ? [[field, value]] : [];
    });
    return { ...example, ...Object.fromEntries(blended) };
  }
}
