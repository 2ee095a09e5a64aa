import { effectSkipped } from '../core/apply-effects.js';
import { defineSceneEffect } from '../core/effect.js';
import { bonusField, idField, OFTEN } from '../core/fields.js';
import { type Checked, carryOut, recording } from '../core/plan.js';
import { againstRules, Refusal } from '../core/refusal.js';
import { GMS_ONLY, STAND_IN_GM } from '../core/seat.js';
import { type Clock, findClock, watchersOf } from './clock.js';
import { clockTicked } from './clock-events.js';

export const tickFields = {
  clock: idField,
  by: bonusField
    .default(1)
    .describe('A negative number turns it back.')
    .meta({ title: 'Segments', ...OFTEN }),
};

/** A clock stops at full and at empty. */
export function ticking(clock: Clock, wanted: number, reason?: string): Checked {
  const { id, name, segments } = clock;
  const filled = Math.max(0, Math.min(segments, clock.filled + wanted));
  const by = filled - clock.filled;
  if (by !== 0)
    return recording(clockTicked, { clock: id, name, by, filled, segments, reason }, watchersOf(clock));
  return againstRules(
    wanted === 0
      ? 'A tick of 0 would change nothing.'
      : `The clock "${name}" is ${wanted > 0 ? 'full' : 'empty'} already.`,
  );
}

/**
 * It is never refused as it lands, and where it can do nothing it tells only the GM. So a player whose move ticks a
 * clock cannot tell a secret one from none.
 */
export const tickClock = defineSceneEffect({
  type: 'tick-clock',
  summary: 'Fill segments of a clock, or empty them.',
  fields: tickFields,
  subject: (moment, { clock }) => (typeof clock === 'string' ? findClock(moment, clock) : undefined),
  apply(table, { clock: id, by }, reason) {
    const clock = findClock({ state: table.state, seat: STAND_IN_GM }, id);
    const refusal = carryOut(table, clock instanceof Refusal ? clock : ticking(clock, by, reason));
    if (refusal) table.record(effectSkipped, { effect: 'tick-clock', why: refusal.detail }, GMS_ONLY);
  },
});
