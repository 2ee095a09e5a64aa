import { z } from 'zod';
import type { Action } from '../../machines/campaign/actions.js';
import type { Decision } from '../../machines/campaign/decide.js';
import { sameJson } from '../../machines/core/records.js';
import { Refusal } from '../../machines/core/refusal.js';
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

type Judge = (command: Fields) => Decision | Refusal;

/** Within this many steps of something unreached, the bot tries a few commands out before it sends one. */
const NEAR = 2;
const TWEAKS = 8;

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
  *commandsFor(action: Action, state: State, judge: Judge): Iterable<Fields> {
    const { type, schema, example } = action;
    if (this.coverage.distanceAfter(action, state) <= NEAR) yield* this.shortcut(action, judge);
    const variants = (this.cast.variants?.[type] ?? []).filter((variant) =>
      Object.keys(variant).every((field) => schema!.properties?.[field]),
    );
    if (variants.length > 0 && this.luck.percent(50)) yield { ...example, ...this.luck.pick(variants) };
    if (this.luck.percent(40)) yield sampleOf(schema!, this.luck);
    if (this.luck.percent(70)) yield this.blend(example!, sampleOf(schema!, this.luck, 0.7));
    yield example!;
  }

  /** The example with one field changed, such as its dice, if that gets nearer to what no game has reached. */
  private shortcut(action: Action, judge: Judge): Fields[] {
    const tried = [action.example!, ...this.tweaksOf(action)].flatMap((command) => {
      const ruling = judge(command);
      return ruling instanceof Refusal ? [] : { command, distance: this.coverage.distanceOf(ruling) };
    });
    const distances = tried.map(({ distance }) => distance);
    const least = Math.min(...distances);
    return least < Math.max(...distances) ? [tried[distances.indexOf(least)]!.command] : [];
  }

  private tweaksOf({ schema, example }: Action): Fields[] {
    const tweaks: Fields[] = [];
    for (let samples = 0; samples < TWEAKS && tweaks.length < TWEAKS; samples++) {
      const changes = Object.entries(sampleOf(schema!, this.luck, 1)).filter(
        ([field, value]) => !sameJson(value, example![field]),
      );
      if (changes.length === 0) break;
      tweaks.push(...changes.map(([field, value]) => ({ ...example, [field]: value })));
    }
    return tweaks;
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
