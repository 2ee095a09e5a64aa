import assert from 'node:assert/strict';
import type { Decision } from '../../machines/campaign/decide.js';
import { emptyState, evolve } from '../../machines/campaign/evolve.js';
import type { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import type { Campaign } from './campaign.js';

/** A value as it comes back from a `jsonb` column: no `undefined`, and short keys first. */
export function stored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_key, part) => {
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    const keys = Object.keys(part).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    return Object.fromEntries(keys.map((key) => [key, part[key]]));
  });
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** A second history, built from nothing but stored events. */
export class Replay {
  private seq = 0;
  private state = emptyState;

  follow({ seq, state, events }: Decision): void {
    for (const event of stored(events)) {
      assert.equal(event.seq, ++this.seq, 'The log has a gap.');
      this.state = evolve(this.state, event);
    }
    assert.equal(seq, this.seq);
    assert.deepEqual(asJson(this.state), asJson(state));
  }
}

/** A server that has just loaded a snapshot must rule as one that never stopped. */
export function checkRestoredCopy(
  live: Campaign,
  seat: Seat,
  command: unknown,
  ruling: Decision | Refusal,
): void {
  const restored = live.at(stored(live.position));
  assert.deepEqual(asJson(restored.decide(seat, command)), asJson(ruling));
}

export function checkRestoredActions(live: Campaign, seat: Seat): void {
  assert.deepEqual(live.at(stored(live.position)).actions(seat), live.actions(seat));
}
