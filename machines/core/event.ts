import { z } from 'zod';
import { idField, objectOf, type Parsed } from './fields.js';
import type { Audience } from './seat.js';
import { type Sheet, sheetOf, withSheet } from './sheet.js';
import type { State } from './state.js';

/** An event as the rules make it. The service adds the time, a salt and the hash. */
export interface GameEvent<Data = unknown> {
  seq: number;
  type: string;
  version: number;
  session: number;
  command: { type: string; firstSeq: number; lastSeq: number };
  seat: string;
  /** The GM's seat, when it spoke as `seat`. */
  by?: string;
  flow?: string;
  flowSeq?: number;
  /** Whom it concerns, under the names that they had then. */
  characters?: { id: string; name: string }[];
  /** Absent when everyone may see it. */
  audience?: Audience;
  data: Data;
}

export type NameOf = (character: string) => string;

/**
 * How much a story makes of an event. A `headline` leads its command, a `beat` is told, a `detail` is
 * left out of a recap, and `bookkeeping` is left out of a replay too.
 */
export const tellingSchema = z.enum(['headline', 'beat', 'detail', 'bookkeeping']);
export type Telling = z.output<typeof tellingSchema>;

/** An event's place in a replay or a recap. One that says nothing here is a beat. */
export interface StoryMarks<Data> {
  telling?(data: Data): Telling;
  /** Opens a part of the story, which lasts until the next one or until the event's flow closes. */
  heading?(data: Data): string;
  /** Where one command can hold several deeds: names the one that this event, and those after it, belong to. */
  deed?(data: Data): string | undefined;
  /** Even a brief recap tells of it. */
  turningPoint?(data: Data): boolean;
  /** It is about the table and not the game, so no rewind takes it back. */
  stands?: true;
}

/** An event that changes or quotes a veiled character's sheet is secret, unless it says this. */
export interface Outward {
  /** What it changes is there for anyone to see, and it holds none of the sheet's numbers. */
  outward?: true;
}

/** What lets the shape of an event's `data` change after logs have stored it. */
export interface Versioned<Data> {
  /** Rises when the shape changes. It starts at 1. */
  version?: number;
  /** Brings the data of any older version up to this one. */
  upcast?(data: unknown, version: number): Data;
}

/** All that there is to know of one type of event. */
export interface EventKind<Data = unknown> extends StoryMarks<Data>, Versioned<Data>, Outward {
  type: string;
  version: number;
  data: z.ZodType<Data>;
  /** The characters whom it names. If one is hidden, so is the event. */
  about?(data: Data): readonly string[];
  /** It tells what is on their sheet, even when it changes nothing there. */
  quotesSheet?: true;
  /** For a change that shows whatever caused it: the same data without the cause, in case that is secret. */
  unexplained?(data: Data): Data;
  evolve?(state: State, data: Data, event: GameEvent): State;
  sentence(data: Data, nameOf: NameOf): string;
}

export function sentenceBy(kind: EventKind, { data, characters }: GameEvent): string {
  return kind.sentence(
    data,
    (character) => characters?.find(({ id }) => id === character)?.name ?? character,
  );
}

type Definition<Data> = Omit<EventKind<Data>, 'version' | 'data'> & { version?: number };

export function defineEvent<S extends z.ZodRawShape>(
  definition: Definition<Parsed<S>> & { data: S },
): EventKind<Parsed<S>> {
  return { version: 1, ...definition, data: objectOf(definition.data) };
}

const sheetChange = { character: idField, reason: z.string().optional() };
type SheetChange<S extends z.ZodRawShape> = Parsed<S> & Parsed<typeof sheetChange>;

/** An event that changes one character's sheet. Its sentence gets the reason, and its full stop, from here. */
export function defineSheetEvent<S extends z.ZodRawShape>(
  definition: StoryMarks<Parsed<S>> &
    Versioned<SheetChange<S>> &
    Outward & {
      type: string;
      data: S;
      change: (sheet: Sheet, data: Parsed<S>) => Sheet;
      /** Another character whom it names, and of whose sheet it tells nothing. */
      names?: (data: Parsed<S>) => string | undefined;
      sentence: (name: string, data: Parsed<S>, nameOf: NameOf) => string;
    },
): EventKind<SheetChange<S>> {
  const { change, names, ...rest } = definition;
  return {
    version: 1,
    ...rest,
    data: objectOf(definition.data, sheetChange),
    about: (data) => [data.character, names?.(data) ?? []].flat(),
    // Without this, only the sheet that it changes can put it behind a veil.
    ...(!names && { quotesSheet: true }),
    unexplained: (data) => ({ ...data, reason: undefined }),
    evolve: (state, data) => withSheet(state, change(sheetOf(state, data.character), data)),
    sentence: (data, nameOf) =>
      withReason(definition.sentence(nameOf(data.character), data, nameOf), data.reason),
  };
}

export function withReason(sentence: string, reason: string | undefined): string {
  return reason && !repeats(reason, sentence) ? `${sentence} (${reason}).` : `${sentence}.`;
}

/** "Take +1 Forward" adds nothing to "Ada takes +1 Forward". One word may be a name, so it stays. */
function repeats(reason: string, sentence: string): boolean {
  const words = stemsOf(reason);
  return words.length > 1 && ` ${stemsOf(sentence).join(' ')} `.includes(` ${words.join(' ')} `);
}

function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/[^\s".,]+/g) ?? []).map((word) => word.replace(/s$/, ''));
}
