import { flowAudience, kindOf, type Wait } from '../core/flow.js';
import { sortedValues } from '../core/records.js';
import { GM, maySee, type Seat } from '../core/seat.js';
import { knowsOf } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Rulebook } from './rulebook.js';

export interface Waiting extends Wait {
  flow: string;
}

/** All that this seat can see the table waiting on, the oldest flow first. */
export function waitingFor(rules: Rulebook, state: State, seat: Seat): Waiting[] {
  const reading = { rules, state };
  return sortedValues(state.flows)
    .sort((a, b) => a.seq - b.seq)
    .filter((flow) => maySee(seat, flowAudience(reading, flow)))
    .flatMap((flow) =>
      kindOf(rules, flow)
        .waiting(reading, flow, seat)
        .map((wait) => ({ type: wait.type, flow: flow.id, for: wait.for })),
    )
    .filter((wait) => wait.for === GM || knowsOf(seat, state, wait.for));
}
