import type { z } from 'zod';
import type { CommandKind } from './command.js';
import type { ConditionKind, ListKind } from './condition.js';
import type { EffectKind } from './effect.js';
import type { EventKind, GameEvent } from './event.js';
import type { Flow, FlowKind } from './flow.js';
import type { Host } from './host.js';
import type { Seat } from './seat.js';
import type { Setting } from './setting.js';
import type { SheetPart } from './sheet.js';
import type { State } from './state.js';
import type { Table } from './table.js';

/** One game's answer to an event, which may be another game's. It runs once the command's own rule is done. */
export interface Listener<Data = unknown> {
  type: string;
  hear(table: Table, event: GameEvent<Data>, before: State): void;
}

export function whenever<Data>(kind: EventKind<Data>, hear: Listener<Data>['hear']): Listener<Data> {
  return { type: kind.type, hear };
}

/** Everything that a game system brings to a campaign. */
export interface Game {
  commands?: readonly CommandKind[];
  events?: readonly EventKind[];
  effects?: readonly EffectKind[];
  conditions?: readonly ConditionKind[];
  lists?: readonly ListKind[];
  listeners?: readonly Listener[];
  flows?: readonly FlowKind<Flow>[];
  hosts?: readonly Host[];
  sheet?: readonly SheetPart[];
  settings?: readonly Setting[];
  /** Its own fields of the state. */
  state?: z.ZodRawShape;
  /** Takes its own secrets out of the state, for a seat that is not a GM's. */
  view?(state: State, seat: Seat): State;
  /** Lets go of a character who is about to leave the campaign, outside its flows. */
  release?(table: Table, character: string): void;
  /** What it has left unfinished, a sentence each, for the GM's recap. Open flows are listed without it. */
  threads?(state: State): string[];
}

/** The games joined, by name. It is how one game reaches another without importing it. */
export interface Rules {
  commands: ReadonlyMap<string, CommandKind>;
  effects: ReadonlyMap<string, EffectKind>;
  conditions: ReadonlyMap<string, ConditionKind>;
  lists: ReadonlyMap<string, ListKind>;
  listeners: ReadonlyMap<string, readonly Listener[]>;
  flows: ReadonlyMap<string, FlowKind<Flow>>;
  hosts: readonly Host[];
}

/** What a rule that only looks is given. */
export interface Reading {
  readonly rules: Rules;
  readonly state: State;
}

/** The same, through one seat's eyes. */
export interface Moment extends Reading {
  readonly seat: Seat;
}

export function joinGames(games: readonly Game[]): Required<Game> {
  return {
    commands: games.flatMap((game) => game.commands ?? []),
    events: games.flatMap((game) => game.events ?? []),
    effects: games.flatMap((game) => game.effects ?? []),
    conditions: games.flatMap((game) => game.conditions ?? []),
    lists: games.flatMap((game) => game.lists ?? []),
    listeners: games.flatMap((game) => game.listeners ?? []),
    flows: games.flatMap((game) => game.flows ?? []),
    hosts: games.flatMap((game) => game.hosts ?? []),
    sheet: games.flatMap((game) => game.sheet ?? []),
    settings: games.flatMap((game) => game.settings ?? []),
    state: games.reduce<z.ZodRawShape>((shape, game) => ({ ...shape, ...game.state }), {}),
    release: (table, character) => games.forEach((game) => game.release?.(table, character)),
    threads: (state) => games.flatMap((game) => game.threads?.(state) ?? []),
    view: (state, seat) => games.reduce((seen, game) => game.view?.(seen, seat) ?? seen, state),
  };
}
