// The least that this stack can do for a command: one transition, and one INSERT of three events.
import { DataSource } from 'typeorm';
import { createMachine, initialTransition, transition } from 'xstate';
import { serve } from './serve.js';

const machine = createMachine({
  initial: 'declare',
  states: {
    declare: { on: { next: 'roll' } },
    roll: { on: { next: 'choose' } },
    choose: { on: { next: 'declare' } },
  },
});

const database = await new DataSource({ type: 'postgres', url: process.env.DATABASE_URL }).initialize();
await database.query(
  'CREATE TABLE IF NOT EXISTS bare_events (stream uuid, seq integer, event json, PRIMARY KEY (stream, seq))',
);

const streams = new Map();

await serve({
  async ':stream'({ params: { stream }, body }) {
    const { seq, snapshot } = streams.get(stream) ?? { seq: 0, snapshot: initialTransition(machine)[0] };
    const [next] = transition(machine, snapshot, body);
    const events = [
      { type: 'accepted', data: body },
      { type: 'transitioned', data: { from: snapshot.value, to: next.value } },
      { type: 'rolled', data: { dice: [3, 4], total: 7 } },
    ];
    await database.query(
      'INSERT INTO bare_events VALUES ($1, $2 + 1, $3), ($1, $2 + 2, $4), ($1, $2 + 3, $5)',
      [stream, seq, ...events.map((event) => JSON.stringify(event))],
    );
    streams.set(stream, { seq: seq + 3, snapshot: next });
    return { seq: seq + 3 };
  },
});
