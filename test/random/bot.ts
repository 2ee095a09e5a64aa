import type { Action } from '../../machines/campaign/actions.js';
import type { Seat } from '../../machines/core/seat.js';
import type { State } from '../../machines/core/state.js';
import type { Coverage } from './coverage.js';
import { sampleOf } from './json-schema.js';
import type { Luck } from './luck.js';

export interface Offer {
  seat: Seat;
  action: Action;
}

/** Plays every seat, and knows no game: all that it does comes from the lists of actions. */
export class Bot {
  constructor(
    private readonly luck: Luck,
    private readonly coverage: Coverage,
  ) {}

  /** Often heads for a state that no game has been in. A type is picked first, so that rare ones get their turn. */
  choose(offers: Offer[], state: State): Offer {
    const pool = this.luck.percent(60) ? this.mostPromising(offers, state) : offers;
    const type = this.luck.pick([...new Set(pool.map(({ action }) => action.type))]);
    return this.luck.pick(pool.filter(({ action }) => action.type === type));
  }

  /** Commands to try in turn until one is accepted: a sample, the example with some sampled fields, the example. */
  *commandsFor({ schema, example }: Action): Iterable<Record<string, unknown>> {
    if (this.luck.percent(80)) {
      yield sampleOf(schema!, this.luck);
      const fields = Object.entries(sampleOf(schema!, this.luck)).filter(() => this.luck.percent(50));
      yield { ...example, ...Object.fromEntries(fields) };
    }
    yield example!;
  }

  private mostPromising(offers: Offer[], state: State): Offer[] {
    const distances = offers.map(({ action }) => this.coverage.distanceAfter(action, state));
    const least = Math.min(...distances);
    return offers.filter((_offer, index) => distances[index] === least);
  }
}
