import { z } from 'zod';
import { checkAttackEffects } from '../../../common/unruled.js';
import type { Proposal } from '../../../core/command.js';
import { amountDiceField, amountDiceFor } from '../../../core/amounts.js';
import { choiceField, idField, listOf, OFTEN, type Parsed, textField } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import type { Path } from '../../../core/parse.js';
import { type Checked, doing } from '../../../core/plan.js';
import { own } from '../../../core/records.js';
import { againstRules, Refusal } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { findEach } from '../../../core/sheet.js';
import { note } from '../events/intent-event.js';
import { intentBegun, intentRevisited } from '../events/resolving.js';
import { lacksWord } from '../rules/admission.js';
import { termFields } from '../rules/assessment.js';
import { targetsField } from '../rules/declaration.js';
import { freeDefences } from '../rules/guards.js';
import { isDue, orderOf, refuseOutOfTurn } from '../rules/order.js';
import { refuseUnpayable, resolve } from '../rules/resolution.js';
import type { Fight, Intent } from '../state/flow.js';
import { intentChoices, titleOf, topOf } from '../state/intents.js';
import { findIntentFor, howItStands, intentsFor, stageOf } from '../state/lifecycle.js';
import { advanceIfAsked, advancingFields, defineFightCommand } from './advancing.js';
import { CALLING, RESOLVING, RULINGS } from './groups.js';
import { oneOrMany } from './one-or-many.js';

export const begin = defineFightCommand({
  type: 'combat.begin',
  summary: 'Set an intent going, so that others can react to it, or its owner can resolve it with a move.',
  by: 'gm',
  group: CALLING,
  fields: { intent: idField },
  check(moment, fight, command) {
    const intent = findIntentFor(moment, fight, command.intent, 'combat.begin');
    if (intent instanceof Refusal) return intent;
    return refuseOutOfTurn(moment, fight, intent) ?? doing((table) => note(table, intentBegun, intent, {}));
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.begin').map((intent) => ({
      for: GM,
      title: `${intent.planned && lacksWord(intent) ? 'Say that it is still possible, and begin' : 'Begin'} ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
    })),
});

const endingFields = {
  intent: idField,
  outcome: z
    .enum(['done', 'failed', 'cancelled'])
    .optional()
    .describe('By default `done`. A cancelled one costs nothing.')
    .meta(OFTEN),
  text: textField.optional().meta({ title: 'What happens', ...OFTEN }),
  targets: listOf(idField).optional().describe('Whom it hits after all.'),
  effects: termFields.effects.describe('What it does after all.').meta(OFTEN),
};
const ENDINGS = ['done', 'failed', 'cancelled'].map((outcome) => ({ outcome }));
const endings = oneOrMany(endingFields);

const insteadField = (moment: Moment): z.ZodType =>
  targetsField(moment).meta({
    title: 'Whom it hits instead',
    description: 'With nobody picked, those it was aimed at.',
  });

function checkEnding(moment: Moment, fight: Fight, given: Parsed<typeof endingFields>, path: Path): Checked {
  const intent = findIntentFor(moment, fight, given.intent, 'combat.resolve');
  if (intent instanceof Refusal) return intent;
  const { outcome = 'done', text, targets = intent.targets, effects = intent.effects } = given;
  const sheets = findEach(moment, given.targets ?? []);
  if (sheets instanceof Refusal) return sheets;
  // These changes are for this once, so they are not written onto an intent that may be repeated.
  const changed = { ...intent, targets: [...new Set(targets)], effects };
  return (
    refuseOutOfTurn(moment, fight, intent) ??
    (outcome === 'done' && intent.overcome ? againstRules(howItStands(intent)) : undefined) ??
    checkAttackEffects(moment, given.effects, [...path, 'effects']) ??
    refuseUnpayable(moment, fight, intent, outcome) ??
    ((table) => {
      const refusal = resolve(table, fight, changed, { outcome, text, ruled: given.effects });
      table.settle();
      return refusal;
    })
  );
}

/** The intents that need no roll and can go one after another. A hit on channelled work would stop the list. */
function wholeTrack(moment: Moment, fight: Fight): Intent[] {
  const isPlain = (intent: Intent): boolean =>
    stageOf(intent) === 'committed' &&
    !intent.planned &&
    intent.rounds === undefined &&
    !refuseUnpayable(moment, fight, intent, 'done');
  return topOf(fight)
    ? []
    : orderOf(moment.state, fight, fight.track).sequence(isPlain).slice(0, LIMITS.list);
}

export const resolveIntents = defineFightCommand({
  type: 'combat.resolve',
  summary:
    'Say how an intent or a reaction ends, or a list of them in order. Its cost is paid and its effects land.',
  by: 'gm',
  group: RESOLVING,
  fields: { ...endings.fields, ...advancingFields, amountDice: amountDiceField },
  check: (moment, fight, command) =>
    endings.check(moment, fight, command, (then, asItIs, item, path) => {
      // An earlier item of the list may have felled this one's owner.
      const felled =
        own(fight.intents, item.intent)?.outcome === undefined &&
        own(asItIs.intents, item.intent)?.outcome === 'dropped';
      return felled ? () => undefined : checkEnding(then, asItIs, item, path);
    }),
  afterwards: advanceIfAsked,
  propose(moment, fight) {
    const { state } = moment;
    const agreed = intentsFor(moment, fight, 'combat.resolve');
    const due = wholeTrack(moment, fight);
    const all: Proposal = {
      for: GM,
      title: 'Resolve the whole track',
      several: true,
      examples: [{ intents: due.map(({ id }) => ({ intent: id })) }],
      suggests: true,
      narrow: () =>
        endings.asMany({ intent: choiceField(intentChoices(state, agreed)), targets: insteadField(moment) }),
    };
    const each = agreed.map((intent): Proposal => ({
      for: GM,
      title: `Resolve ${intent.planned ? 'with no roll: ' : ''}${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
      examples: isDue(moment, fight, intent) ? ENDINGS : ENDINGS.slice(0, 1),
      suggests: true,
      narrow: () => ({
        ...endings.asOne,
        targets: insteadField(moment),
        amountDice: amountDiceFor(moment, { actor: intent.character }, [intent.effects ?? []]),
      }),
    }));
    return due.length > 1 ? [...each, all] : each;
  },
});

export const revisit = defineFightCommand({
  type: 'combat.revisit',
  summary: 'Rule whether an intent is still possible, now that the scene has changed.',
  by: 'gm',
  group: RULINGS,
  fields: {
    intent: idField,
    possible: z.boolean().meta({ title: 'Is it still possible?' }),
    text: textField.optional().meta({ title: 'What happens' }),
  },
  check(moment, fight, { intent: id, possible, text }) {
    const intent = findIntentFor(moment, fight, id, 'combat.revisit');
    if (intent instanceof Refusal) return intent;
    if (!possible && intent.status === 'impossible') return againstRules(howItStands(intent));
    return doing((table) => {
      note(table, intentRevisited, intent, { possible, text });
      if (!possible) freeDefences(table, fight, id);
    });
  },
  propose: (moment, fight) =>
    intentsFor(moment, fight, 'combat.revisit').map((intent) => ({
      for: GM,
      title: `Say whether it is still possible: ${titleOf(moment.state, intent)}`,
      fixed: { intent: intent.id },
      examples: [{ possible: intent.revisit ?? intent.status === 'impossible' }],
      suggests: true,
    })),
});
