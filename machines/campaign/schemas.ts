import { z } from 'zod';
import type { EventKind } from '../core/event.js';
import { baseState } from '../core/state.js';
import { trackSchema } from '../games/combat/state/flow.js';
import { bandWordsSchema } from '../games/moves/rules/about.js';
import { originSchema } from './commands/inherit.js';
import { settingsSchema } from './commands/setup.js';
import { needSchema } from './needs/need.js';
import { parts } from './parts.js';
import { gameSchema } from './state/game-schema.js';
import { namesSchema } from './state/names-in-play.js';
import { numberingSchema } from './state/numbering.js';
import { recentSchema } from './state/recent.js';
import { sheetSchema } from './state/sheets.js';
import { unusedSchema } from './state/unused.js';

export const commandSchema = z.union(parts.commands.map(({ schema }) => schema));

export const eventKinds: readonly Pick<EventKind, 'type' | 'data'>[] = parts.events;

/** The state as a seat gets it. */
export const stateSchema = gameSchema.extend({
  seats: baseState.seats,
  session: baseState.session,
  settings: settingsSchema,
  unused: unusedSchema
    .optional()
    .describe(
      'In a campaign without the built-in packs: what it has no use for, and a front end should not show.',
    ),
});

/** The state as the fold holds it. */
export const foldedStateSchema = stateSchema.extend({
  characters: z.record(z.string(), sheetSchema.extend({ trueName: z.string().optional() })),
  numbering: numberingSchema.optional(),
  departed: z.array(z.string()).optional(),
  recent: recentSchema.optional(),
  origin: originSchema.optional(),
  externalIds: z.record(z.string(), z.string()).optional(),
  lastNotes: z.record(z.string(), z.int()).optional(),
});

export const waitingSchema = z.strictObject({
  type: z.string().describe('The command that would move things on.'),
  flow: z.string(),
  for: z.string().describe('`gm`, or a character.'),
});

export const commandTypeSchema = z.enum(parts.commands.map(({ type }) => type).sort());

const keywordsSchema = z
  .looseObject({
    title: z.string().optional(),
    description: z.string().optional(),
    'x-bands': z
      .array(bandWordsSchema)
      .optional()
      .describe('For a move or its roll: what each band promises.'),
    'x-tracks': z
      .record(z.string(), z.array(trackSchema))
      .optional()
      .describe('For an assessment: by intent, the track that each Complexity from 0 would give it.'),
    'x-names': namesSchema.optional().describe('What the packs and the sheets already call things.'),
  })
  .meta({ propertyNames: { type: 'string' } });

export const actionSchema = z.strictObject({
  id: z
    .string()
    .describe('Short enough for a chat button, and good for as long as the action means the same.'),
  type: commandTypeSchema,
  flow: z.string().optional(),
  character: z.string().optional(),
  move: z.string().optional(),
  intent: z.string().optional().describe('The intent of its `flow` that it is about.'),
  clock: z.string().optional(),
  title: z.string(),
  group: z.string().describe('A heading to show it under. There are at most 25.'),
  primary: z
    .literal(true)
    .optional()
    .describe('It is the obvious next thing to do. Only the first of a list can be.'),
  waiting: z.boolean().describe('A flow cannot go on without this action, or one of its alternatives.'),
  several: z
    .literal(true)
    .optional()
    .describe('It does at once what other actions of its type do one by one.'),
  suggested: z.literal(true).optional().describe('Nothing waits on it, but it is worth a look now.'),
  description: z
    .string()
    .optional()
    .describe('It comes with `needs`: what a move is for, or what there is to rule on.'),
  needs: z
    .array(needSchema)
    .optional()
    .describe('What a person must supply, and the options that tables often use.'),
  schema: keywordsSchema.optional().describe("The command's JSON Schema, narrowed to this moment."),
  example: z.record(z.string(), z.unknown()).optional().describe('A command that would be accepted now.'),
});

export const unavailableSchema = actionSchema
  .pick({
    type: true,
    flow: true,
    character: true,
    move: true,
    intent: true,
    clock: true,
    title: true,
    group: true,
  })
  .extend({ why: z.string().describe('The reason, in a sentence for people.') });
