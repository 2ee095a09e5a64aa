import { z } from 'zod';
import { games } from '../../games/games.js';
import { idsOf } from '../../games/moves/pack/structure.js';
import { bandUsageSchema, optionUsageSchema, playsSchema } from '../usage/usage.js';
import { POLICIES } from './question.js';

const count = z.int().min(0);

export const MEASURES = games.measures.toSorted((a, b) => a.row - b.row);

const tollSchema = z
  .strictObject({
    character: z.string(),
    name: z.string(),
    measure: z.enum(idsOf(MEASURES)).describe('`lost` and `gained` are of a resource.'),
    resource: z.string().optional(),
    total: count,
    perAttempt: z.number().optional().describe('Absent if no move was attempted.'),
    perRun: z.number(),
  })
  .meta({ id: 'SimulatedToll' });
export type Toll = z.output<typeof tollSchema>;

const masterySchema = z
  .strictObject({
    character: z.string(),
    name: z.string(),
    goal: z
      .enum(idsOf(games.goals))
      .describe("A spell Mastered, a glyph's clock filled, or a project finished."),
    reached: count.describe('The runs that got there. The figures are of these alone.'),
    mean: z.number(),
    median: count,
    p90: count.describe('Nine in ten needed no more attempts than this.'),
    distribution: z.array(z.strictObject({ attempts: count, runs: count })),
  })
  .meta({ id: 'SimulatedMastery' });
export type Mastery = z.output<typeof masterySchema>;

const setbacks = z.array(z.strictObject({ why: z.string(), runs: count }));

const resultSchema = z
  .strictObject({
    packs: z.array(z.strictObject({ id: z.string(), version: z.int() })),
    runs: count.describe('Fewer than were asked for, if a limit was reached.'),
    attempts: count.describe('Moves declared in all runs, without those that others led into.'),
    moves: z.array(
      playsSchema.extend({
        rolls: count,
        bands: z.array(bandUsageSchema),
        options: z.array(optionUsageSchema),
      }),
    ),
    tolls: z.array(tollSchema),
    mastery: z.array(masterySchema),
    cut: setbacks.describe('Runs that could not be played to their end. What they did until then counts.'),
    skipped: setbacks.describe("A scenario's steps that the rules refused, as the dice fell."),
  })
  .meta({ id: 'SimulationResult' });
export type SimulationResult = z.output<typeof resultSchema>;

export const simulationSchema = z
  .strictObject({
    seed: z.string(),
    gm: z.enum(POLICIES),
    player: z.enum(POLICIES),
    result: resultSchema,
    against: resultSchema.optional().describe('The same with the packs of `against`.'),
  })
  .meta({ id: 'Simulation' });
export type Simulation = z.output<typeof simulationSchema>;
