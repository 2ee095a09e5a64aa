import { z } from 'zod';
import { type Action, actionsFor } from '../../../machines/campaign/actions.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { actionSchema, waitingSchema } from '../../../machines/campaign/schemas.js';
import { type Waiting, waitingFor } from '../../../machines/campaign/waiting.js';
import { type Warning, warningsField, warningsIn } from '../../../machines/core/warning.js';
import { flagOrNeeds } from '../../http/query.js';
import { eventSchema, eventsFor, type ShownEvent } from '../../log/shown-event.js';
import { unlessRefused } from '../../platform/problem.js';
import type { Receipt } from './command-handler.js';

export const replyQuerySchema = z.strictObject({
  actions: flagOrNeeds
    .optional()
    .describe("Adds the seat's next actions; with `needs`, each with its needs."),
});
export type ReplyQuery = z.infer<typeof replyQuerySchema>;

export const replySchema = z.object({
  seq: z.int(),
  events: z.array(eventSchema),
  waiting: z.array(waitingSchema),
  warnings: warningsField,
  actions: z.array(actionSchema).optional(),
});

export interface CommandReply {
  seq: number;
  events: ShownEvent[];
  waiting: Waiting[];
  warnings: Warning[];
  actions?: Action[];
}

export function replyTo(
  rules: Rulebook,
  { seat, seq, entries, head }: Receipt,
  query: ReplyQuery,
): CommandReply {
  const events = eventsFor(seat, entries);
  const reply = { seq, events, waiting: waitingFor(rules, head.state, seat), warnings: warningsIn(events) };
  if (!query.actions) return reply;
  const filter = query.actions === 'needs' ? { detail: query.actions } : {};
  return { ...reply, actions: unlessRefused(actionsFor(rules, head, seat, filter)) };
}
