import { moverOf } from '../../../common/hosting.js';
import { mayListFor } from '../../../core/command.js';
import { countField, idField, OFTEN, optionalChoice, textField } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { invalidAt } from '../../../core/parse.js';
import { doing } from '../../../core/plan.js';
import { own } from '../../../core/records.js';
import { againstRules, notFound, Refusal } from '../../../core/refusal.js';
import { actsFor, GM } from '../../../core/seat.js';
import { findOwnSheet, knownSheets } from '../../../core/sheet.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import { reactionAllowed } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { intentWithdrawn } from '../events/planning.js';
import { refuseAim, takeAim } from '../rules/aiming.js';
import { refuseTerms, takeTerms, termFields } from '../rules/assessment.js';
import {
  enterIntent,
  moveFields,
  newIntentField,
  planFields,
  refuseIntentId,
  refuseReacting,
  slotsOf,
  targetsField,
} from '../rules/declaration.js';
import { assign, questionsOf } from '../rules/guards.js';
import { anyMoveFields, notePlan, readPlan } from '../rules/planning.js';
import { tellSlots } from '../rules/slots.js';
import { type Fight, type Intent, scopeSchema } from '../state/flow.js';
import { findOpenIntent, intentChoices, isOpen, knownIntents, now, titleOf } from '../state/intents.js';
import { intentsFor, refuseUnfit } from '../state/lifecycle.js';
import { defineFightCommand } from './advancing.js';
import { REACTING } from './groups.js';

export const react = defineFightCommand({
  type: 'combat.react',
  summary:
    'Answer something that has just happened. Whatever is under way pauses until the GM has dealt with it.',
  by: 'player',
  group: REACTING,
  fields: {
    intent: newIntentField,
    character: idField,
    trigger: textField.optional().describe('What it answers. With a `move`, it may be left out.'),
    text: planFields.text.meta({ title: 'Reaction' }),
    ...moveFields,
    complexity: countField.default(1),
    scope: scopeSchema.default('single').describe('Beyond `single`, it is ambitious.'),
    targets: planFields.targets,
    against: idField
      .optional()
      .describe('The intent that it answers; by default, the one under way.')
      .meta({ title: 'Answers' }),
  },
  check(moment, fight, { character, trigger, complexity, scope, ...command }) {
    const sheet = findOwnSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    if (trigger === undefined && command.move === undefined)
      return invalidAt(['trigger'], 'is missing; say what it answers, or name a move');
    const plan = refuseReacting(fight, sheet) ?? readPlan(moment, { character }, command);
    if (plan instanceof Refusal) return plan;
    const reaction = { trigger: trigger ?? 'What is happening', complexity, scope };
    const entry = { text: plan.text, reaction, secret: false, byGm: moment.seat.role === 'gm' };
    return (
      refuseIntentId(moment, fight, command.intent) ??
      refuseAim(moment, fight, command.intent, command) ??
      doing((table) => {
        const intent = enterIntent(table, fight, command.intent, [sheet], entry);
        notePlan(table, intent, plan.planned);
        takeAim(table, now(table, fight), intent, command);
      })
    );
  },
  propose: (moment, fight) =>
    knownSheets(moment)
      .filter(({ id }) => mayListFor(moment, id) && slotsOf(fight, id) > 0)
      .map(({ id, name }) => ({
        for: id,
        title: `${name}: react`,
        fixed: { character: id },
        examples: [{ trigger: 'A blow is coming', text: 'Get in its way' }],
        narrow: () => ({
          trigger: textField.describe('What it answers.'),
          text: textField,
          ...anyMoveFields(moverOf(moment).offers(moment, id)),
          targets: targetsField(moment),
          against: optionalChoice(intentChoices(moment.state, knownIntents(moment, fight).filter(isOpen))),
        }),
      })),
});

function findProposed(moment: Moment, fight: Fight, id: string, command: string): Intent | Refusal {
  const intent = findOpenIntent(moment, fight, id);
  if (intent instanceof Refusal) return intent;
  return intent.reaction
    ? (refuseUnfit(intent, command) ?? intent)
    : againstRules(`"${id}" is a Main Intent, not a reaction.`);
}

/** The baseline is self, touch or one target, at Complexity 0 or 1. */
function isAmbitious({ reaction, targets }: Intent, complexity: number): boolean {
  return complexity > 1 || targets.length > 1 || reaction?.scope === 'multiple' || reaction?.scope === 'area';
}

const { stakes, ...reactionTerms } = termFields;

export const allow = defineFightCommand({
  type: 'combat.allow',
  summary:
    'Confirm that a reaction is possible, which spends its slot. With a cost or consequences, its owner must then commit.',
  by: 'gm',
  group: REACTING,
  fields: {
    intent: idField,
    complexity: countField.optional().describe("Corrects its owner's estimate."),
    consequences: stakes.describe('The explicit ruling that an ambitious reaction needs.').meta(OFTEN),
    ...reactionTerms,
  },
  check(moment, fight, command) {
    const intent = findProposed(moment, fight, command.intent, 'combat.allow');
    if (intent instanceof Refusal) return intent;
    const { complexity = intent.reaction?.complexity ?? 0, consequences, cost = [], ongoing } = command;
    if (isAmbitious(intent, complexity) && consequences === undefined) {
      return againstRules(
        `"${intent.id}" goes beyond one target or Complexity 1. Rule on it with consequences, or deny it.`,
      );
    }
    const agreed = intent.byGm || (consequences === undefined && cost.length === 0 && !ongoing?.upkeep);
    return (
      refuseTerms(moment, command, []) ??
      doing((table) => {
        const terms = takeTerms(table, intent, { ...command, stakes: consequences });
        tellSlots(table, intent.character, slotsOf(fight, intent.character) - 1, (reactionSlots) =>
          note(table, reactionAllowed, intent, { ...terms, complexity, agreed, reactionSlots }),
        );
      })
    );
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.allow').map((intent) => ({
      for: GM,
      title: `Allow ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
      examples: [{}, { consequences: 'It leaves them wide open' }],
    })),
});

export const deny = defineFightCommand({
  type: 'combat.deny',
  summary: 'Rule a reaction impossible. Its slot is kept.',
  by: 'gm',
  group: REACTING,
  fields: { intent: idField, text: textField.optional().meta({ title: 'Why not' }) },
  check(moment, fight, { intent: id, text }) {
    const intent = findProposed(moment, fight, id, 'combat.deny');
    if (intent instanceof Refusal) return intent;
    return doing((table) => note(table, intentWithdrawn, intent, { denied: true, text }));
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.deny').map((intent) => ({
      for: GM,
      title: `Deny ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
    })),
});

export const assignDefence = defineFightCommand({
  type: 'combat.assign',
  summary: 'Say which of several attacks a defence meets. Without this, it meets the first to land.',
  by: 'player',
  group: REACTING,
  fields: {
    defence: idField.describe('As the offered action gives it.'),
    against: idField.describe('The intent of the attack.'),
  },
  check(moment, fight, { defence, against }) {
    const question = questionsOf(moment.state, fight).find(
      ({ guard, who }) => guard.id === defence && actsFor(moment.seat, who),
    );
    if (!question) return notFound(`No defence ${quoted(defence)} waits for this seat to choose its attack.`);
    const attack = question.attacks.find(({ id }) => id === against);
    const known = question.attacks.map(({ id }) => id);
    return attack
      ? doing((table) => assign(table, attack, question.guard))
      : againstRules(`It cannot meet ${quoted(against)}. ${whatWouldWork(against, known)}`);
  },
  propose: ({ state }, fight) =>
    questionsOf(state, fight).flatMap(({ guard: { id, protects, by = protects }, attacks, who }) =>
      attacks.map((attack) => ({
        for: who,
        title: `Set ${own(state.characters, by)?.name ?? by}'s defence against ${titleOf(state, attack)}`,
        fixed: { defence: id, against: attack.id },
      })),
    ),
});
