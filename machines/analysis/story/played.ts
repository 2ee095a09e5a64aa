import { evolve } from '../../campaign/evolve.js';
import { stateFor } from '../../campaign/view.js';
import type { GameEvent } from '../../core/event.js';
import { maySee, type Seat } from '../../core/seat.js';
import type { State } from '../../core/state.js';
import { Aims } from './aims.js';
import { deedsIn } from './deeds.js';

export type LoggedEvent = GameEvent & { at: string };

/** An event between the states on either side of it. Nothing here is fit to show a seat yet. */
export interface Fold {
  event: LoggedEvent;
  before: State;
  after: State;
}

export interface PlayedCommand {
  firstSeq: number;
  lastSeq: number;
  folds: Fold[];
  before: State;
  after: State;
}

/** Folds events, from the start of a command, into whole commands. One that they stop short of is left out. */
export function commandsOf(start: State, events: readonly LoggedEvent[]): PlayedCommand[] {
  const commands: PlayedCommand[] = [];
  let folds: Fold[] = [];
  let state = start;
  for (const event of events) {
    const after = evolve(state, event);
    folds.push({ event, before: state, after });
    state = after;
    const { firstSeq, lastSeq } = event.command;
    if (event.seq !== lastSeq) continue;
    commands.push({ firstSeq, lastSeq, folds, before: commands.at(-1)?.after ?? start, after });
    folds = [];
  }
  return commands;
}

export function deedsSeenBy(seat: Seat, { folds }: PlayedCommand): LoggedEvent[][] {
  return deedsIn(folds.map(({ event }) => event)).map((deed) =>
    deed.filter(({ audience }) => maySee(seat, audience)),
  );
}

export function aimsSeenBy(seat: Seat, command: PlayedCommand): Aims {
  return new Aims(stateFor(seat, command.before)).follow(deedsSeenBy(seat, command).flat());
}
