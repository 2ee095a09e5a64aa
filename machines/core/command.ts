import { z } from 'zod';
import { objectOf, type ObjectSchema, type Parsed } from './fields.js';
import type { Moment, Reading } from './game.js';
import { LIMITS } from './limits.js';
import type { Odds } from './odds.js';
import type { Checked } from './plan.js';
import { forbidden, type Verdict } from './refusal.js';
import { actsFor, type Seat } from './seat.js';
import { isPlayed } from './sheet.js';

export type Fields = Record<string, unknown>;
export type Narrowing = Record<string, z.ZodType | undefined>;

type Suggested = true | readonly string[];

/**
 * Something that might be done now. It becomes an action only if one of its examples passes the command's check, so
 * the rules that refuse a command also keep it off the list.
 */
export interface Proposal {
  /** `gm`, a character, or absent for anyone who plays. */
  for?: string;
  title: string;
  /** By default, its command's. */
  group?: string;
  /** The fields that make it this action and no other. */
  fixed?: Fields;
  /** Tells it apart from another that has the same fixed fields. */
  key?: string;
  /** Whatever else it means at this moment. When this changes, a button made for it earlier is refused. */
  sense?: string;
  /** Ways to fill in the rest, the best first. By default there is nothing to fill in. */
  examples?: Iterable<Fields>;
  /** The dotted paths at which an example has a real suggestion, or `true` for all. The rest are placeholders. */
  suggests?: Suggested | ((example: Fields) => Suggested);
  /** For a command that keeps what is left out: how those things stand now. They are shown, and not sent. */
  present?: () => Fields;
  /** The schemas of fields at this moment; `undefined` takes a field away. */
  narrow?: () => Narrowing;
  /** What its schema says beside the fields, where there is more to say than the command's summary. */
  about?: () => { description?: string; [keyword: `x-${string}`]: unknown };
  /** What a person must know to answer it. A screen that draws the flow shows this already. */
  situation?: () => string;
  /** Why it is not on offer, where that can be put better than the refusal of its first example. */
  whyNot?: () => string | undefined;
  /** It does at once what several other actions of its type do one by one. */
  several?: true;
  /** It would answer what the table waits on, but is not listed as waiting, since others do so more simply. */
  aside?: true;
  /**
   * Its place among the actions that nothing waits on: `obvious` if it is the thing to do, `harmless` if it should
   * stand before the others only for that, and `last` if it is seldom right. A `pressing` one stands even before what
   * is waited on.
   */
  place?: 'pressing' | 'obvious' | 'harmless' | 'last';
  /** Nothing waits on it, but a front end should draw the eye to it. */
  suggested?: boolean;
}

/**
 * Proposals that are costly to check and seldom change, so that a list keeps their verdicts. It works them out again
 * when anything that they read of the state has changed, except the flows, which change all the time.
 */
export interface Batch {
  /** Says which batch it is, and holds all that its proposals and their checks take from the flows. */
  standing: string;
  /** It must read the state only from the moment that it is given. */
  propose: (moment: Moment) => Iterable<Proposal>;
  /** Adds to each proposal what changes with the flows, but has no bearing on its verdict. */
  tie?: (proposal: Proposal) => Proposal;
  /** It changes whenever `tie` would give other ids. */
  tiedTo?: string;
}

export const unbatched = (moment: Moment, all: Iterable<Proposal | Batch>): Proposal[] =>
  [...all].flatMap((one) =>
    'standing' in one ? Array.from(one.propose(moment), (it) => one.tie?.(it) ?? it) : one,
  );

/** Something that is not even proposed, with the reason. */
export type Absence = Pick<Proposal, 'for' | 'title' | 'group' | 'fixed'> & { why: string };

/** A GM may send a player's command too. */
export type SentBy = 'gm' | 'player';

export interface CommandKind<Command = unknown> {
  type: string;
  summary: string;
  by: SentBy;
  /** The heading that its actions stand under. All the games together may have 25, which is what a chat menu holds. */
  group: string;
  schema: ObjectSchema<Command>;
  check(moment: Moment, command: Command): Checked;
  propose(moment: Moment): Iterable<Proposal | Batch>;
  absences?(moment: Moment): Iterable<Absence>;
  /** For a roll that would be accepted: the chance of each result. */
  odds?(reading: Reading, command: Command): Odds | undefined;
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

export const maySend = ({ role }: Seat, by: SentBy): boolean => role === 'gm' || role === by;

export function refuseSender(seat: Seat, type: string, by: SentBy): Verdict {
  if (maySend(seat, by)) return undefined;
  return forbidden(
    seat.role === 'player'
      ? `Only a GM can send ${type}.`
      : "A spectator only watches. Ask a GM for a player's seat.",
  );
}

/** Whether the list that is being made takes actions for this character, or for `gm`. */
export function mayListFor({ state, seat, listing }: Moment, doer: string): boolean {
  if (listing?.character !== undefined) return doer === listing.character;
  return seat.role === 'gm' ? !!listing?.everyone || !isPlayed(state, doer) : actsFor(seat, doer);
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

export function defineCommand<S extends z.ZodRawShape>(
  definition: Pick<CommandKind<Parsed<S>>, 'type' | 'summary' | 'by' | 'group' | 'absences'> & {
    fields: S;
    check: (moment: Moment, command: Parsed<S>) => Checked;
    propose: (moment: Moment) => Iterable<Proposal | Batch>;
  },
): CommandKind<Parsed<S>> {
  const { fields, check, propose, ...described } = definition;
  const { type, summary, by } = described;
  return {
    ...described,
    schema: commandSchema(type, summary, objectOf(fields)),
    check: (moment, command) => refuseSender(moment.seat, type, by) ?? check(moment, command),
    propose: (moment) => (maySend(moment.seat, by) ? propose(moment) : []),
  };
}
