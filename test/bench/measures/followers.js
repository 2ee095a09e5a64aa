import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { quantile, row, timed } from '../figures.js';
import { withTablelog } from '../servers.js';
import { openTables } from '../table.js';

const TABLES = 200;
const STREAMS_A_TABLE = 5;
const PAUSE_MS = 1000;
const [WARM_UP_TURNS, TURNS] = [15, 30];

/** Notes when each command's end arrives. Gives a function that says when this stream had got as far as a seq. */
async function follow(server, { path, tokens, seq }, who) {
  const heads = [];
  const parser = createParser({
    onEvent: ({ event, data }) =>
      event === 'head' && heads.push({ seq: JSON.parse(data).seq, at: performance.now() }),
  });
  const body = await server.get(`${path}/stream?after=${seq}`, tokens[who]);
  // The stream is cut when its server is put away.
  body.on('data', (chunk) => parser.feed(chunk.toString())).on('error', () => undefined);
  return (wanted) => heads.find((head) => head.seq >= wanted).at;
}

/** A command a second, each table at its own part of the second. */
async function playSlowly(table, start) {
  const commands = [];
  for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
    await sleep(Math.max(0, start + turn * PAUSE_MS - performance.now()));
    const sentAt = performance.now();
    commands.push({ sentAt, ms: await timed(table.step), seq: table.seq });
  }
  return commands.slice(WARM_UP_TURNS);
}

export const followers = (database) =>
  withTablelog(database, (east) =>
    withTablelog(database, async (west) => {
      const tables = [...(await openTables(east, TABLES / 2)), ...(await openTables(west, TABLES / 2))];
      const streams = [];
      for (const table of tables) {
        const seats = Array.from({ length: STREAMS_A_TABLE }, (_, index) => (index === 0 ? 'gm' : 'ada'));
        const serverOf = (index) => ((index + streams.length) % 2 === 0 ? east : west);
        streams.push(await Promise.all(seats.map((who, index) => follow(serverOf(index), table, who))));
      }

      const start = performance.now();
      const played = await Promise.all(
        tables.map((table, index) => playSlowly(table, start + ((index * 0.618034) % 1) * PAUSE_MS)),
      );
      await sleep(2 * PAUSE_MS);
      // From the sending of the command, which is sure to be before its commit.
      const lags = played.flatMap((commands, index) =>
        commands.flatMap(({ sentAt, seq }) => streams[index].map((arrivalOf) => arrivalOf(seq) - sentAt)),
      );
      const p99s = [lags, played.flat().map(({ ms }) => ms)].map((times) => quantile(times, 0.99));
      return [row("To 1,000 followers on two instances, p99, beside a command's", 'ms', p99s, { atMost: 5 })];
    }),
  );
