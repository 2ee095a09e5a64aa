import { z } from 'zod';
import { overlaySchema } from './overlay.js';

export const DIAGRAM_FORMATS = ['svg', 'mermaid', 'dot', 'json'] as const;
export type DiagramFormat = (typeof DIAGRAM_FORMATS)[number];

const effects = z.array(z.string()).describe('In words.');

const optionSchema = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string().optional(),
  proviso: z.string().optional().describe('When it can be picked, if not always.'),
  effects,
});
export type DescribedOption = z.output<typeof optionSchema>;

const stateSchema = z.object({
  id: z.string().describe('Dotted, as `flow.transitioned` names it.'),
  title: z.string(),
  actor: z.enum(['gm', 'player', 'everyone']).optional().describe('Nobody acts at an automatic step.'),
  final: z.boolean(),
  notes: z.array(z.string()).describe('What is said, ruled or rolled here.'),
  effects,
  options: z.array(optionSchema),
});
export type DescribedState = z.output<typeof stateSchema>;

const transitionSchema = z.object({
  id: z.string(),
  from: z.string(),
  to: z.string(),
  trigger: z.string().describe('The type of a command, or `auto`.'),
  label: z.string(),
  band: z.string().optional().describe('The band that it leads into.'),
  inheritedFrom: z
    .string()
    .optional()
    .describe('The parent state that holds it; empty for the whole machine.'),
});

const bandSchema = z.object({
  id: z.string(),
  title: z.string(),
  range: z.string().optional().describe('A move that is not rolled has one band, with no range or chance.'),
  chance: z.string().optional().describe('A fraction in lowest terms.'),
  text: z.string(),
  effects,
});
export type DescribedBand = z.output<typeof bandSchema>;

const rollSchema = z.object({ modifier: z.int(), advantage: z.boolean(), disadvantage: z.boolean() });
export type Roll = z.output<typeof rollSchema>;

/** The JSON format of a diagram, from which the others are drawn. */
export const chartSchema = z.object({
  id: z.string(),
  title: z.string(),
  about: z.string().optional().describe('What in the story sets a move off.'),
  initial: z.string(),
  roll: rollSchema.optional().describe('What the chances are worked out for.'),
  states: z.array(stateSchema),
  transitions: z.array(transitionSchema),
  bands: z.array(bandSchema),
  play: overlaySchema.optional(),
});
export type DescribedChart = z.output<typeof chartSchema>;
