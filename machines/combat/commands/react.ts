import { countField, idField, optionalChoice, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { own } from '../../core/records.js';
import { againstRules, notNow, Refusal } from '../../core/refusal.js';
import { actsFor, GM } from '../../core/seat.js';
import { findOwnSheet, knownSheets } from '../../core/sheet.js';
import { takeAim } from '../aiming.js';
import { takeTerms, termFields } from '../assessment.js';
import { enterIntent, newIntentField, planFields, refuseUnable, targetsField } from '../declaration.js';
import { reactionAllowed } from '../events/agreeing.js';
import { note } from '../events/intent-event.js';
import { intentWithdrawn } from '../events/planning.js';
import { type Fight, type Intent, scopeSchema } from '../flow.js';
import { findOpenIntent, intentChoices, intentsOf, isOpen, knownIntents, now, titleOf } from '../intents.js';

const proposed = (fight: Fight): Intent[] =>
  intentsOf(fight).filter(({ reaction, status }) => reaction && status === 'declared');

const slotsOf = (fight: Fight, character: string): number =>
  own(fight.combatants, character)?.reactionSlots ?? 0;

export const react = defineFlowCommand('combat', {
  type: 'combat.react',
  summary:
    'Answer something that has just happened. Whatever is under way pauses until the GM has dealt with it.',
  by: 'player',
  fields: {
    intent: newIntentField,
    character: idField,
    trigger: textField.describe('What it answers.'),
    text: textField,
    complexity: countField.default(1),
    scope: scopeSchema.default('single').describe('Beyond `single`, it is ambitious.'),
    targets: planFields.targets,
    against: idField.optional().describe('The intent that it answers; by default, the one under way.'),
  },
  deed(table, fight, { character, trigger, text, complexity, scope, ...command }) {
    const sheet = findOwnSheet(table, character);
    if (sheet instanceof Refusal) return sheet;
    const promised = proposed(fight).filter((other) => other.character === character).length;
    const noSlot =
      slotsOf(fight, character) <= promised
        ? againstRules(`${sheet.name} has no Reaction Slot left this round.`)
        : undefined;
    const plan = {
      text,
      reaction: { trigger, complexity, scope },
      secret: false,
      byGm: table.seat.role === 'gm',
    };
    const intent =
      refuseUnable(fight, sheet) ?? noSlot ?? enterIntent(table, fight, command.intent, [sheet], plan);
    return intent instanceof Refusal ? intent : takeAim(table, now(table, fight), intent, command);
  },
  propose: (moment, fight) =>
    knownSheets(moment)
      .filter(({ id }) => actsFor(moment.seat, id) && slotsOf(fight, id) > 0)
      .map(({ id, name }) => ({
        for: id,
        title: `${name}: react`,
        fixed: { character: id },
        examples: [{ trigger: 'A blow is coming', text: 'Get in its way' }],
        narrow: () => ({
          targets: targetsField(moment),
          against: optionalChoice(intentChoices(moment.state, knownIntents(moment, fight).filter(isOpen))),
        }),
      })),
});

function findProposed(moment: Moment, fight: Fight, id: string): Intent | Refusal {
  const intent = findOpenIntent(moment, fight, id);
  if (intent instanceof Refusal || proposed(fight).includes(intent)) return intent;
  return intent.reaction
    ? notNow(`"${id}" is allowed already.`)
    : againstRules(`"${id}" is a Main Intent, not a reaction.`);
}

/** The baseline is self, touch or one target, at Complexity 0 or 1. */
function isAmbitious({ reaction, targets }: Intent, complexity: number): boolean {
  return complexity > 1 || targets.length > 1 || reaction?.scope === 'multiple' || reaction?.scope === 'area';
}

const { stakes, ...reactionTerms } = termFields;

export const allow = defineFlowCommand('combat', {
  type: 'combat.allow',
  summary:
    'Confirm that a reaction is possible, which spends its slot. With a cost or consequences, its owner must then commit.',
  by: 'gm',
  fields: {
    intent: idField,
    complexity: countField.optional().describe("Corrects its owner's estimate."),
    consequences: stakes.describe('The explicit ruling that an ambitious reaction needs.'),
    ...reactionTerms,
  },
  deed(table, fight, command) {
    const intent = findProposed(table, fight, command.intent);
    if (intent instanceof Refusal) return intent;
    const { complexity = intent.reaction?.complexity ?? 0, consequences, cost = [], ongoing } = command;
    if (isAmbitious(intent, complexity) && consequences === undefined) {
      return againstRules(
        `"${intent.id}" goes beyond one target or Complexity 1. Rule on it with consequences, or deny it.`,
      );
    }
    const terms = takeTerms(table, intent, { ...command, stakes: consequences }, []);
    if (terms instanceof Refusal) return terms;
    const agreed = intent.byGm || (consequences === undefined && cost.length === 0 && !ongoing?.upkeep);
    note(table, reactionAllowed, intent, {
      ...terms,
      complexity,
      agreed,
      reactionSlots: slotsOf(fight, intent.character) - 1,
    });
    return undefined;
  },
  propose: ({ state }, fight) =>
    proposed(fight).map((intent) => ({
      for: GM,
      title: `Allow ${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
      examples: [{}, { consequences: 'It leaves them wide open' }],
    })),
});

export const deny = defineFlowCommand('combat', {
  type: 'combat.deny',
  summary: 'Rule a reaction impossible. Its slot is kept.',
  by: 'gm',
  fields: { intent: idField, text: textField.optional() },
  deed(table, fight, { intent: id, text }) {
    const intent = findProposed(table, fight, id);
    if (intent instanceof Refusal) return intent;
    note(table, intentWithdrawn, intent, { denied: true, text });
    return undefined;
  },
  propose: ({ state }, fight) =>
    proposed(fight).map((intent) => ({
      for: GM,
      title: `Deny ${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
    })),
});
