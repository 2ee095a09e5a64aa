import { flowAudience, kindOf, refusePaused, type Wait } from '../core/flow.js';
import { remembered } from '../core/remembered.js';
import { type Audience, GM, maySee, type Seat } from '../core/seat.js';
import { knowsOf } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Rulebook } from './rulebook.js';

export interface Waiting {
  type: string;
  flow: string;
  for: string;
}

/** The same for every seat, so it is worked out once for a state. A paused flow waits on nothing of its own. */
const waitsIn = remembered((rules: Rulebook) =>
  remembered((state: State): (Wait & Waiting & { flowAudience?: Audience })[] => {
    const reading = { rules, state };
    return Object.values(state.flows)
      .sort((a, b) => a.seq - b.seq)
      .filter((flow) => !refusePaused(reading, flow.id))
      .flatMap((flow) =>
        kindOf(rules, flow)
          .waiting(reading, flow)
          .map((wait) => ({ ...wait, flow: flow.id, flowAudience: flowAudience(reading, flow) })),
      );
  }),
);

/** Each wait that this seat can see, the oldest flow first. */
export function waitsFor(rules: Rulebook, state: State, seat: Seat): (Wait & Waiting)[] {
  return waitsIn(rules)(state).filter(
    (wait) =>
      maySee(seat, wait.flowAudience) &&
      maySee(seat, wait.audience) &&
      (wait.for === GM || knowsOf(seat, state, wait.for)),
  );
}

/** All that this seat can see the table waiting on, each once. */
export function waitingFor(rules: Rulebook, state: State, seat: Seat): Waiting[] {
  const waits = waitsFor(rules, state, seat).map((wait) => ({
    type: wait.type,
    flow: wait.flow,
    for: wait.for,
  }));
  return [...new Map(waits.map((wait) => [Object.values(wait).join(' '), wait])).values()];
}
