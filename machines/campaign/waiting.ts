import { flowAudience, kindOf, type Wait } from '../core/flow.js';
import { refusePaused } from '../core/host.js';
import { GM, maySee, type Seat } from '../core/seat.js';
import { knowsOf } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Rulebook } from './rulebook.js';

export interface Waiting {
  type: string;
  flow: string;
  for: string;
}

/** Each wait that this seat can see, the oldest flow first. A paused flow waits on nothing of its own. */
export function waitsFor(rules: Rulebook, state: State, seat: Seat): (Wait & Waiting)[] {
  const reading = { rules, state };
  return Object.values(state.flows)
    .sort((a, b) => a.seq - b.seq)
    .filter((flow) => maySee(seat, flowAudience(reading, flow)) && !refusePaused(reading, flow.id))
    .flatMap((flow) =>
      kindOf(rules, flow)
        .waiting(reading, flow)
        .map((wait) => ({ ...wait, flow: flow.id })),
    )
    .filter((wait) => maySee(seat, wait.audience) && (wait.for === GM || knowsOf(seat, state, wait.for)));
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
