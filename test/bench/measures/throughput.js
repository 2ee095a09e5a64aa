import { randomUUID } from 'node:crypto';
import { inTurns, row } from '../figures.js';
import { withPeer, withTablelog } from '../servers.js';
import { openTables } from '../table.js';

const TABLES = 32;
const ROUND_MS = 3000;
/** V8 needs some 25,000 commands to compile the rules. */
const WARM_UP_MS = 20_000;

/** Commands a second, when each of these sends its next as soon as it has a reply. */
async function rateOf(players) {
  const began = performance.now();
  const counts = await Promise.all(players.map((play) => play()));
  return (counts.reduce((sum, count) => sum + count) / (performance.now() - began)) * 1000;
}

function rateFor(ms, tables) {
  const end = performance.now() + ms;
  return rateOf(tables.map((table) => () => table.playUntil(() => performance.now() > end)));
}

function bareStream(bare) {
  const path = `/${randomUUID()}`;
  return {
    async playUntil(isDone) {
      let commands = 0;
      for (; !isDone(); commands++) await bare.post(path, 'none', { type: 'next' });
      return commands;
    },
  };
}

export const bare = (database) =>
  withTablelog(database, (tablelog) =>
    withPeer('bare', database, async (peer) => {
      const sides = [
        await openTables(tablelog, TABLES),
        Array.from({ length: TABLES }, () => bareStream(peer)),
      ];
      for (const tables of sides) await rateFor(WARM_UP_MS, tables);
      const rates = await inTurns(
        7,
        sides.map((tables) => () => rateFor(ROUND_MS, tables)),
      );
      return [row('Commands, 32 campaigns, beside the bare endpoint', 'a second', rates, { atLeast: 0.5 })];
    }),
  );

const rateUpTo = (events, tables) =>
  rateOf(tables.map((table) => () => table.playUntil(({ seq }) => seq >= events)));

async function tablesAt(events, server) {
  const tables = await openTables(server, TABLES);
  await rateUpTo(events, tables);
  return tables;
}

export const emmett = (database) =>
  withTablelog(database, (tablelog) =>
    withPeer('emmett', database, async (peer) => {
      await rateFor(WARM_UP_MS, await openTables(tablelog, TABLES));
      // Both are timed from 850 events to 1,150: Emmett a third in each round, and Tablelog all of it on new campaigns.
      const slow = await tablesAt(850, peer);
      const rates = await inTurns(3, [
        async () => rateUpTo(1150, await tablesAt(850, tablelog)),
        (round) => rateUpTo(950 + 100 * round, slow),
      ]);
      return [row('Commands at 1,000 events, beside Emmett', 'a second', rates, { atLeast: 5 })];
    }),
  );
