import type { CommandKind } from '../../core/command.js';
import { idField, listOf, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import { againstRules, allOrRefusal, notNow, Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { aim, takeAim, warnOfLateDependencies } from '../aiming.js';
import { planFields } from '../declaration.js';
import { note } from '../events/intent-event.js';
import { intentRevealed, intentRevised, intentWithdrawn } from '../events/planning.js';
import {
  doerOf,
  findIntent,
  findOwnIntent,
  intentOf,
  intentsOf,
  isOpen,
  now,
  ownIntents,
  refuseRunningMove,
  titleOf,
} from '../intents.js';
import { drop } from '../resolution.js';
import { planSchemas } from './council.js';

function changeOfPlan(type: string, verb: string, summary: string): CommandKind {
  return defineFlowCommand('combat', {
    type,
    summary,
    by: 'player',
    fields: { intent: idField, ...planFields, text: textField.optional() },
    deed(table, fight, command) {
      const intent = findOwnIntent(table, fight, command.intent);
      if (intent instanceof Refusal) return intent;
      if (intent.status === 'begun')
        return notNow(`"${intent.id}" is under way. Only a ruling that it is impossible frees it.`);
      const {
        text = intent.text,
        movement = intent.movement,
        notedReaction = intent.notedReaction,
      } = command;
      const byGm = intent.byGm && table.seat.role === 'gm';
      note(table, intentRevised, intent, {
        text,
        movement,
        notedReaction,
        byGm,
        pivot: fight.step === 'resolve',
      });
      const refusal = takeAim(table, now(table, fight), intentOf(now(table, fight), intent.id), command);
      if (!refusal) warnOfLateDependencies(table, now(table, fight));
      return refusal;
    },
    propose: (moment, fight) =>
      ownIntents(moment, fight)
        .filter(isOpen)
        .map((intent) => ({
          for: doerOf(intent),
          title: `${verb} ${titleOf(moment.state, intent)}`,
          fixed: { intent: intent.id },
          examples: [{ text: 'Try something else' }],
          narrow: () => planSchemas(moment, fight),
        })),
  });
}

export const revise = changeOfPlan(
  'combat.revise',
  'Revise',
  'Change an intent before the round is resolved. The GM assesses it afresh.',
);

export const pivot = changeOfPlan(
  'combat.pivot',
  'Pivot from',
  'Change an intent that has not begun, as the scene changes. The GM assesses it afresh.',
);

export const withdraw = defineFlowCommand('combat', {
  type: 'combat.withdraw',
  summary:
    'Take an intent or a reaction back. Once the round is being resolved, the Main Intent is spent all the same.',
  by: 'player',
  fields: { intent: idField },
  deed(table, fight, command) {
    const intent = findOwnIntent(table, fight, command.intent);
    if (intent instanceof Refusal) return intent;
    const running = refuseRunningMove(intent);
    if (running) return running;
    if (intent.status === 'begun' && table.seat.role !== 'gm')
      return notNow(`"${intent.id}" is under way. Ask the GM to resolve it.`);
    const isSpent = intent.reaction ? intent.status !== 'declared' : fight.step === 'resolve';
    if (isSpent) drop(table, intent);
    else note(table, intentWithdrawn, intent, {});
    return undefined;
  },
  propose: (moment, fight) =>
    ownIntents(moment, fight)
      .filter(isOpen)
      .map((intent) => ({
        for: doerOf(intent),
        title: `Withdraw ${titleOf(moment.state, intent)}`,
        fixed: { intent: intent.id },
      })),
});

export const reveal = defineFlowCommand('combat', {
  type: 'combat.reveal',
  summary: "Show secret intents to everyone. A hidden combatant's stay hidden with them.",
  by: 'gm',
  fields: { intents: listOf(idField).min(1).optional().describe('By default, all of them.') },
  deed(table, fight, command) {
    const named = command.intents
      ? allOrRefusal([...new Set(command.intents)], (id) => findIntent(table, fight, id))
      : intentsOf(fight);
    if (named instanceof Refusal) return named;
    const secret = named.filter((intent) => intent.secret).map((intent) => ({ ...intent, secret: false }));
    if (secret.length === 0) return againstRules('No such intent is secret.');
    for (const intent of secret) {
      const { text, movement, notedReaction, byGm, track, stakes } = intent;
      note(table, intentRevealed, intent, { text, movement, notedReaction, byGm, track, stakes });
    }
    for (const intent of secret)
      aim(table, now(table, fight), { ...intent, targets: [], after: [], against: undefined }, intent);
    return undefined;
  },
  propose({ state }, fight) {
    const secret = intentsOf(fight).filter((intent) => intent.secret);
    return [
      ...secret.map((intent) => ({
        for: GM,
        title: `Reveal ${titleOf(state, intent)}`,
        fixed: { intents: [intent.id] },
      })),
      ...(secret.length > 1
        ? [{ for: GM, title: 'Reveal every secret intent', narrow: () => ({ intents: undefined }) }]
        : []),
    ];
  },
});
