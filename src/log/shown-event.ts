import { z } from 'zod';
import { currentData, kindOfEvent } from '../../machines/campaign/evolve.js';
import { eventKinds } from '../../machines/campaign/schemas.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { maySee, type Seat } from '../../machines/core/seat.js';
import type { DatedEvent, Entry } from '../log/chain.js';

export type ShownEvent = Omit<DatedEvent, 'audience'> & { text: string; hash: string };

/** The way out for events: those that the seat may see, in today's shape, each with its sentence. */
export function eventsFor(seat: Seat, entries: readonly Entry[]): ShownEvent[] {
  return entries.filter(({ event }) => maySee(seat, event.audience)).map(shown);
}

function shown({ event, hash }: Entry): ShownEvent {
  const { seq, at, type, session, command, seat, by, flow, flowSeq, characters } = event;
  const kind = kindOfEvent(event);
  const [{ version }, data, text] = [kind, currentData(kind, event), sentenceOf(event)];
  return { seq, at, type, version, session, command, seat, by, flow, flowSeq, characters, data, text, hash };
}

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
    hash: z.string().describe('Its link in the hash chain.'),
  })
  .meta({ id: 'EventEnvelope' });

export const eventSchema = z.union(
  eventKinds.map(({ type, data }) =>
    z.intersection(envelopeSchema, z.object({ type: z.literal(type), data })).meta({ title: type }),
  ),
);
