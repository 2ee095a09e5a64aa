import { z } from 'zod';
import { idField } from '../../core/fields.js';
import { namedBandSchema } from '../odds/move.js';
import { termFields } from '../odds/terms.js';

export const PATH_LIMITS = {
  paths: 1000,
  /** Of all the paths together, as JSON. */
  characters: 4_000_000,
} as const;

const { modifier, advantage, disadvantage } = termFields;

export const pathsAsked = z.strictObject({ machine: idField, modifier, advantage, disadvantage });

const effectsSchema = z.array(z.string());
const whoSchema = z.enum(['gm', 'player']);

const pickSchema = z.strictObject({
  ask: z.string(),
  id: z.string(),
  title: z.string(),
  by: whoSchema,
  offered: z.boolean().describe('The GM must have put it among the options on offer.'),
  when: z.string().optional().describe('What must hold for it to be open, in words.'),
  effects: effectsSchema,
});
export type PathPick = z.output<typeof pickSchema>;

const stepSchema = z.strictObject({
  transition: z.string().describe("Its id in the machine's graph."),
  from: z.string(),
  to: z.string(),
  trigger: z.string().describe('The type of a command, or `auto`.'),
  title: z.string().describe('That of the state which it leaves.'),
  label: z.string(),
  by: whoSchema.optional().describe('Who sends the command; absent for an automatic step.'),
  picks: z.array(pickSchema),
  effects: effectsSchema.describe('What happens on this step, in words, with the effects of its picks.'),
});
export type PathStep = z.output<typeof stepSchema>;

const pathSchema = z.strictObject({
  end: z.string().describe('The state that it leads to.'),
  band: namedBandSchema.optional().describe('The band that it goes through, if it gets that far.'),
  picks: z.array(pickSchema).describe('Those of all its steps.'),
  effects: effectsSchema.describe('Those of all its steps, in order.'),
  steps: z.array(stepSchema),
});
export type MachinePath = z.output<typeof pathSchema>;

export const pathsSchema = z.strictObject({
  machine: z.string(),
  title: z.string(),
  covers: z
    .enum(['ways', 'transitions'])
    .describe('Every way through a move; for any other machine, a shortest path through each transition.'),
  paths: z.array(pathSchema),
  loops: z.array(stepSchema).describe('Steps of a move that lead back, such as revising. No path takes one.'),
  truncated: z.boolean().describe('There are more paths than one answer holds.'),
});
export type Paths = z.output<typeof pathsSchema>;
