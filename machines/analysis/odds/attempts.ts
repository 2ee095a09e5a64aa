import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Effect } from '../../core/effect.js';
import { idField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { fractionText } from '../../core/odds.js';
import { invalidAt, parse } from '../../core/parse.js';
import { againstRules, Refusal } from '../../core/refusal.js';
import type { Sheet } from '../../core/sheet.js';
import { listed } from '../../core/words.js';
import { CLOCK_SEGMENTS, statusSchema } from '../../games/magic/spells/pattern.js';
import type { Move } from '../../games/moves/pack/compile.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { effectsIn } from '../../games/moves/pack/mentions.js';
import { sum } from '../../core/expression-operations.js';
import { bandChances, type Terms } from './bands.js';
import { fractionSchema, fractionTexts, total } from './fraction.js';
import { type Goal, Practice } from './practice.js';
import { moveAsAsked, termFields } from './terms.js';

/** The exact answer gains digits with each point, so this is far below what a sheet allows. */
const MOST_COMPLEXITY = 30;

/** How many characters of a move may be read to answer one question. */
const MOST_READ = 10_000_000;

export const masteryOddsAsked = z.strictObject({
  move: idField.default('shape-the-matrix').describe('The move that is made each time.'),
  ...termFields,
  segments: z
    .int()
    .min(0)
    .max(CLOCK_SEGMENTS - 1)
    .default(0)
    .describe('Marked on the Spell Clock already.'),
});

export const projectOddsAsked = z.strictObject({
  move: idField.default('craft-an-item').describe('The move that is made each time.'),
  ...termFields,
  complexity: z.int().min(1).max(MOST_COMPLEXITY).describe('As it stands on the project.'),
  progress: z
    .int()
    .min(0)
    .max(MOST_COMPLEXITY - 1)
    .default(0)
    .describe('Made already.'),
});

export const attemptsSchema = z.strictObject({
  move: z.string(),
  name: z.string(),
  bands: z.record(z.string(), fractionSchema).describe('The chance of each band, at every attempt.'),
  attempts: fractionSchema.nullable().describe('Their mean number, or null if the work may never end.'),
});
export type Attempts = z.output<typeof attemptsSchema>;

const STATUSES = statusSchema.options;

const MASTERY: Goal = {
  effects: ['mark-spell-clock', 'study', 'write-formula'],
  stageOf: ({ patterns = [] }) =>
    Math.max(0, ...patterns.map((it) => it.segments * STATUSES.length + STATUSES.indexOf(it.status))),
  last: CLOCK_SEGMENTS * STATUSES.length + STATUSES.indexOf('mastered'),
};

/** Each option is tried with the closing effects, at each stage. */
function workIn(move: Move, { last }: Goal): number {
  const size = (part: unknown): number => JSON.stringify(part).length;
  const shared = size([move.flags, move.afterCheck, move.cost, move.always]) + size(move.declaration);
  const perBand = move.bands.map((band) => {
    const options = sum(band.asks.map((ask) => ('options' in ask ? ask.options.length : 0)));
    return shared + size(band) + (options + 1) * size([band.finally, move.finally]);
  });
  return last * sum(perBand);
}

/** `start` is given the move's first effect towards the goal, which says what the spell or the project is. */
function attemptsAt(
  reading: Reading,
  goal: Goal,
  asked: Terms & { move: string; dice?: string; given?: string },
  start: (first: Effect) => Effect[],
): Attempts | Refusal {
  const found = moveAsAsked(reading, asked);
  if (found instanceof Refusal) return found;
  const { move, values } = found;
  const firstStep = (of: Move): Effect | undefined =>
    effectsIn(of).find((it) => goal.effects.includes(it.type));
  const first = firstStep(move);
  if (!first) {
    const others = movesOf(reading)
      .filter(firstStep)
      .map(({ id }) => id);
    const help = others.length > 0 ? ` Try ${listed(others, 'or')}.` : '';
    return againstRules(`${move.name} has no ${listed(goal.effects, 'or')} effect.${help}`);
  }
  if (workIn(move, goal) > MOST_READ)
    return againstRules(`${move.name} has too many options and effects to work this out. Simulate it.`);

  const counted = bandChances(reading, move, { ...asked, values });
  if (counted instanceof Refusal) return counted;
  const chances = counted;
  const practice = new Practice(reading, move, goal);
  const known = new Map<number, Fraction | null>([[goal.last, new Fraction(0)]]);

  /** Work is never undone, so a stage's mean follows from those of the stages after it. */
  function meanFrom(sheet: Sheet, bands: Move['bands']): Fraction | null {
    const stage = goal.stageOf(sheet);
    const worked = known.get(stage);
    if (worked !== undefined) return worked;
    const onward = bands.flatMap((band) => {
      const chance = chances[band.id];
      const next = practice.after(sheet, band);
      return chance?.gt(0) && goal.stageOf(next) > stage ? { chance, rest: meanFrom(next, bands) } : [];
    });
    const rests = onward.flatMap(({ chance, rest }) => rest?.mul(chance) ?? []);
    const stuck = onward.length === 0 || rests.length < onward.length;
    const mean = stuck
      ? null
      : total(rests)
          .add(1)
          .div(total(onward.map(({ chance }) => chance)));
    known.set(stage, mean);
    return mean;
  }

  const mean = meanFrom(practice.given(start(first)), move.bands);
  return {
    move: move.id,
    name: move.name,
    bands: fractionTexts(chances),
    attempts: mean && fractionText(mean),
  };
}

export function masteryOdds(reading: Reading, given: z.input<typeof masteryOddsAsked>): Attempts | Refusal {
  const asked = parse(masteryOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const { segments } = asked;
  return attemptsAt(reading, MASTERY, asked, ({ spell }) =>
    segments > 0 ? [{ type: 'mark-spell-clock', spell, segments }] : [],
  );
}

export function projectOdds(reading: Reading, given: z.input<typeof projectOddsAsked>): Attempts | Refusal {
  const asked = parse(projectOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const { complexity, progress } = asked;
  if (progress >= complexity) return invalidAt(['progress'], `must be below the Complexity, ${complexity}`);
  const goal: Goal = {
    effects: ['progress'],
    // A project can have all its Progress and still be unfinished.
    stageOf: ({ projects = [], inventory = [] }) =>
      inventory.length > 0 ? complexity + 1 : (projects[0]?.progress ?? 0),
    last: complexity + 1,
    ruling: { complexity },
  };
  return attemptsAt(reading, goal, asked, ({ craft, name }) => [
    { type: 'begin-project', craft, name, complexity },
    { type: 'progress', craft, name, amount: progress },
  ]);
}
