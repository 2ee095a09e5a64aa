import { z } from 'zod';
import { moverOf } from '../../../common/hosting.js';
import { checkAttackEffects } from '../../../common/unruled.js';
import { costSchema, effectsField } from '../../../core/effect.js';
import { countField, listOf, nameField, type Parsed, textField } from '../../../core/fields.js';
import type { Moment, Reading } from '../../../core/game.js';
import { invalidAt, type Path } from '../../../core/parse.js';
import { againstRules, type Verdict } from '../../../core/refusal.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { titled } from '../../../core/words.js';
import { intentAssessed } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { budgetOf } from '../state/budget.js';
import { type assessed, type Fight, type Intent, type Track, TRACKS, trackSchema } from '../state/flow.js';
import { intentOf, labelOf, now, trackIndex } from '../state/intents.js';
import { arm, checkCost } from './aiming.js';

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
    .describe('Paid by its owner when it resolves, beside the cost of any move that resolves it.'),
  stakes: textField.optional(),
  effects: effectsField
    .optional()
    .describe('What it does to its targets if it succeeds. Only GMs see this.')
    .meta({ title: 'What it does' }),
  ongoing: z
    .strictObject(lastingFields)
    .optional()
    .describe('What it leaves behind if it succeeds.')
    .meta({ title: 'Ongoing effect' }),
  stable: z
    .literal(true)
    .optional()
    .describe('Passes the stability check of the move that resolves it.')
    .meta({ title: 'Its move is stable' }),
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

export function refuseTerms(
  moment: Moment,
  { cost, effects, ongoing }: Parsed<typeof termFields>,
  path: Path,
): Verdict {
  return (
    checkCost(moment, cost, [...path, 'cost']) ??
    checkCost(moment, ongoing?.upkeep, [...path, 'ongoing', 'upkeep']) ??
    checkAttackEffects(moment, effects, [...path, 'effects']) ??
    checkAttackEffects(moment, ongoing?.effects, [...path, 'ongoing', 'effects'])
  );
}

/** Records the part of the GM's terms that is secret, and gives the rest. What is left out stays as it was. */
export function takeTerms(table: Table, intent: Intent, given: Parsed<typeof termFields>): Terms {
  const { strain = intent.strain, cost = intent.cost, stakes = intent.stakes, ongoing, effects } = given;
  arm(table, intent, { effects, eachRound: ongoing?.effects });
  const lasts = ongoing
    ? { name: ongoing.name ?? labelOf(intent), upkeep: ongoing.upkeep, rounds: ongoing.rounds }
    : intent.lasts;
  return { strain, cost, stakes, lasts, ruling: given.ruling ?? intent.ruling ?? (given.stable && {}) };
}

/** Terms that an owner who committed beforehand need not be asked about. */
function asksNothing(reading: Reading, { character, planned }: Intent, terms: Terms): boolean {
  const { strain, cost = [], stakes, lasts, ruling = {} } = terms;
  // A ruling can raise the move's own cost.
  const isUsual =
    !planned || moverOf(reading).offer(reading, character, planned.move)?.isUsual(planned, ruling) !== false;
  return isUsual && !strain && cost.length === 0 && stakes === undefined && !lasts?.upkeep?.length;
}

/** The track of a Complexity, moved by any purchased rule, but never back to one that is finished. */
export function trackFor(
  { state }: Reading,
  fight: Fight,
  { character }: Pick<Intent, 'character'>,
  complexity: number,
): Track {
  const { trackShift } = budgetOf(sheetOf(state, character));
  const byComplexity = Math.min(Math.floor(complexity / 2), TRACKS.length - 1);
  return TRACKS[Math.max(byComplexity + trackShift, trackIndex(fight.track), 0)] ?? 'heavy';
}

/** The track for each Complexity from 0. The last is also that of any higher one. */
export function tracksByComplexity(reading: Reading, fight: Fight, intent: Intent): Track[] {
  return Array.from({ length: HEAVY_FROM + 1 }, (_, complexity) =>
    trackFor(reading, fight, intent, complexity),
  );
}

export function refuseAssessment(
  moment: Moment,
  fight: Fight,
  intent: Pick<Intent, 'character'>,
  given: Assessment,
  path: Path,
): Verdict {
  const derived = trackFor(moment, fight, intent, given.complexity);
  const { track = derived, reason } = given;
  if (trackIndex(track) < trackIndex(fight.track))
    return againstRules(`The ${titled(track)} track is finished. Choose this one or a later one.`);
  if (track !== derived && reason === undefined)
    return invalidAt([...path, 'reason'], `is missing; say why this is not ${titled(derived)}`);
  return refuseTerms(moment, given, path);
}

export function assess(table: Table, fight: Fight, intent: Intent, given: Assessment): void {
  const derived = trackFor(table, fight, intent, given.complexity);
  const { complexity, track = derived, reason, rounds = intent.rounds } = given;
  const terms = takeTerms(table, intent, given);
  note(table, intentAssessed, intent, {
    ...terms,
    complexity,
    track,
    overridden: track === derived ? undefined : reason,
    rounds,
    agreed:
      intent.byGm ||
      (!!intent.commit &&
        asksNothing(table, intentOf(now(table, fight), intent.id), terms) &&
        (rounds ?? 1) === 1),
  });
}
