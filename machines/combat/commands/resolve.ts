import type { Proposal } from '../../core/command.js';
import { z } from 'zod';
import { choiceField, idField, type Parsed, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Path } from '../../core/parse.js';
import { own } from '../../core/records.js';
import { againstRules, firstRefusal, notNow, Refusal, type Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findEach } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { checkHarm } from '../aiming.js';
import { termFields } from '../assessment.js';
import { planFields, targetsField } from '../declaration.js';
import { note } from '../events/intent-event.js';
import { intentBegun, intentRevisited } from '../events/resolving.js';
import type { Fight } from '../flow.js';
import { refuseOvercome } from '../host.js';
import {
  findOpenIntent,
  intentChoices,
  intentsOf,
  isAgreed,
  isOpen,
  now,
  openMainIntents,
  refuseRunningMove,
  titleOf,
} from '../intents.js';
import { refuseOutOfTurn, whatItLacks } from '../order.js';
import { resolve } from '../resolution.js';
import { advanceIfAsked, oneOrMany } from './one-or-many.js';

export const begin = defineFlowCommand('combat', {
  type: 'combat.begin',
  summary: 'Set an intent going, so that others can react to it, or its owner can resolve it with a move.',
  by: 'gm',
  fields: { intent: idField },
  deed(table, fight, command) {
    const intent = findOpenIntent(table, fight, command.intent);
    if (intent instanceof Refusal) return intent;
    const refusal =
      intent.status === 'begun'
        ? notNow(`"${intent.id}" is under way already.`)
        : refuseOutOfTurn(table, fight, intent);
    if (!refusal) note(table, intentBegun, intent, {});
    return refusal;
  },
  propose: ({ state }, fight) =>
    openMainIntents(fight).map((intent) => ({
      for: GM,
      title: `Begin ${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
    })),
});

const endingFields = {
  intent: idField,
  outcome: z
    .enum(['done', 'failed', 'cancelled'])
    .optional()
    .describe('By default `done`. A cancelled one costs nothing.'),
  text: textField.optional(),
  targets: planFields.targets.describe('Whom it hits after all.'),
  effects: termFields.effects.describe('What it does after all.'),
};
const endings = oneOrMany(endingFields);

function resolveOne(table: Table, fight: Fight, given: Parsed<typeof endingFields>, path: Path): Verdict {
  const intent = findOpenIntent(table, fight, given.intent);
  if (intent instanceof Refusal) return intent;
  const { outcome = 'done', text, targets = intent.targets, effects = intent.effects } = given;
  const sheets = findEach(table, given.targets ?? []);
  if (sheets instanceof Refusal) return sheets;
  // These changes are for this once, so they are not written onto an intent that may be repeated.
  return (
    refuseRunningMove(intent) ??
    refuseOutOfTurn(table, fight, intent) ??
    (outcome === 'done' ? refuseOvercome(intent) : undefined) ??
    checkHarm(table, given.effects, [...path, 'effects']) ??
    resolve(table, fight, { ...intent, targets: [...new Set(targets)], effects }, { outcome, text })
  );
}

export const resolveIntents = defineFlowCommand('combat', {
  type: 'combat.resolve',
  summary:
    'Say how an intent or a reaction ends, or a list of them in order. Its cost is paid and its effects land.',
  by: 'gm',
  fields: endings.fields,
  deed(table, fight, command) {
    const items = endings.itemsOf(command);
    if (items instanceof Refusal) return items;
    return firstRefusal(items, ({ item, path }) => {
      // An earlier item of the list may have felled this one's owner.
      const felled =
        own(fight.intents, item.intent)?.outcome === undefined &&
        own(now(table, fight).intents, item.intent)?.outcome === 'dropped';
      if (felled) return undefined;
      const refusal = resolveOne(table, now(table, fight), item, path);
      table.settle();
      return refusal;
    });
  },
  afterwards: advanceIfAsked,
  propose(moment, fight) {
    const { state } = moment;
    const agreed = intentsOf(fight).filter(isAgreed);
    const due = agreed.filter(({ track }) => track === fight.track);
    const all: Proposal = {
      for: GM,
      title: 'Resolve the whole track',
      several: true,
      examples: [{ intents: due.map(({ id }) => ({ intent: id })) }],
      narrow: () =>
        endings.asMany({ intent: choiceField(intentChoices(state, agreed)), targets: targetsField(moment) }),
    };
    const each = agreed.map((intent) => ({
      for: GM,
      title: `Resolve ${titleOf(state, intent)}`,
      fixed: { intent: intent.id },
      examples: ['done', 'failed', 'cancelled'].map((outcome) => ({ outcome })),
      narrow: () => ({ ...endings.asOne, targets: targetsField(moment) }),
    }));
    return due.length > 1 ? [...each, all] : each;
  },
});

export const revisit = defineFlowCommand('combat', {
  type: 'combat.revisit',
  summary: 'Rule whether an intent is still possible, now that the scene has changed.',
  by: 'gm',
  fields: { intent: idField, possible: z.boolean(), text: textField.optional() },
  deed(table, fight, { intent: id, possible, text }) {
    const intent = findOpenIntent(table, fight, id);
    if (intent instanceof Refusal) return intent;
    if (!isAgreed(intent) && intent.status !== 'impossible') return notNow(whatItLacks(intent));
    if (!possible && intent.status === 'impossible') return againstRules(whatItLacks(intent));
    note(table, intentRevisited, intent, { possible, text });
    return undefined;
  },
  propose: ({ state }, fight) =>
    intentsOf(fight)
      .filter(isOpen)
      .map((intent) => ({
        for: GM,
        title: `Say whether it is still possible: ${titleOf(state, intent)}`,
        fixed: { intent: intent.id },
        examples: [{ possible: intent.revisit ?? intent.status === 'impossible' }],
      })),
});
