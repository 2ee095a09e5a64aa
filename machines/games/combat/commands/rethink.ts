import { moverOf, type MovePlan } from '../../../common/hosting.js';
import type { CommandKind, Fields } from '../../../core/command.js';
import { idField, listOf, OFTEN, type Parsed } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { type Checked, doing } from '../../../core/plan.js';
import { keepWhere } from '../../../core/records.js';
import { againstRules, allOrRefusal, notNow, Refusal } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { knowsOf } from '../../../core/sheet.js';
import { note } from '../events/intent-event.js';
import { intentRevealed, intentRevised, intentWithdrawn } from '../events/planning.js';
import { aim, refuseAim, takeAim, thenWarning } from '../rules/aiming.js';
import { planFields } from '../rules/declaration.js';
import { freeDefences } from '../rules/guards.js';
import { anyMoveFields, notePlan, planSchemas, readPlan, targetsLeft } from '../rules/planning.js';
import { drop } from '../rules/resolution.js';
import type { Fight, Intent } from '../state/flow.js';
import { doerOf, findIntent, intentOf, intentsOf, labelOf, now, titleOf } from '../state/intents.js';
import { findIntentFor, intentsFor } from '../state/lifecycle.js';
import { defineFightCommand } from './advancing.js';
import { RETHINKING, RULINGS } from './groups.js';

const rethinkFields = { intent: idField, ...planFields };

/** New words with no move are another plan altogether. Otherwise the move stays, with whatever is given for it. */
function moveKept({ planned, text }: Intent, given: Parsed<typeof rethinkFields>): Partial<MovePlan> {
  const { move = planned?.move, text: words = text } = given;
  if (move !== planned?.move || (given.move === undefined && words !== text)) return {};
  return { move, attribute: planned?.attribute, declaration: planned?.declaration };
}

function rethink(moment: Moment, fight: Fight, intent: Intent, given: Parsed<typeof rethinkFields>): Checked {
  const kept = moveKept(intent, given);
  const isNewMove = given.move !== undefined && kept.move === undefined;
  const plan = readPlan(moment, intent, {
    ...kept,
    targets: intent.targets,
    ...(!isNewMove && { text: intent.text }),
    ...given,
  });
  if (plan instanceof Refusal) return plan;
  const { movement = intent.movement, notedReaction = intent.notedReaction, commit } = given;
  const byGm = intent.byGm && moment.seat.role === 'gm';
  const pivot = fight.step === 'resolve';
  const revision = { text: plan.text, movement, notedReaction, commit, byGm, pivot, afresh: true };
  return (
    refuseAim(moment, fight, intent.id, given) ??
    doing((table) => {
      note(table, intentRevised, intent, revision);
      freeDefences(table, fight, intent.id);
      const revised = intentOf(now(table, fight), intent.id);
      notePlan(table, revised, plan.planned);
      takeAim(table, now(table, fight), revised, given);
    })
  );
}

/** What was declared, as far as this seat may know of it, for its owner to change. */
function* asItStands(moment: Moment, intent: Intent): Iterable<Fields> {
  const { text, movement, notedReaction, commit, planned } = intent;
  const targets = targetsLeft(moment.state, intent).filter((id) => knowsOf(moment.seat, moment.state, id));
  const words = keepWhere({ text, movement, notedReaction, commit }, (value) => value !== undefined);
  const declared = {
    ...words,
    ...(intent.targets.some((id) => knowsOf(moment.seat, moment.state, id)) && { targets }),
  };
  if (planned) {
    const { name, ...move } = planned;
    yield { ...declared, ...keepWhere<unknown>(move, (value) => value !== undefined) };
  }
  yield planned ? { ...declared, text: `${labelOf(intent)}, another way` } : declared;
}

function changeOfPlan(type: string, verb: string, summary: string): CommandKind {
  return defineFightCommand({
    type,
    summary,
    by: 'player',
    group: RETHINKING,
    fields: rethinkFields,
    check(moment, fight, command) {
      const intent = findIntentFor(moment, fight, command.intent, type);
      return intent instanceof Refusal ? intent : thenWarning(fight, rethink(moment, fight, intent, command));
    },
    propose: (moment, fight) =>
      intentsFor(moment, fight, type).map((intent) => ({
        for: doerOf(intent),
        place: 'last',
        title: `${verb} ${titleOf(moment.state, intent)}`,
        fixed: { intent: intent.id },
        examples: asItStands(moment, intent),
        suggests: ['targets', 'commit'],
        present: () => ({
          ...intent.planned,
          text: intent.text,
          movement: intent.movement,
          notedReaction: intent.notedReaction,
        }),
        narrow: () => ({
          text: planFields.text.meta(OFTEN),
          ...planSchemas(moment, fight),
          ...anyMoveFields(intent.members ? [] : moverOf(moment).offers(moment, intent.character)),
        }),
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

export const withdraw = defineFightCommand({
  type: 'combat.withdraw',
  summary:
    'Take an intent or a reaction back. Once the round is being resolved, the Main Intent is spent all the same.',
  by: 'player',
  group: RETHINKING,
  fields: { intent: idField },
  check(moment, fight, command) {
    const intent = findIntentFor(moment, fight, command.intent, 'combat.withdraw');
    if (intent instanceof Refusal) return intent;
    if (intent.status === 'begun' && moment.seat.role !== 'gm')
      return notNow(`"${intent.id}" is under way. Ask the GM to resolve it.`);
    const isSpent = intent.reaction ? intent.status !== 'declared' : fight.step === 'resolve';
    return doing((table) =>
      isSpent ? drop(table, fight, intent) : note(table, intentWithdrawn, intent, {}),
    );
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.withdraw').map((intent) => ({
      for: doerOf(intent),
      place: 'last',
      title: `Withdraw ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
    })),
});

export const reveal = defineFightCommand({
  type: 'combat.reveal',
  summary: "Show secret intents to everyone. A hidden combatant's stay hidden with them.",
  by: 'gm',
  group: RULINGS,
  fields: { intents: listOf(idField).min(1).optional().describe('By default, all of them.') },
  check(moment, fight, command) {
    const named = command.intents
      ? allOrRefusal([...new Set(command.intents)], (id) => findIntent(moment, fight, id))
      : intentsOf(fight);
    if (named instanceof Refusal) return named;
    const secret = named.filter((intent) => intent.secret).map((intent) => ({ ...intent, secret: false }));
    if (secret.length === 0) return againstRules('No such intent is secret.');
    return doing((table) => {
      for (const intent of secret) {
        const { text, movement, notedReaction, byGm, track, stakes } = intent;
        note(table, intentRevealed, intent, { text, movement, notedReaction, byGm, track, stakes });
      }
      for (const intent of secret)
        aim(table, now(table, fight), { ...intent, targets: [], after: [], against: undefined }, intent);
    });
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
