import type { z } from 'zod';
import type { CommandKind } from './command.js';
import type { ConditionKind, ListKind } from './condition.js';
import type { EffectKind } from './effect.js';
import type { EventKind, GameEvent } from './event.js';
import type { Extra } from './extra.js';
import type { Flow, FlowKind } from './flow.js';
import type { Goal, Measure } from './measure.js';
import { againstRules, type Verdict } from './refusal.js';
import type { Seat } from './seat.js';
import type { Setting } from './setting.js';
import type { SheetNumber } from './sheet-number.js';
import type { Sheet, SheetPart } from './sheet.js';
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

export type Bar = (sheet: Sheet) => string | undefined;

/** Everything that a game system brings to a campaign. */
export interface Game {
  commands?: readonly CommandKind[];
  events?: readonly EventKind[];
  effects?: readonly EffectKind[];
  conditions?: readonly ConditionKind[];
  lists?: readonly ListKind[];
  listeners?: readonly Listener[];
  flows?: readonly FlowKind<Flow>[];
  /** Why only the GM may act for a character, if anything says so. */
  bars?: readonly Bar[];
  measures?: readonly Measure[];
  goals?: readonly Goal[];
  sheet?: readonly SheetPart[];
  numbers?: readonly SheetNumber[];
  extras?: readonly Extra[];
  /** The resources and roles that its own code names, which no pack need declare. */
  resources?: readonly string[];
  roles?: readonly string[];
  settings?: readonly Setting[];
  /** Its own fields of the state. */
  state?: z.ZodRawShape;
  /** Their values in a new campaign. */
  blankState?: Partial<State>;
  /** Takes its own secrets out of the state, for a seat that is not a GM's. */
  view?(state: State, seat: Seat): State;
  /** Lets go of a character who is about to leave the campaign, outside its flows. */
  release?(table: Table, character: string): void;
  /** Takes a character who is about to be hidden off whatever the table can read. */
  conceal?(table: Table, character: string): void;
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
  bars: readonly Bar[];
  /** The names of all that a sheet can hold. */
  sheetFields: readonly string[];
}

/** Whose actions are wanted. By default, a GM's list leaves out the characters that have a player. */
export interface Listing {
  character?: string;
  everyone?: true;
}

/** What a rule that only looks is given. */
export interface Reading {
  readonly rules: Rules;
  readonly state: State;
}

/** The same, through one seat's eyes. */
export interface Moment extends Reading {
  readonly seat: Seat;
  readonly listing?: Listing;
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
    bars: games.flatMap((game) => game.bars ?? []),
    measures: games.flatMap((game) => game.measures ?? []),
    goals: games.flatMap((game) => game.goals ?? []),
    sheet: games.flatMap((game) => game.sheet ?? []),
    numbers: games.flatMap((game) => game.numbers ?? []),
    extras: games.flatMap((game) => game.extras ?? []),
    resources: games.flatMap((game) => game.resources ?? []),
    roles: games.flatMap((game) => game.roles ?? []),
    settings: games.flatMap((game) => game.settings ?? []),
    state: games.reduce<z.ZodRawShape>((shape, game) => ({ ...shape, ...game.state }), {}),
    blankState: games.reduce<Partial<State>>((blank, game) => ({ ...blank, ...game.blankState }), {}),
    release: (table, character) => games.forEach((game) => game.release?.(table, character)),
    conceal: (table, character) => games.forEach((game) => game.conceal?.(table, character)),
    threads: (state) => games.flatMap((game) => game.threads?.(state) ?? []),
    view: (state, seat) => games.reduce((seen, game) => game.view?.(seen, seat) ?? seen, state),
  };
}

export function whyBarred({ rules }: Reading, sheet: Sheet): string | undefined {
  return rules.bars.map((bar) => bar(sheet)).find(Boolean);
}

export function refuseBarred(moment: Moment, sheet: Sheet): Verdict {
  const why = moment.seat.role === 'gm' ? undefined : whyBarred(moment, sheet);
  return why === undefined ? undefined : againstRules(why);
}
