import { z } from 'zod';
import { objectOf, type ObjectSchema, type Parsed } from './fields.js';
import type { Moment, Reading } from './game.js';
import { LIMITS } from './limits.js';
import type { Odds } from './odds.js';
import { forbidden, type Verdict } from './refusal.js';
import type { Seat } from './seat.js';
import type { Table } from './table.js';

export type Fields = Record<string, unknown>;

/**
 * Something that might be done now. It becomes an action only if one of its examples would be
 * accepted, so the rules that refuse a command also keep it off the list.
 */
export interface Proposal {
  /** `gm`, a character, or absent for anyone who plays. */
  for?: string;
  title: string;
  /** The fields that make it this action and no other. */
  fixed?: Fields;
  /** Ways to fill in the rest, the best first. By default there is nothing to fill in. */
  examples?: Iterable<Fields>;
  /** The schemas of fields at this moment; `undefined` takes a field away. */
  narrow?(): Record<string, z.ZodType | undefined>;
  /** What its schema says beside the fields, where there is more to say than the command's summary. */
  about?(): { description?: string; [keyword: `x-${string}`]: unknown };
  /** It does at once what several other actions of its type do one by one. */
  several?: true;
  /** Tells it apart from another that has the same fixed fields. */
  key?: string;
}

/** A GM may send a player's command too. */
export type Sender = 'gm' | 'player';

export interface CommandKind<Command = unknown> {
  type: string;
  summary: string;
  by: Sender;
  schema: ObjectSchema<Command>;
  decide(table: Table, command: Command): Verdict;
  propose(moment: Moment): Iterable<Proposal>;
  /** For a roll that would be accepted: the chance of each result. */
  odds?(reading: Reading, command: Command): Odds;
}

const MOST_META = 10;

export const metaField = z
  .record(z.string().max(LIMITS.id), z.union([z.string().max(LIMITS.name), z.number(), z.boolean()]))
  .refine((meta) => Object.keys(meta).length <= MOST_META, `must hold at most ${MOST_META} entries`)
  .optional()
  .meta({
    maxProperties: MOST_META,
    description: 'Your own short notes, such as a chat user. The log keeps them with the command.',
  });

export function refuseSender(seat: Seat, type: string, by: Sender): Verdict {
  if (seat.role === 'spectator') return forbidden("A spectator only watches. Ask a GM for a player's seat.");
  return by === 'gm' && seat.role !== 'gm' ? forbidden(`Only a GM can send ${type}.`) : undefined;
}

/** Adds the `type` field and the summary to a command's own fields. */
export function commandSchema<Command>(
  type: string,
  summary: string,
  own: ObjectSchema<Command>,
): ObjectSchema<Command>;
export function commandSchema(type: string, summary: string, own: z.ZodObject): z.ZodObject {
  return z
    .strictObject({ type: z.literal(type), ...own.shape, meta: metaField })
    .meta({ title: type, description: summary });
}

export function defineCommand<S extends z.ZodRawShape>(definition: {
  type: string;
  summary: string;
  by: Sender;
  fields: S;
  decide: (table: Table, command: Parsed<S>) => Verdict;
  propose: (moment: Moment) => Iterable<Proposal>;
}): CommandKind<Parsed<S>> {
  const { type, summary, by, fields, decide, propose } = definition;
  return {
    type,
    summary,
    by,
    schema: commandSchema(type, summary, objectOf(fields)),
    decide: (table, command) => refuseSender(table.seat, type, by) ?? decide(table, command),
    propose: (moment) => (refuseSender(moment.seat, type, by) ? [] : propose(moment)),
  };
}
