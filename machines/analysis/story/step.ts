import { z } from 'zod';
import { sentenceOf } from '../../campaign/sentence.js';
import { stateFor } from '../../campaign/view.js';
import { sceneEnded } from '../../core/common/periods.js';
import { type GameEvent, tellingSchema } from '../../core/event.js';
import { maySee, type Seat } from '../../core/seat.js';
import { changesBetween, changeSchema } from './changes.js';
import { type Filter, fits } from './filter.js';
import type { PlayedCommand } from './played.js';
import type { Rewinds } from './rewinds.js';
import { dataOf, headingOf, headlineOf, isTold, tellingOf } from './telling.js';

const lineSchema = z.object({
  seq: z.int(),
  type: z.string(),
  text: z.string(),
  telling: tellingSchema,
  secret: z.boolean().describe('Not all the table saw it.'),
  rewound: z.boolean(),
});

export const stepSchema = z
  .object({
    type: z.string().describe("The command's type."),
    firstSeq: z.int(),
    lastSeq: z.int().describe('What `state?at=`, a rewind and a fork take.'),
    at: z.iso.datetime(),
    session: z.int(),
    scene: z.int(),
    seat: z.string(),
    by: z.string().optional(),
    flow: z.string().optional(),
    flowSeq: z.int().optional(),
    characters: z.array(z.object({ id: z.string(), name: z.string() })),
    heading: z.string().optional().describe('The part of the story that it opens, such as a round.'),
    sceneTitle: z.string().optional().describe('The title that it gives to the scene that it ends.'),
    text: z.string().describe('The sentence that a GM would say.'),
    secret: z.boolean().describe('Not all the table saw that sentence.'),
    story: z
      .array(lineSchema)
      .describe('All that there is to tell, in order, with that sentence in its place.'),
    changes: z.array(changeSchema).describe("What it changed in this seat's view of the state."),
    rewound: z.boolean(),
  })
  .meta({ id: 'Step' });
export type Step = z.output<typeof stepSchema>;

export interface Retelling {
  seat: Seat;
  rewinds: Rewinds;
}

/** A command as one seat saw it. There is none if the filter rules it out, or it showed the seat nothing. */
export function stepOf(
  command: PlayedCommand,
  { seat, rewinds }: Retelling,
  filter: Filter,
): Step | undefined {
  const events = command.folds.map(({ event }) => event).filter(({ audience }) => maySee(seat, audience));
  const headline = headlineOf(events);
  if (!headline || !fits(filter, events)) return undefined;

  const told = events.filter(isTold);
  const changes = changesBetween(stateFor(seat, command.before), stateFor(seat, command.after));
  if (told.length === 0 && changes.length === 0) return undefined;

  const lineOf = (event: GameEvent): Step['story'][number] => ({
    seq: event.seq,
    type: event.type,
    text: sentenceOf(event),
    telling: tellingOf(event),
    secret: event.audience !== undefined,
    rewound: rewinds.tookBack(event),
  });
  const named = events.flatMap(({ characters = [] }) => characters);
  const { at, session, by, flow, flowSeq } = headline;
  return {
    ...headline.command,
    ...{ at, session, scene: command.before.scene.number, seat: headline.seat, by, flow, flowSeq },
    characters: [...new Map(named.map((character) => [character.id, character])).values()],
    heading: events.map(headingOf).findLast((heading) => heading !== undefined),
    sceneTitle: events.map((event) => dataOf(sceneEnded, event)?.title).find((title) => title !== undefined),
    text: sentenceOf(headline),
    secret: headline.audience !== undefined,
    story: told.map(lineOf),
    changes,
    rewound: rewinds.tookBack(headline),
  };
}
