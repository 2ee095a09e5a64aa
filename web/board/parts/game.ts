import type { ComponentType, ReactNode } from 'react';
import type { Action, Command, State, TableEvent } from 'tablelog/client';
import type { Fields } from '../../ui/values';
import type { Changed } from './changed';
import type { OddsProps } from './odds';
import type { Flow, Sheet } from './shapes';

type ByName<Value> = Readonly<Record<string, Value>>;

/** All that the console knows of one game. What a game leaves out is worded from its ids, or not drawn. */
export interface Game {
  /** The first word of its commands' types. */
  noun: string;
  commands?: CommandHabits;
  fields?: FieldWords;
  values?: ValueWords;
  sheet?: SheetPart;
  encounter?: Encounter;
  /** Its other cards on the board, which stand below the encounters. */
  Panels?: ComponentType<{ state: State; changed: Changed }>;
  /** How to tell a change in each record that it adds to the state. The path starts at an id in the record. */
  records?: ByName<(change: Change, wording: Wording) => string | undefined>;
  /** What the Table view calls a flow, if it is this game's and no encounter. */
  flowTitle?: (flow: Flow, state: State) => string | undefined;
  /** What someone needs to know to answer an action, if it is this game's. */
  situation?: (action: Action, state: State) => Situation | undefined;
  /** The dice or cards of an event, if it is this game's. `before` gives the earlier events of its command. */
  drawn?: (event: TableEvent, before: () => readonly TableEvent[]) => Drawn | undefined;
  /** The first words of its events' types, with their names in the replay's filter. */
  topics?: ByName<string>;
  /** The id of its machine, those of the things inside that, and its odds panel in the Design view. */
  machine?: { id: string; inner?: string[]; Odds?: ComponentType<OddsProps> };
}

/** How the Table view words and treats one command. */
export interface Habits {
  /** The word on the button that sends its form. */
  deed?: string | ((action: Action) => string);
  /** What several actions of its type are called together. */
  kind?: string;
  /** Its few actions differ in kind, so they never share a button. */
  apart?: boolean;
  /** What the table waits for, as it follows "to". */
  wait?: string;
  /** Its name in a refusal that points to it. */
  mention?: string;
  /** Its form shows the dice and the odds, from a dry run. */
  isRoll?: boolean;
  /** A table does it all the time, so it is not folded away with the rare tools. */
  everyday?: boolean;
  /** A character does it, so a GM finds it by tapping them. */
  isOwnDeed?: boolean;
  /** For a command that changes something, and keeps what is left out: that thing as it is now. */
  present?: (action: Action, state: State) => Fields;
  /** The fields of that thing which the server takes key by key. */
  merged?: string[];
  /** What its form starts with, of an example or of one row of it. The rest of an example only stands in. */
  suggested?: (example: Fields, action: Action) => Fields;
  /** For a form that is sent all the time as it stands: the only optional fields in view, beside those that are suggested. */
  inView?: string[];
  /** The fields that have no point with these answers. */
  idle?: (answers: Fields) => string[];
  /** A field that is left out if the form was changed so that the server would refuse it. */
  ifPossible?: string;
  /** The fields that its form needs, where the server's schema asks for others. */
  required?: string[];
  /** Where the table waits for it or for this other command, the other is put first. */
  yieldsTo?: Command['type'];
  /** What to ask before a command replaces something, and the word on the button that then sends it. */
  asksFirst?: (command: Fields, state: State) => { question: string; deed: string } | undefined;
  /** The fields that are worked out from the answers. */
  derived?: (answers: Fields, state: State) => Fields;
}

export type CommandHabits = Partial<Record<Command['type'], Habits>>;

/** A field goes by its name alone, or as `owner.name`, where the owner is its command, its effect or its group. */
export interface FieldWords {
  hints?: ByName<string>;
  /** The titles of choices, by the value alone or as `field.value`. */
  choices?: ByName<string>;
  /** Optional fields that stay in view, after those that the server counts as needs. */
  common?: string[];
  /** Fields that follow a sheet's name and numbers at the top of a form. */
  leading?: string[];
  /** Fields that close a form. */
  trailing?: string[];
  /** Fields that no form asks for, as `command.name`. */
  unasked?: string[];
  /** Lists of choices whose order matters, by their names or their owners. */
  ordered?: string[];
  /** Lists of choices that are asked for as so many of each. */
  counted?: string[];
  /** Records of amounts, with the keys that each takes. */
  amounts?: ByName<string[]>;
}

/** How the keys and values of the state read. */
export interface ValueWords {
  /** The keys and ids whose names in the rules are not just themselves spelled out. */
  terms?: ByName<string>;
  /** The fields whose text is an id, and not what someone typed. */
  ids?: string[];
  /** The fields whose text is a code, with each code's name. */
  codes?: ByName<ByName<string>>;
  /** The numbers that are no limit when they are missing, and not 0. */
  limits?: string[];
  /** The lists whose items change in place, and are not gained and lost. */
  gauges?: string[];
  /** A thing with no name, if it is this game's. */
  thingText?: (thing: Fields) => string | undefined;
}

export interface SheetPart {
  /** The key of the sheet that holds its fields, if they are kept together. */
  key?: keyof Sheet;
  /** What it adds to the run of a sheet's numbers. */
  Stats?: ComponentType<{ sheet: Sheet }>;
  /** The few numbers that its player must see while they act. */
  Vitals?: ComponentType<{ sheet: Sheet }>;
  /** What it adds below the sheet's numbers. */
  Lines?: ComponentType<{ sheet: Sheet }>;
  /** The sheet has too much of this game to be a row in its group's card. */
  needsRoom?: (sheet: Sheet) => boolean;
  /** Its lists of things with ids, by their fields. */
  things?: ByName<(sheet: Sheet) => readonly { id: string; name: string }[] | undefined>;
  /** How a flag reads when it is set, and when it is cleared. */
  flags?: ByName<readonly [string, string]>;
  /** The fields whose changes are only for the rules to read. */
  untold?: string[];
  /** The fields whose changes have words of their own. The path starts below the field. */
  changes?: ByName<(change: Change, wording: Wording) => { label: string; text: string | undefined }>;
}

/** A flow that is played in rounds, and leads the board. Each function is given only flows of its kind. */
export interface Encounter {
  kind: Flow['kind'];
  /** What one with no name is called. */
  name: string;
  Panel: ComponentType<{ state: State; flow: Flow; title: string; changed: Changed }>;
  charactersIn: (flow: Flow) => readonly string[];
  /** The things in it that a refusal may name by id. */
  namesIn?: (flow: Flow) => [id: string, name: string][];
  /** A change to anything but its round and step. The path starts below the flow. */
  changeText: (flow: Flow, change: Change, wording: Wording) => string | undefined;
}

export interface Change {
  path: readonly string[];
  from?: unknown;
  to?: unknown;
  state: State;
}

/** Puts values in the words of all the games. `field` is the last key of a value's path. */
export interface Wording {
  termFor: (key: string) => string;
  valueText: (value: unknown, field: string) => string;
  shiftText: (from: unknown, to: unknown, field: string) => string | undefined;
}

export interface Situation {
  facts?: Fields;
  notices?: { text: string; tone: 'warn' | 'bad' }[];
  /** The latest step in which a flow had an event of this type is told again, with only that event. */
  recall?: { flow: string; only: TableEvent['type'] };
}

export interface Drawn {
  title: string;
  picture: ReactNode;
}
