import { z } from 'zod';
import { historyRewound } from '../../campaign/commands/rewind.js';
import { sentenceOf } from '../../campaign/sentence.js';
import { stateFor } from '../../campaign/view.js';
import { sceneEnded } from '../../common/periods.js';
import { type GameEvent, tellingSchema } from '../../core/event.js';
import { sameJson } from '../../core/records.js';
import type { Seat } from '../../core/seat.js';
import type { State } from '../../core/state.js';
import { Aims } from './aims.js';
import { type Change, changesBetween, changeSchema } from './changes.js';
import { leadOf } from './deeds.js';
import { type Filter, fitting } from './filter.js';
import { type Part, partIn } from './part.js';
import { aimsSeenBy, deedsSeenBy, type PlayedCommand } from './played.js';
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
    heading: z
      .string()
      .optional()
      .describe('The part of the story that it opens or returns to, such as a round.'),
    part: z.string().optional().describe('The heading that it stands under, whatever the filter.'),
    sceneTitle: z.string().optional().describe('The title that it gives to the scene that it ends.'),
    text: z.string().describe('The sentence that a GM would say.'),
    secret: z.boolean().describe('Not all the table saw that sentence.'),
    story: z
      .array(lineSchema)
      .describe('All that there is to tell, in order, with that sentence in its place.'),
    changes: z.array(changeSchema).describe("What it changed in this seat's view of the state."),
    rewound: z.boolean(),
    wentTo: z.int().optional().describe('If it is a rewind, the seq that the game went to.'),
  })
  .meta({ id: 'Step' });
export type Step = z.output<typeof stepSchema>;

export interface Retelling {
  seat: Seat;
  rewinds: Rewinds;
}

function isOnAnotherSheet({ path }: Change, named: readonly { id: string }[]): boolean {
  const [among, bearer] = path.split('.');
  return among === 'characters' && named.every(({ id }) => id !== bearer);
}

/** A rewind into another round opens that round again, though no event says so. */
function partReturnedTo(before: State, after: State): Part | undefined {
  const part = partIn(after);
  return sameJson(part, partIn(before)) ? undefined : part;
}

/** A command as one seat saw it, less the deeds that the filter rules out. There is none if nothing is left. */
export function stepOf(
  command: PlayedCommand,
  { seat, rewinds }: Retelling,
  filter: Filter,
): Step | undefined {
  const deeds = deedsSeenBy(seat, command);
  const seen = deeds.flat();
  const events = fitting(filter, deeds, filter.character ? aimsSeenBy(seat, command) : new Aims());
  const whole = headlineOf(seen);
  const headline = whole && events.includes(whole) ? whole : leadOf(events);
  if (!headline) return undefined;

  const told = events.filter(isTold);
  const named = events.flatMap(({ characters = [] }) => characters);
  const [before, after] = [stateFor(seat, command.before), stateFor(seat, command.after)];
  const changes = changesBetween(before, after).filter(
    (change) => events.length === seen.length || !isOnAnotherSheet(change, named),
  );
  if (told.length === 0 && changes.length === 0) return undefined;

  const lineOf = (event: GameEvent): Step['story'][number] => ({
    seq: event.seq,
    type: event.type,
    text: sentenceOf(event),
    telling: tellingOf(event),
    secret: event.audience !== undefined,
    rewound: rewinds.tookBack(event),
  });
  const { at, session, by, flow, flowSeq } = headline;
  const heading = seen.map(headingOf).findLast((opened) => opened !== undefined);
  const [wentTo] = seen.flatMap((event) => dataOf(historyRewound, event)?.to ?? []);
  // The step that ends a fight is still in it, but a rewind out of one is not.
  const part = partIn(after) ?? (wentTo === undefined ? partIn(before) : undefined);
  return {
    ...headline.command,
    ...{ at, session, scene: command.before.scene.number, seat: headline.seat, by, flow, flowSeq },
    characters: [...new Map(named.map((character) => [character.id, character])).values()],
    heading,
    part: heading ?? part?.heading,
    sceneTitle: events.map((event) => dataOf(sceneEnded, event)?.title).find((title) => title !== undefined),
    text: sentenceOf(headline),
    secret: headline.audience !== undefined,
    story: told.map(lineOf),
    changes,
    rewound: rewinds.tookBack(headline),
    wentTo,
    ...(wentTo !== undefined && partReturnedTo(before, after)),
  };
}
