import { z } from 'zod';
import { effectsField } from '../../core/effect.js';
import { bonusField, idField, listOf, nameField } from '../../core/fields.js';
import { LIMITS } from '../../core/limits.js';

export const SIMULATION_LIMITS = {
  runs: 100_000,
  steps: 1_000,
  /** Refused ones count too. */
  commandsInARun: 2_000,
  /** For one version of the rules. */
  commands: 2_000_000,
  /** After so many runs that would not end, the rest are not played. */
  endlessRuns: 3,
} as const;

export const POLICIES = ['random', 'least-harm', 'weighted'] as const;
export type Policy = (typeof POLICIES)[number];

const policyField = z.enum(POLICIES).optional();
const mapping = z.record(z.string(), z.unknown());

const scriptSchema = z.object({
  campaign: mapping.optional(),
  steps: z
    .array(
      z.object({
        do: mapping,
        as: idField.optional(),
        refused: z.union([z.boolean(), z.string()]).optional(),
      }),
    )
    .min(1)
    .max(SIMULATION_LIMITS.steps),
});
export type Script = z.output<typeof scriptSchema>;

export const simulationQuestionSchema = z
  .strictObject({
    move: idField.optional().describe('The move to play. Give this or `scenario`.'),
    scenario: scriptSchema
      .optional()
      .describe('A scenario, with its packs written out. The bots take over its rolls and choices.'),
    runs: z.int().min(1).max(SIMULATION_LIMITS.runs).default(1_000),
    seed: nameField.default('tablelog').describe('The same seed gives the same answer.'),
    gm: policyField.describe('How the GM offers and picks. By default `random`, or `weighted` with weights.'),
    player: policyField.describe('The same for the players.'),
    weights: z
      .record(idField, z.number().min(0).max(LIMITS.number))
      .default({})
      .describe('By the id of an option. The rest weigh 1.'),
    modifier: bonusField.default(0).describe('Added to every roll.'),
    advantage: z.boolean().default(false),
    disadvantage: z.boolean().default(false),
    hardMove: effectsField.default([]).describe('What each Hard Move does. By default it is only told.'),
    sheet: mapping.optional().describe("With `move`: `character.add` fields, on top of the stand-in's."),
    declaration: mapping.optional().describe("With `move`: on top of the pack's example."),
    ruling: mapping.optional().describe("With `move`: on top of the pack's example."),
    rest: z.boolean().default(true).describe('With `move`: whether ticks clear between attempts.'),
    against: listOf(z.looseObject({}))
      .max(LIMITS.packs)
      .default([])
      .describe('Packs to play it all again with, on the same seed. Each replaces the pack of its id.'),
  })
  .meta({ id: 'SimulationQuestion' });
export type SimulationQuestion = z.output<typeof simulationQuestionSchema>;
