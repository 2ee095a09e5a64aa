import type { CommandKind } from '../core/command.js';
import type { GameEvent } from '../core/event.js';
import { checkJson, invalidAt, parse } from '../core/parse.js';
import { Refusal } from '../core/refusal.js';
import type { Position } from '../core/state.js';
import { type Sender, Table } from '../core/table.js';
import { quoted, whatWouldWork } from '../core/words.js';
import { noteRecent } from './history/recent.js';
import { inherit } from './inherit.js';
import { byType, commandAccepted } from './parts.js';
import type { Rulebook } from './rulebook.js';
import { seatCommands } from './seats.js';
import { createCampaign } from './setup.js';

export interface Request extends Sender {
  command: unknown;
}

/** The events to append, and where they leave the campaign. */
export interface Decision extends Position {
  events: GameEvent[];
}

function run(
  kinds: ReadonlyMap<string, CommandKind>,
  rules: Rulebook,
  position: Position,
  request: Request,
): Decision | Refusal {
  const sent = checkJson(request.command) ?? parse(commandAccepted.data, request.command);
  if (sent instanceof Refusal) return sent;
  const kind = kinds.get(sent.type);
  if (!kind)
    return invalidAt(
      ['type'],
      `${quoted(sent.type)} is not a command. ${whatWouldWork(sent.type, [...kinds.keys()])}`,
    );
  const command = parse(kind.schema, sent);
  if (command instanceof Refusal) return command;

  const table = new Table(rules, position, kind.type, request);
  table.record(commandAccepted, sent, { seats: [request.seat.id] });
  const refusal = kind.decide(table, command);
  if (refusal) return refusal;
  table.settle();
  return {
    seq: table.nextSeq - 1,
    state: table.events.reduce(noteRecent, table.state),
    events: table.events,
  };
}

/** Judges a command from the table. It changes nothing: the caller appends the events. */
export function decide(rules: Rulebook, position: Position, request: Request): Decision | Refusal {
  return run(rules.commands, rules, position, request);
}

const administration = byType<CommandKind>([createCampaign, inherit, ...seatCommands]);

/** The same for what only the service may ask, because a token goes with it. */
export function administer(rules: Rulebook, position: Position, request: Request): Decision | Refusal {
  return run(administration, rules, position, request);
}
