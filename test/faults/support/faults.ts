import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { expectProblem, SeatApi } from '../../support/api.js';
import type { Evening } from './evening.js';
import { expectPromptRefusals } from './outage.js';
import type { Shutdown } from './postgres.js';
import type { Trap } from './relay.js';
import type { ServerSite } from './site.js';

/** Strikes during play, asserts that it really did, and leaves the site whole. */
type Fault = (evening: Evening, site: ServerSite) => Promise<void>;

/** A reply may be on its way already, so it kills until a command has been cut off. */
export async function kill(evening: Evening) {
  const { seen, inHand } = evening.balancer;
  for (const { broken } = seen; seen.broken === broken;) {
    const victim = evening.luck.pick(evening.instances);
    await sleep(evening.luck.below(200));
    while (![...inHand].some(({ instance }) => instance === victim))
      await evening.until('it has a command in hand', () =>
        [...inHand].some(({ instance }) => instance === victim),
      );
    expect(await victim.kill()).toBe('SIGKILL');
    await victim.start();
  }
}

function restart(mode: Shutdown): Fault {
  return async (evening, { postgres }) => {
    await sleep(evening.luck.below(200));
    await postgres.stop(mode);
    expect(postgres.daemon!.output).toContain(`received ${mode} shutdown request`);
    const retry = await expectPromptRefusals(evening);
    await postgres.start();
    expect(postgres.daemon!.output.includes('automatic recovery in progress')).toBe(mode === 'immediate');
    await retry();
  };
}

const hang: Fault = async (evening, { relay, pooler }) => {
  const { swallowed } = relay;
  relay.hang();
  const retry = await expectPromptRefusals(evening);
  expect(relay.swallowed).toBeGreaterThan(swallowed);
  // An instance must drop its dead connections by itself. PgBouncer leaves that to TCP.
  relay.resume({ reset: !!pooler });
  await retry();
};

const loseReplies: Fault = async (evening, { relay }) => {
  const before = evening.landedUnanswered();
  for (let cuts = 0; cuts < 5; cuts++) {
    relay.trap = 'append';
    await evening.until('a commit has lost its reply', () => !relay.trap);
  }
  await evening.until('a retry has found its command', () => evening.landedUnanswered() > before);
};

/** A GM's seat routes, with no retries: they take no idempotency key. */
function seatsOf(evening: Evening, { relay }: ServerSite) {
  const table = evening.luck.pick(evening.tables);
  const { url } = evening.luck.pick(evening.instances);
  const gm = new SeatApi(url, table.gm.id, table.token);
  return {
    gm: table.gm,
    named: async (name: string) => (await table.gm.seats()).seats.filter((seat) => seat.name === name),
    statusFor: async (token: string) => (await new SeatApi(url, table.gm.id, token).get('/seat')).status,
    async cut(trap: Trap, method: string, path: string, body?: object) {
      relay.trap = trap;
      expectProblem(await gm.request(method, path, body), 503, 'unavailable');
      expect(relay.trap).toBeUndefined();
    },
  };
}

const loseSeatReplies: Fault = async (evening, site) => {
  const { gm, named, statusFor, cut } = seatsOf(evening, site);
  const name = randomUUID();
  await cut('transaction', 'POST', '/seats', { name, role: 'spectator' });
  const seats = await named(name);
  expect(seats).toMatchObject([{ hasToken: true }]);
  const [{ id }] = seats;

  for (const [method, path] of [
    ['POST', `/seats/${id}/token`],
    ['DELETE', `/seats/${id}`],
  ]) {
    const { token } = await gm.replaceToken(id);
    expect(await statusFor(token)).toBe(200);
    await cut('transaction', method, path);
    expect(await statusFor(token)).toBe(401);
  }
  expect(await named(name)).toEqual([]);
};

const strand: Fault = async (evening, site) => {
  const { named, cut } = seatsOf(evening, site);
  const endings = () => site.postgres.daemon!.output.split('idle-in-transaction timeout').length;
  const [name, before] = [randomUUID(), endings()];
  await cut('stranded', 'POST', '/seats', { name, role: 'spectator' });
  await evening.until('Postgres has ended the transaction', () => endings() > before);
  expect(await named(name)).toEqual([]);
};

const contest: Fault = async (evening) => {
  const { seen } = evening.balancer;
  const goal = seen.contested + 50;
  await evening.until('instances have raced for a campaign', () => seen.contested >= goal);
};

export const faults: Record<string, Fault> = {
  'instances take commands for one campaign': contest,
  'an instance is killed': kill,
  'Postgres stops fast': restart('fast'),
  'Postgres stops immediately': restart('immediate'),
  'Postgres hangs': hang,
  'a committed command loses its reply': loseReplies,
  'a committed change of seats loses its reply': loseSeatReplies,
  'a transaction is stranded before its COMMIT': strand,
};
