import { z } from 'zod';
import type { EventKind } from '../core/event.js';
import { commonState } from '../core/state.js';
import { gameSchema } from './game-schema.js';
import { recentSchema } from './history/recent.js';
import { parts } from './parts.js';
import { settingsSchema } from './setup.js';

export const commandSchema = z.union(parts.commands.map(({ schema }) => schema));

export const eventKinds: readonly Pick<EventKind, 'type' | 'data'>[] = parts.events;

/** The state as a seat gets it. */
export const stateSchema = gameSchema.extend({
  seats: commonState.seats,
  session: commonState.session,
  settings: settingsSchema,
});

/** The state as the fold holds it. */
export const foldedStateSchema = stateSchema.extend({ recent: recentSchema.optional() });

export const waitingSchema = z.strictObject({
  type: z.string().describe('The command that would move things on.'),
  flow: z.string(),
  for: z.string().describe('`gm`, or a character.'),
});

export const actionSchema = z.strictObject({
  id: z.string().describe('Short enough for a chat button, and good for as long as the action is.'),
  type: z.string(),
  flow: z.string().optional(),
  character: z.string().optional(),
  move: z.string().optional(),
  title: z.string(),
  waiting: z.boolean().describe('A flow cannot go on without this action, or one of its alternatives.'),
  several: z
    .literal(true)
    .optional()
    .describe('It does at once what other actions of its type do one by one.'),
  schema: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The command's JSON Schema, narrowed to this moment."),
  example: z.record(z.string(), z.unknown()).optional().describe('A command that would be accepted now.'),
});
