import { effectSkipped } from '../core/apply-effects.js';
import type { CommandKind } from '../core/command.js';
import type { GameEvent } from '../core/event.js';
import { takeAmountDice } from '../core/amounts.js';
import { checkJson, invalidAt, parse } from '../core/parse.js';
import { carryOut } from '../core/plan.js';
import { Refusal } from '../core/refusal.js';
import { GMS_ONLY } from '../core/seat.js';
import type { Position } from '../core/state.js';
import { type Origin, Table } from '../core/table.js';
import { commandWarned } from '../core/warning.js';
import { quoted, whatWouldWork } from '../core/words.js';
import { fitSheets } from './characters/fitting.js';
import { inherit } from './commands/inherit.js';
import { seatCommands } from './commands/seats.js';
import { createCampaign } from './commands/setup.js';
import { noteRecent } from './evolve.js';
import { byType, commandAccepted } from './parts.js';
import type { Rulebook } from './rulebook.js';
import { typosIn } from './state/typos.js';

export interface Request extends Origin {
  command: unknown;
}

/** The events to append, and where they leave the campaign. */
export interface Decision extends Position {
  events: GameEvent[];
}

export function findCommand(kinds: ReadonlyMap<string, CommandKind>, type: string): CommandKind | Refusal {
  return (
    kinds.get(type) ??
    invalidAt(['type'], `${quoted(type)} is not a command. ${whatWouldWork(type, [...kinds.keys()])}`)
  );
}

function run(
  kinds: ReadonlyMap<string, CommandKind>,
  rules: Rulebook,
  position: Position,
  request: Request,
): Decision | Refusal {
  const sent = checkJson(request.command) ?? parse(commandAccepted.data, request.command);
  if (sent instanceof Refusal) return sent;
  const kind = findCommand(kinds, sent.type);
  if (kind instanceof Refusal) return kind;
  const command = parse(kind.schema, sent);
  if (command instanceof Refusal) return command;

  const table = new Table(rules, position, kind.type, request);
  const unwanted = takeAmountDice(table, command);
  if (unwanted) return unwanted;
  const sender = { seats: [request.seat.id] };
  table.record(commandAccepted, sent, sender);
  const refusal = carryOut(table, kind.check(table, command)) ?? table.lastRefusal;
  if (refusal) return refusal;
  table.settle();
  fitSheets(table, position.state);
  if (table.leftOut) table.record(effectSkipped, table.leftOut, GMS_ONLY);
  const warnings = [
    ...typosIn({ rules, state: position.state, seat: request.seat }, sent),
    ...table.warnings,
  ];
  if (warnings.length > 0) table.record(commandWarned, { warnings }, sender);
  const { recent } = table.events.reduce((state, event) => noteRecent(state, event), position.state);
  return { seq: table.nextSeq - 1, state: { ...table.state, recent }, events: table.events };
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
