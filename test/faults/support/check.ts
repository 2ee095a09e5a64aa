import assert from 'node:assert/strict';
import { emptyState, evolve } from '../../../machines/campaign/evolve.js';
import { stateFor } from '../../../machines/campaign/view.js';
import type { Seat } from '../../../machines/core/seat.js';
import type { CommandReply, TableEvent } from '../../../src/client/index.js';
import { eventsFor } from '../../../src/log/shown-event.js';
import { linesOf, verified } from '../../support/exports.js';

/** All that is known of one campaign when play has ended. */
export interface Evidence {
  /** The GM's export. */
  file: string;
  acknowledged: Map<string, CommandReply>;
  /** The GM's state, from each instance. */
  served: { seq: number; state: object }[];
  /** The first is the GM. */
  followers: { seat: Seat; heard: TableEvent[] }[];
}

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Throws at the first promise that was broken. */
export async function check({ file, acknowledged, served, followers }: Evidence) {
  const entries = linesOf(file)
    .slice(1)
    .map(({ salt, hash, ...event }) => ({ event, salt, hash }));
  const events = entries.map(({ event }) => event);
  events.forEach(({ seq }, index) => assert.equal(seq, index + 1, `The log has a gap at ${index + 1}.`));

  const logged = new Set<string>();
  for (const { type, data } of events) {
    const key = type === 'command.accepted' && data.meta?.key;
    if (!key) continue;
    assert.ok(!logged.has(key), `${key} is in the log twice.`);
    assert.ok(acknowledged.has(key), `${key} is in the log, and was never acknowledged.`);
    logged.add(key);
  }
  for (const key of acknowledged.keys()) assert.ok(logged.has(key), `${key} was acknowledged, and is lost.`);

  const { rolls } = await verified(file).catch((cause) => {
    throw new Error(`The chain or its dice do not verify: ${cause.message}`, { cause });
  });
  assert.ok(rolls.recomputed > 0, 'No dice were rolled.');

  const seats = new Map(followers.map(({ seat }) => [seat.id, seat]));
  for (const [key, reply] of acknowledged) {
    const { seat, command } = events[reply.seq - 1];
    const ofCommand = entries.slice(command.firstSeq - 1, command.lastSeq);
    assert.equal(ofCommand[0].event.data.meta?.key, key, `The reply to ${key} is another command's.`);
    const shown = asJson(eventsFor(seats.get(seat)!, ofCommand));
    assert.deepEqual(reply.events, shown, `The reply to ${key} is not what the log has.`);
  }

  const state = events.reduce((before, event) => evolve(before, event), emptyState);
  const fold = asJson({ seq: events.length, state: stateFor(followers[0].seat, state) });
  for (const position of served) assert.deepEqual(position, fold, 'A served state is not the fold.');

  for (const { seat, heard } of followers)
    assert.deepEqual(
      heard,
      asJson(eventsFor(seat, entries)),
      `The ${seat.role} did not hear exactly the log.`,
    );
}
