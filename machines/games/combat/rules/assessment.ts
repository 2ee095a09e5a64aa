import { z } from 'zod';
import { costSchema, effectsField } from '../core/effect.js';
import { countField, listOf, nameField, type Parsed, textField } from '../core/fields.js';
import type { Reading } from '../core/game.js';
import { invalidAt, type Path } from '../core/parse.js';
import { againstRules, Refusal, type Verdict } from '../core/refusal.js';
import { sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { titled } from '../core/words.js';
import { arm, checkCost } from './aiming.js';
import { budgetOf } from './budget.js';
import { intentAssessed } from './events/agreeing.js';
import { note } from './events/intent-event.js';
import { type assessed, type Fight, type Intent, type Track, TRACKS, trackSchema } from './flow.js';
import { labelOf, refuseRunningMove, trackIndex } from './intents.js';

const HEAVY_FROM = 4;

export const lastingFields = {
  name: nameField.optional(),
  effects: effectsField.optional().describe('What it does to its targets each round. Only GMs see this.'),
  upkeep: listOf(costSchema)
    .optional()
    .describe('What its owner pays each round. An empty list asks only their word.'),
  rounds: countField.min(1).optional().describe('How many times it applies; by default it has no end.'),
};

/** What the GM sets on a Main Intent and on a reaction alike. */
export const termFields = {
  strain: z.int().min(0).max(6).optional(),
  cost: listOf(costSchema)
    .optional()
    .describe('Paid by its owner when it resolves, unless a move resolves it.'),
  stakes: textField.optional(),
  effects: effectsField.optional().describe('What it does to its targets if it succeeds. Only GMs see this.'),
  ongoing: z.strictObject(lastingFields).optional().describe('What it leaves behind if it succeeds.'),
  stable: z.literal(true).optional().describe('Passes the stability check of the move that resolves it.'),
  ruling: z.record(z.string(), z.unknown()).optional().describe("The same, with that move's ruling."),
};

export const assessmentFields = {
  complexity: countField.describe('0-1 is Fast, 2-3 Measured, and 4 or more Heavy.'),
  track: trackSchema.optional().describe('Overrides the track, for a `reason`.'),
  reason: textField.optional(),
  rounds: countField.min(1).optional().describe('For channelled work, how many rounds it takes.'),
  ...termFields,
};
export type Assessment = Parsed<typeof assessmentFields>;

type Terms = Omit<Parsed<typeof assessed>, 'complexity'>;

/** Checks the GM's terms, and records the part that is secret. What is left out stays as it was. */
export function takeTerms(
  table: Table,
  intent: Intent,
  given: Parsed<typeof termFields>,
  path: Path,
): Terms | Refusal {
  const { strain = intent.strain, cost = intent.cost, stakes = intent.stakes, ongoing, effects } = given;
  const refusal =
    checkCost(table, given.cost, [...path, 'cost']) ??
    checkCost(table, ongoing?.upkeep, [...path, 'ongoing', 'upkeep']) ??
    arm(table, intent, { effects, eachRound: ongoing?.effects }, path);
  const lasts = ongoing
    ? { name: ongoing.name ?? labelOf(intent), upkeep: ongoing.upkeep, rounds: ongoing.rounds }
    : intent.lasts;
  return (
    refusal ?? { strain, cost, stakes, lasts, ruling: given.ruling ?? intent.ruling ?? (given.stable && {}) }
  );
}

/** The track of a Complexity, moved by any purchased rule, but never back to one that is finished. */
export function trackFor({ state }: Reading, fight: Fight, intent: Intent, complexity: number): Track {
  const { trackShift } = budgetOf(sheetOf(state, intent.character));
  const byComplexity = Math.min(Math.floor(complexity / 2), TRACKS.length - 1);
  return TRACKS[Math.max(byComplexity + trackShift, trackIndex(fight.track), 0)] ?? 'heavy';
}

/** The track for each Complexity from 0. The last is also that of any higher one. */
export function tracksByComplexity(reading: Reading, fight: Fight, intent: Intent): Track[] {
  return Array.from({ length: HEAVY_FROM + 1 }, (_, complexity) =>
    trackFor(reading, fight, intent, complexity),
  );
}

export function assess(table: Table, fight: Fight, intent: Intent, given: Assessment, path: Path): Verdict {
  if (intent.reaction) return againstRules(`"${intent.id}" is a reaction. Its terms go with combat.allow.`);
  const { complexity, reason, rounds = intent.rounds } = given;
  const derived = trackFor(table, fight, intent, complexity);
  const track = given.track ?? derived;
  if (trackIndex(track) < trackIndex(fight.track))
    return againstRules(`The ${titled(track)} track is finished. Choose this one or a later one.`);
  if (track !== derived && reason === undefined) {
    return invalidAt([...path, 'reason'], `is missing; say why this is not ${titled(derived)}`);
  }
  const terms = refuseRunningMove(intent) ?? takeTerms(table, intent, given, path);
  if (terms instanceof Refusal) return terms;
  const overridden = track === derived ? undefined : reason;
  note(table, intentAssessed, intent, {
    ...terms,
    complexity,
    track,
    overridden,
    rounds,
    agreed: intent.byGm,
  });
  return undefined;
}
