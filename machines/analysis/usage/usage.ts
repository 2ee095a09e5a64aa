import { z } from 'zod';
import { bandFields } from '../../games/moves/pack/named-band.js';

const count = z.int().min(0);
const share = z.number().min(0).max(1);

export const bandUsageSchema = z
  .strictObject({
    ...bandFields,
    taken: count,
    share: share.describe('Of all rolls.'),
    expected: share
      .optional()
      .describe("The mean of its exact chance at each roll's own dice and modifier. Absent with no rolls."),
    odds: z.string().optional().describe('That chance as a fraction, if it was the same at every roll.'),
  })
  .meta({ id: 'BandUsage' });
export type BandUsage = z.output<typeof bandUsageSchema>;

export const optionUsageSchema = z
  .strictObject({
    state: z.string().describe('The state at which it is offered or picked.'),
    step: z.string().describe('That state in words.'),
    id: z.string(),
    title: z.string(),
    taken: count,
    share: share.describe('Of the times that the step was answered.'),
    expected: share
      .optional()
      .describe(
        'Its share if no option were favoured. Absent if the step was never answered, or if the log does not say when the option was open.',
      ),
  })
  .meta({ id: 'OptionUsage' });
export type OptionUsage = z.output<typeof optionUsageSchema>;

const transitionUsageSchema = z
  .strictObject({
    id: z.string().describe("As in the machine's JSON diagram."),
    from: z.string(),
    to: z.string(),
    step: z.string().describe('`from` in words.'),
    label: z.string(),
    taken: count.describe('In a fight, what befalls an intent is counted once for each intent.'),
    share: share.describe('Among the ways out of that state. It is 0 for what stays there.'),
    expected: share.optional().describe('Only where the dice decide.'),
  })
  .meta({ id: 'TransitionUsage' });
export type TransitionUsage = z.output<typeof transitionUsageSchema>;

export const playsSchema = z
  .strictObject({
    machine: z.string(),
    title: z.string(),
    plays: count.describe('Flows of it that took a step, or for `combat-intent`, intents.'),
  })
  .meta({ id: 'MachinePlays' });
export type Plays = z.output<typeof playsSchema>;

export const usageSchema = playsSchema
  .extend({
    rolls: count,
    bands: z.array(bandUsageSchema),
    options: z.array(optionUsageSchema),
    transitions: z.array(transitionUsageSchema),
    versions: z
      .array(z.strictObject({ version: z.string(), plays: count, shown: z.boolean() }))
      .describe('The versions of a move that were played. The counts are set against the one that is shown.'),
    warning: z.string().optional().describe('Says so, if other versions are counted.'),
    unmatched: count.describe(
      "Steps and picks, made under an older pack, that today's machine does not have.",
    ),
  })
  .meta({ id: 'Usage' });
export type Usage = z.output<typeof usageSchema>;
