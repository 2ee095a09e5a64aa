import { inTurns, row } from '../figures.js';
import { withPeer, withTablelog } from '../servers.js';
import { openTable } from '../table.js';
import { watchedTable } from '../watched-table.js';
import { openMatch, openWatched } from '../watchers.js';

/** About four scenes, each with its moves, spells and fight. */
const COMMANDS = 250;
const [WARM_UP_ROUNDS, ROUNDS] = [8, 5];
const ALLOWED_KB = 25;

async function cpuForEach(server, table) {
  const before = await server.cpuMs();
  for (let commands = 0; commands < COMMANDS; commands++) await table.step();
  return ((await server.cpuMs()) - before) / COMMANDS;
}

/** A new match each time, since a match's moves cost more as its log grows. */
async function cpuInNewMatch(peer, state) {
  const match = await openMatch(peer, state);
  return cpuForEach(peer, match).finally(match.leave);
}

async function compare(tablelog, stored, inMemory) {
  const [table, unwatched] = [await openWatched(tablelog), await openTable(tablelog, watchedTable())];
  try {
    const ours = [table, unwatched].map((side) => () => cpuForEach(tablelog, side));
    const theirs = [stored, inMemory].map((peer) => () => cpuInNewMatch(peer, table.state()));
    await inTurns(WARM_UP_ROUNDS, ours);
    await inTurns(2, theirs);

    const bytesBefore = table.bytes;
    const [five, none, onPostgres, onNothing] = await inTurns(ROUNDS, [...ours, ...theirs]);
    const kB = (table.bytes - bytesBefore) / (ROUNDS * COMMANDS) / 1000;
    return [
      row('CPU for a command with five live seats, beside none', 'ms', [five, none], { atMost: 3 }),
      row('The same, beside boardgame.io on Postgres', 'ms', [five, onPostgres], { atMost: 1 }),
      row('The same, beside boardgame.io storing nothing', 'ms', [five, onNothing]),
      row('Bytes to the five for a command, beside the limit', 'kB', [kB, ALLOWED_KB], { atMost: 1 }),
    ];
  } finally {
    table.leave();
  }
}

/** Otherwise boardgame.io checks and logs each move. */
const production = { NODE_ENV: 'production' };

export const watched = (database) =>
  withTablelog(database, (tablelog) =>
    withPeer('boardgame', { ...production, ...database }, (stored) =>
      withPeer('boardgame', { ...production, DATABASE_URL: '' }, (inMemory) =>
        compare(tablelog, stored, inMemory),
      ),
    ),
  );
