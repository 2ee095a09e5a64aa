import { administer, decide } from '../../campaign/decide.js';
import type { Fields } from '../../core/command.js';
import type { GameEvent } from '../../core/event.js';
import type { Moment, Rules } from '../../core/game.js';
import { own } from '../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../core/refusal.js';
import type { Seat } from '../../core/seat.js';
import type { Position } from '../../core/state.js';
import type { Luck } from './luck.js';
import { SIMULATION_LIMITS } from './question.js';

/** A GM may send any player's command, so one seat does for all the bots. */
export const BOTS_SEAT: Seat = { id: 'gm', name: 'GM', role: 'gm', characters: [] };

export const ENDLESS = againstRules(
  `It had not ended after ${SIMULATION_LIMITS.commandsInARun.toLocaleString('en')} commands.`,
);

/** One game on the real engine. */
export class Run {
  readonly events: GameEvent[] = [];
  commands = 0;

  constructor(
    readonly rules: Rules,
    public position: Position,
    readonly luck: Luck,
  ) {}

  get moment(): Moment {
    return { rules: this.rules, state: this.position.state, seat: BOTS_SEAT };
  }

  /** `as` is the character whose player sends it. A player's seat goes by that character's id. */
  send(command: Fields, as?: string): Verdict {
    const seat = as === undefined ? undefined : own(this.position.state.seats, as);
    return this.take(decide, command, seat ?? BOTS_SEAT);
  }

  /** Gives a player to those of these characters who are there and have none, since the rules then ask more of them. */
  seatPlayers(characters: readonly string[]): void {
    const { state } = this.position;
    for (const id of characters.filter((id) => own(state.characters, id) && !own(state.seats, id))) {
      const seat = { seat: id, name: 'A player', role: 'player', characters: [id] };
      this.take(administer, { type: 'seat.add', ...seat }, BOTS_SEAT);
    }
  }

  /** Sends commands until one is accepted. If none is, the first says why. */
  sendAny(commands: Iterable<Fields>): Verdict {
    let first: Verdict;
    for (const command of commands) {
      const refusal = this.send(command);
      if (!refusal || refusal === ENDLESS) return refusal;
      first ??= refusal;
    }
    return first ?? againstRules('Nothing could be done.');
  }

  private take(judge: typeof decide, command: Fields, seat: Seat): Verdict {
    if (this.commands >= SIMULATION_LIMITS.commandsInARun) return ENDLESS;
    this.commands++;
    const decision = judge(this.rules, this.position, { command, seat, chance: this.luck.dice });
    if (decision instanceof Refusal) return decision;
    this.position = { seq: decision.seq, state: decision.state };
    this.events.push(...decision.events);
    return undefined;
  }
}
