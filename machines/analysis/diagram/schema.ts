import { z } from 'zod';
import { bandFields } from '../../games/moves/pack/named-band.js';
import { overlaySchema } from './overlay.js';

export const DIAGRAM_FORMATS = ['svg', 'mermaid', 'dot', 'json'] as const;
export type DiagramFormat = (typeof DIAGRAM_FORMATS)[number];

/** The last is the machine itself, and no drawing of it. */
export const MACHINE_FORMATS = [...DIAGRAM_FORMATS, 'xstate'] as const;
export type MachineFormat = (typeof MACHINE_FORMATS)[number];

export const VIEWS = ['full', 'overview'] as const;
export type View = (typeof VIEWS)[number];

const actorSchema = z.enum(['gm', 'player', 'everyone']);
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
  actor: actorSchema.optional().describe('Nobody acts at an automatic step.'),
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
  label: bandFields.label.optional(),
  tone: bandFields.tone.optional(),
  chance: z.string().optional().describe('A fraction in lowest terms.'),
  text: z.string(),
  effects,
});
export type DescribedBand = z.output<typeof bandSchema>;

const stageSchema = z.object({
  id: z.string().describe("A top-level state, as a flow's `step` names it."),
  title: z.string(),
  actors: z.array(actorSchema),
  summary: z.array(z.string()).describe('What happens there, in a few short lines.'),
  states: z.array(z.string()).describe('The ids of the states within it.'),
});
export type Stage = z.output<typeof stageSchema>;

const rollSchema = z.object({ modifier: z.int(), advantage: z.boolean(), disadvantage: z.boolean() });
export type Roll = z.output<typeof rollSchema>;

/** The JSON format of a diagram, from which the others are drawn. */
export const chartSchema = z.object({
  id: z.string(),
  title: z.string(),
  about: z.string().optional().describe('What in the story sets a move off.'),
  initial: z.string(),
  roll: rollSchema.optional().describe('What the chances are worked out for.'),
  rolls: z.string().optional().describe('What that roll throws, in words.'),
  overview: z.array(stageSchema).describe('The main steps, in order.'),
  atAnyStep: z.string().optional().describe('What can be done whatever the step, in a sentence.'),
  states: z.array(stateSchema),
  transitions: z.array(transitionSchema),
  allowed: z
    .array(transitionSchema)
    .describe("Commands that fit a step and act on something inside the flow, such as a fight's intents."),
  bands: z.array(bandSchema),
  play: overlaySchema.optional(),
});
export type DescribedChart = z.output<typeof chartSchema>;
