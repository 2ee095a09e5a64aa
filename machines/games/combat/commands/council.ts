import { z } from 'zod';
import { mayListFor } from '../../../core/command.js';
import { idField, type Parsed, textField } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { invalidAt, type Path } from '../../../core/parse.js';
import { type Checked, doing } from '../../../core/plan.js';
import { own } from '../../../core/records.js';
import { againstRules, Refusal, type Verdict } from '../../../core/refusal.js';
import { combatantPassed, combatantPerceived } from '../events/round.js';
import { arm, refuseAim, takeAim, thenWarning } from '../rules/aiming.js';
import { assess, assessmentFields, refuseAssessment, refuseTerms } from '../rules/assessment.js';
import {
  ableAmong,
  enterIntent,
  findActors,
  newIntentField,
  planFields,
  refuseGmFields,
  refuseIntentId,
} from '../rules/declaration.js';
import { notePlan, readPlan } from '../rules/planning.js';
import type { Fight } from '../state/flow.js';
import { now } from '../state/intents.js';
import { advanceIfAsked, advancingFields, defineFightCommand } from './advancing.js';
import { DECLARING, PASSING_OR_REPEATING } from './groups.js';
import { actingSheets, proposeDeclaring } from './council-offers.js';
import { oneOrMany } from './one-or-many.js';

const gmFields = {
  secret: z.boolean().optional().describe('Only GMs know of it, until it is revealed.'),
  perceived: textField
    .optional()
    .describe('What the others can tell of it, secret or not.')
    .meta({ title: 'What the others can tell' }),
  ...assessmentFields,
  complexity: assessmentFields.complexity.optional(),
};

const declarationFields = {
  intent: newIntentField,
  character: idField.describe('A character or, for a GM, a group.'),
  ...planFields,
  ...gmFields,
};
const declarations = oneOrMany(declarationFields);

const NEEDS_COMPLEXITY = Object.keys(assessmentFields).filter((field) => field !== 'effects');

function refuseEarlyTerms(given: object, path: Path): Verdict {
  const early = NEEDS_COMPLEXITY.find((field) => Object.hasOwn(given, field));
  return early === undefined
    ? undefined
    : invalidAt([...path, 'complexity'], `is missing; ${early} is part of an assessment`);
}

function checkDeclaration(
  moment: Moment,
  fight: Fight,
  given: Parsed<typeof declarationFields>,
  path: Path,
): Checked {
  const named = findActors(moment, given.character);
  if (named instanceof Refusal) return named;
  const actors = refuseGmFields(moment, given, Object.keys(gmFields)) ?? ableAmong(moment, fight, named);
  if (actors instanceof Refusal) return actors;
  const { movement, notedReaction, commit, secret = false, perceived, complexity } = given;
  const members = actors.map(({ id }) => id);
  const [character = ''] = members;
  const plan = readPlan(moment, { character, members, secret }, given);
  if (plan instanceof Refusal) return plan;
  const assessment = complexity === undefined ? undefined : { ...given, complexity };
  const refusal =
    refuseIntentId(moment, fight, given.intent) ??
    refuseAim(moment, fight, given.intent, given) ??
    (assessment
      ? refuseAssessment(moment, fight, { character }, assessment, path)
      : (refuseEarlyTerms(given, path) ?? refuseTerms(moment, given, path)));
  if (refusal) return refusal;
  const entry = {
    text: plan.text,
    commit,
    movement,
    notedReaction,
    secret,
    byGm: moment.seat.role === 'gm',
    asGroup: named.length > 1,
  };
  return doing((table) => {
    const intent = enterIntent(table, fight, given.intent, actors, entry);
    notePlan(table, intent, plan.planned);
    if (perceived !== undefined) table.record(combatantPerceived, { character, text: perceived });
    takeAim(table, now(table, fight), intent, given);
    if (assessment) assess(table, fight, intent, assessment);
    else arm(table, intent, given);
  });
}

export const declare = defineFightCommand({
  type: 'combat.declare',
  summary: "Declare a Main Intent, or a list of them. A GM's may be secret, and may carry its assessment.",
  by: 'player',
  group: DECLARING,
  fields: { ...declarations.fields, ...advancingFields },
  check: (moment, fight, command) =>
    thenWarning(fight, declarations.check(moment, fight, command, checkDeclaration)),
  afterwards: advanceIfAsked,
  propose: (moment, fight) => proposeDeclaring(moment, fight, declarations, Object.keys(gmFields)),
});

export const pass = defineFightCommand({
  type: 'combat.pass',
  summary: 'Say that a combatant declares nothing more this round. They can still react.',
  by: 'player',
  group: PASSING_OR_REPEATING,
  fields: { character: idField },
  check(moment, fight, { character }) {
    const named = findActors(moment, character);
    const able = named instanceof Refusal ? named : ableAmong(moment, fight, named);
    if (able instanceof Refusal) return able;
    const passing = able.filter(({ id }) => !own(fight.combatants, id)?.passed);
    if (passing.length === 0) return againstRules('They have passed already.');
    return doing((table) => {
      for (const { id } of passing) table.record(combatantPassed, { character: id });
    });
  },
  propose: (moment, fight) =>
    actingSheets(moment, fight)
      .filter(({ id }) => mayListFor(moment, id))
      .map(({ id, name }) => ({
        for: id,
        title: `${name}: pass`,
        fixed: { character: id },
      })),
});
