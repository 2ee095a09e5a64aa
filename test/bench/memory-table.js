// A script played straight on the built rules, with no server and the same dice each time.
import { Buffer } from 'node:buffer';
import { built } from './servers.js';

const { administer, decide } = await import(built('machines/campaign/decide.js'));
const { emptyState } = await import(built('machines/campaign/evolve.js'));
const { waitingFor } = await import(built('machines/campaign/waiting.js'));
const { chanceOf } = await import(built('src/log/dice/chance.js'));
const { builtInRules } = await import(built('src/log/built-in-rules.js'));

export const rules = builtInRules();

const chance = chanceOf(Buffer.alloc(32));
const gm = { id: 'gm', name: 'GM', role: 'gm', characters: [] };

/** `step()` plays the script's next command. `position` is the campaign now, and `seats` has the GM's first. */
export function openInMemory({ setup, players, play }) {
  const table = { position: { seq: 0, state: emptyState }, seats: [gm], send, step };

  function send(who, command, judge = decide) {
    const seat = table.seats.find(({ characters }) => characters.includes(who)) ?? gm;
    const { seq, state, events, detail } = judge(rules, table.position, { command, seat, chance });
    if (!events) throw new Error(`${JSON.stringify(command)}: ${detail}`);
    table.position = { seq, state };
    return { events, waiting: waitingFor(rules, state, seat) };
  }

  send('gm', { type: 'campaign.create', name: 'Benchmark' }, administer);
  for (const command of setup) send('gm', command);
  for (const [index, characters] of players.entries()) {
    const seat = `player-${index + 1}`;
    send('gm', { type: 'seat.add', seat, name: 'Player', role: 'player', characters }, administer);
  }
  table.seats = Object.values(table.position.state.seats);

  const script = play();
  let reply;
  function step() {
    return (reply = send(...script.next(reply).value));
  }
  return table;
}
