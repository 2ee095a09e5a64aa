import { createHash } from 'node:crypto';
import { administer, decide, type Decision } from '../../../machines/campaign/decide.js';
import { emptyState } from '../../../machines/campaign/evolve.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { sentenceOf } from '../../../machines/campaign/sentence.js';
import { loggedIn } from '../../../machines/campaign/commands/erase.js';
import { newCampaignSchema } from '../../../machines/campaign/commands/setup.js';
import { stateFor } from '../../../machines/campaign/view.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { parse } from '../../../machines/core/parse.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { maySee, type Seat } from '../../../machines/core/seat.js';
import type { Position } from '../../../machines/core/state.js';
import { chanceOf } from '../../log/dice/chance.js';
import { CannotPlay } from './cannot-play.js';
import type { OpenDriver, Refused, Reply, SeatDriver, ScenarioDriver } from './driver.js';

const gm: Seat = { id: 'gm', name: 'GM', role: 'gm', characters: [] };

/** Plays on the engine alone, with no server or database. The same seed rolls the same dice. */
export function inMemory(rules: Rulebook, seed: string): OpenDriver {
  return (campaign) => Promise.resolve(open(rules, seed, campaign));
}

function open(rules: Rulebook, seed: string, campaign: unknown): ScenarioDriver | { refused: Refused } {
  const chance = chanceOf(createHash('sha256').update(seed).digest());
  let position: Position = { seq: 0, state: emptyState };
  const earlier: Position[] = [];
  const past = (at: number): Position => earlier.findLast(({ seq }) => seq <= at) ?? position;
  const log: GameEvent[] = [];
  const logged = (seq: number): GameEvent[] => loggedIn(log, seq);

  function run(decider: typeof decide, seat: Seat, command: unknown): Reply {
    const decision: Decision | Refusal = decider(rules, position, { command, seat, chance, past, logged });
    if (decision instanceof Refusal) return refusedBy(decision);
    earlier.push(position);
    log.push(...decision.events);
    position = { seq: decision.seq, state: decision.state };
    const seen = decision.events.filter((event) => maySee(seat, event.audience));
    return { events: seen.map((event) => ({ ...event, text: sentenceOf(event) })) };
  }

  function driverAt(seat: Seat): SeatDriver {
    return {
      send: (command) => Promise.resolve(run(decide, position.state.seats[seat.id] ?? seat, command)),
    };
  }

  function seatPlayer(character: string): SeatDriver {
    const id = `player-${Object.keys(position.state.seats).length}`;
    const player: Omit<Seat, 'id'> = {
      name: `${character}'s player`,
      role: 'player',
      characters: [character],
    };
    const reply = run(administer, gm, { type: 'seat.add', seat: id, ...player });
    if ('refused' in reply)
      throw new CannotPlay(`There is no seat for ${player.name}. ${reply.refused.detail}`);
    return driverAt({ id, ...player });
  }

  const setup = parse(newCampaignSchema, campaign);
  if (setup instanceof Refusal) return refusedBy(setup);
  const created = run(administer, gm, { type: 'campaign.create', ...setup });
  if ('refused' in created) return created;

  return {
    gm: driverAt(gm),
    seatPlayer: (character) => Promise.resolve(character).then(seatPlayer),
    state: () => Promise.resolve(stateFor(gm, position.state)),
    origin: { seed },
  };
}

function refusedBy({ code, detail }: Refusal): { refused: Refused } {
  return { refused: { code, detail } };
}
