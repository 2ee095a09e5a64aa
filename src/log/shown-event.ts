import { z } from 'zod';
import { tellingOf } from '../../machines/analysis/story/telling.js';
import { eventKinds } from '../../machines/campaign/schemas.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { type Telling, tellingSchema } from '../../machines/core/event.js';
import { remembered } from '../../machines/core/remembered.js';
import { maySee, type Seat } from '../../machines/core/seat.js';
import type { DatedEvent, Entry } from './chain.js';

export interface ShownEvent extends Omit<DatedEvent, 'audience'> {
  text: string;
  telling: Telling;
  secret: boolean;
  hash: string;
}

/** The way out for events: those that the seat may see, each with its sentence. */
export function eventsFor(seat: Seat, entries: readonly Entry[]): ShownEvent[] {
  return entries.filter(({ event }) => maySee(seat, event.audience)).map(shown);
}

/** The same for every seat, so the sender and all who follow share it. */
const shown = remembered(({ event, hash }: Entry): ShownEvent => {
  const { seq, at, type, version, session, command, seat, by, flow, flowSeq, characters, data } = event;
  const [text, telling, secret] = [sentenceOf(event), tellingOf(event), event.audience !== undefined];
  return {
    seq,
    at,
    type,
    version,
    session,
    command,
    seat,
    by,
    flow,
    flowSeq,
    characters,
    data,
    text,
    telling,
    secret,
    hash,
  };
});

const envelopeSchema = z
  .object({
    seq: z.int().describe('Its place in the log, from 1.'),
    at: z.iso.datetime(),
    version: z.int().describe('Of the shape of `data`.'),
    session: z.int(),
    command: z.object({ type: z.string(), firstSeq: z.int(), lastSeq: z.int() }),
    seat: z.string().describe('The seat that sent the command.'),
    by: z.string().optional().describe("The GM's seat, if it spoke for this one."),
    flow: z.string().optional(),
    flowSeq: z.int().optional().describe('The seq that opened the flow, whose id may be used again.'),
    characters: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
    text: z.string().describe('A sentence that can be posted as it is.'),
    telling: tellingSchema.describe('Its weight in the story. A `bookkeeping` one is not worth posting.'),
    secret: z.boolean().describe('Not all the table may see it.'),
    hash: z.string().describe('Its link in the hash chain.'),
  })
  .meta({ id: 'EventEnvelope' });

export const eventSchema = z.union(
  eventKinds.map(({ type, data }) =>
    z.intersection(envelopeSchema, z.object({ type: z.literal(type), data })).meta({ title: type }),
  ),
);
