// Tablelog's own rules and fold under Emmett's command handler and Postgres store, set up as its guides show.
// It is spared the hash chain, the sentences, the idempotency keys and the checking of tokens: a seat's id is its token.
import { randomUUID } from 'node:crypto';
import { CommandHandler } from '@event-driven-io/emmett';
import { getPostgreSQLEventStore } from '@event-driven-io/emmett-postgresql';
import { built } from '../servers.js';
import { serve } from './serve.js';

const { administer, decide } = await import(built('machines/campaign/decide.js'));
const { emptyState, evolve } = await import(built('machines/campaign/evolve.js'));
const { waitingFor } = await import(built('machines/campaign/waiting.js'));
const { chanceOf, newSecret } = await import(built('src/log/dice/chance.js'));
const { builtInRules } = await import(built('src/log/built-in-rules.js'));

const rules = builtInRules();
const chance = chanceOf(newSecret());
const gm = { id: 'gm', name: 'GM', role: 'gm', characters: [] };

const store = getPostgreSQLEventStore(process.env.DATABASE_URL);
await store.schema.migrate();

const handle = CommandHandler({
  initialState: () => ({ seq: 0, state: emptyState }),
  evolve: ({ state }, { data }) => ({ seq: data.seq, state: evolve(state, data) }),
});

async function submit(judge, campaign, seatId, command) {
  const { newState, newEvents } = await handle(store, campaign, (position) => {
    const decision = judge(rules, position, { command, seat: position.state.seats[seatId] ?? gm, chance });
    if (!decision.events) throw new Error(decision.detail);
    return decision.events.map((event) => ({ type: event.type, data: event }));
  });
  const { seq, state } = newState;
  return {
    seq,
    events: newEvents.map(({ data }) => data),
    waiting: waitingFor(rules, state, state.seats[seatId]),
  };
}

await serve({
  async 'v1/campaigns'({ body }) {
    const id = randomUUID();
    await submit(administer, id, gm.id, { type: 'campaign.create', ...body });
    return { id, token: gm.id };
  },
  async 'v1/campaigns/:id/seats'({ params, body }) {
    await submit(administer, params.id, gm.id, { type: 'seat.add', seat: 'player', ...body });
    return { token: 'player' };
  },
  'v1/campaigns/:id/commands': ({ params, headers, body }) =>
    submit(decide, params.id, headers.authorization.replace('Bearer ', ''), body),
});
