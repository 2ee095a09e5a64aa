import { inTurns, row } from '../figures.js';
import { openInMemory, rules } from '../memory-table.js';
import { built } from '../servers.js';
import { combat, watchedTable } from '../watched-table.js';

const { actionsFor } = await import(built('machines/campaign/actions.js'));

const ROUND_MS = 250;
const ROUNDS = 5;

/** Each foe has an intent on one track, the GM has put them in order, and they are due. */
function fightOf(intents) {
  const script = watchedTable({ foes: intents });
  const { casters, foes } = script;
  const table = openInMemory(script);
  const declare = (foe) => ({
    intent: foe,
    character: foe,
    text: 'Strike',
    complexity: 1,
    targets: [casters[0]],
  });
  for (const command of [
    combat('start', { combatants: [...casters, ...foes] }),
    ...foes.map((foe) => combat('declare', declare(foe))),
    combat('advance'),
    combat('order', { intents: foes }),
    combat('advance'),
  ])
    table.send('gm', command);
  return table;
}

const GROWTHS = [
  ['casters', 5, (casters) => openInMemory(watchedTable({ casters }))],
  ['spells', 6, (spells) => openInMemory(watchedTable({ spells }))],
  ['ordered intents', 8, fightOf],
];

/** Each gives the position to list next. */
const OCCASIONS = {
  // As if read from a snapshot, so it shares no part with any state that has been listed.
  'never listed': (table) => JSON.parse(JSON.stringify(table.position)),
  'after a command'(table) {
    const isHurt = table.position.state.characters['caster-1'].wounds > 0;
    const effects = [{ type: isHurt ? 'heal' : 'wound', to: 'caster-1', amount: 1 }];
    table.send('gm', { type: 'gm.apply', effects, reason: 'The evening wears on' });
    return table.position;
  },
};

/** The CPU for the lists of all five seats. */
function cpuForLists(table, next) {
  let [spent, times] = [0, 0];
  for (; spent < ROUND_MS; times++) {
    const position = next(table);
    const before = process.cpuUsage();
    for (const seat of Object.values(position.state.seats)) actionsFor(rules, position, seat);
    const { user, system } = process.cpuUsage(before);
    spent += (user + system) / 1000;
  }
  return spent / times;
}

export async function lists() {
  const rows = [];
  for (const [what, usual, tableOf] of GROWTHS) {
    const tables = [tableOf(10 * usual), tableOf(usual)];
    for (const [occasion, next] of Object.entries(OCCASIONS)) {
      const sides = tables.map((table) => () => cpuForLists(table, next));
      await inTurns(4, sides);
      const measure = `Lists at ${10 * usual} ${what}, beside ${usual}, ${occasion}`;
      rows.push(row(measure, 'ms', await inTurns(ROUNDS, sides), { atMost: 12 }));
    }
  }
  return rows;
}
