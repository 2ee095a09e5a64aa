import { inTurns, row, timed } from '../figures.js';
import { built, withTablelog } from '../servers.js';
import { openTable, openTables } from '../table.js';

/** The short side is many campaigns in turn, so that being measured does not make it long. */
const SHORT_TABLES = 20;

export const age = (database) =>
  withTablelog(database, async (server) => {
    const [long, shorts] = [await openTable(server), await openTables(server, SHORT_TABLES)];
    await long.playUntil(({ seq }) => seq >= 100_000);
    for (const short of shorts) await short.playUntil(({ seq }) => seq >= 700);
    const sides = (measure) => [() => measure(long), (round) => measure(shorts[round % SHORT_TABLES])];

    const latency = await inTurns(
      2000,
      sides((table) => timed(table.step)),
    );
    // An instance with room for one campaign, asked for each in turn, loads it every time.
    const cold = await withTablelog({ ...database, TABLELOG_MAX_CACHED: '1' }, (forgetful) =>
      inTurns(
        800,
        sides(async ({ path, tokens, step }) => {
          await step();
          return timed(async () => (await forgetful.get(`${path}/state`, tokens.gm)).text());
        }),
      ),
    );
    const log = await (await server.get(`${long.path}/export`, long.tokens.gm)).text();
    return [
      row('A command at 100,000 events, beside 1,000', 'ms', latency, { atMost: 1.25 }),
      row('A cold load at 100,000 events, beside 1,000', 'ms', cold, { atMost: 2 }),
      row('Folding a log, beside parsing its JSON', 'events a ms', await foldAndParse(log), { atLeast: 0.5 }),
    ];
  });

async function foldAndParse(log) {
  const { emptyState, evolve } = await import(built('machines/campaign/evolve.js'));
  // As the log stores them: without the export's header, salts and hashes.
  const texts = log
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => JSON.stringify({ ...JSON.parse(line), salt: undefined, hash: undefined }));
  const events = texts.map((text) => JSON.parse(text));
  const fold = () => events.reduce((state, event) => evolve(state, event), emptyState);
  // Nothing is kept, or the collector's work would make parsing look slow.
  const parse = () => texts.forEach((text) => JSON.parse(text));
  return inTurns(
    9,
    [fold, parse].map((deed) => async () => events.length / (await timed(deed))),
  );
}
