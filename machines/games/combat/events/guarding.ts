import { z } from 'zod';
import { type Raised, raisedSchema } from '../../../common/defence.js';
import { idField } from '../../../core/fields.js';
import { defineFlowEvent } from '../../../core/flow.js';
import { type Fight, type Guard, guardSchema } from '../state/flow.js';
import { intentOf } from '../state/intents.js';
import { defineIntentEvent, withIntent } from './intent-event.js';

const withGuards = (fight: Fight, keep: (guard: Guard) => boolean, added: Guard[] = []): Fight => ({
  ...fight,
  guards: [...(fight.guards ?? []).filter(keep), ...added],
});

export const guardRaised = defineFlowEvent('combat', {
  type: 'combat.guarded',
  telling: () => 'detail',
  data: guardSchema.omit({ met: true }).shape,
  about: ({ protects, by = protects, defence }) => [by, protects, defence.takenBy ?? protects],
  change: (fight, guard) => withGuards(fight, () => true, [guard]),
  sentence: ({ protects, by = protects }, nameOf) =>
    `${nameOf(by)} is ready for an attack${by === protects ? '' : ` on ${nameOf(protects)}`} this round.`,
});

export const attackDefended = defineIntentEvent({
  type: 'combat.defended',
  telling: () => 'detail',
  data: raisedSchema.omit({ met: true }).shape,
  about: ({ protects, by = protects, defence }) => [protects, defence.takenBy ?? protects, by],
  change: (intent, { id, by, protects, defence, presumed }) => ({
    ...intent,
    defences: [...(intent.defences ?? []), { id, by, protects, defence, presumed }],
  }),
  around: (fight, _intent, { id }) => withGuards(fight, (guard) => guard.id !== id),
  sentence: ({ what }, { protects }, nameOf) =>
    `The defence of ${nameOf(protects)} will count against ${what}.`,
});

export const defencesFreed = defineIntentEvent({
  type: 'combat.defencesFreed',
  telling: () => 'bookkeeping',
  data: { guards: z.array(guardSchema) },
  change: ({ defences, ...intent }) => intent,
  around: (fight, _intent, { guards }) => withGuards(fight, () => true, guards),
  sentence: ({ what }) => `The defences against ${what} wait for another attack.`,
});

export const defencesSpent = defineFlowEvent('combat', {
  type: 'combat.defencesSpent',
  telling: () => 'bookkeeping',
  data: {
    protects: idField,
    intent: idField.optional().describe('Without one, those that waited for any attack.'),
  },
  about: ({ protects }) => [protects],
  change(fight, { protects, intent: id }) {
    const isOther = (raised: Raised): boolean => raised.protects !== protects;
    if (id === undefined) return withGuards(fight, isOther);
    const intent = intentOf(fight, id);
    const defences = intent.defences?.filter(isOther);
    return withIntent(fight, { ...intent, defences: defences?.length ? defences : undefined });
  },
  sentence: ({ protects }, nameOf) => `The defence of ${nameOf(protects)} is spent.`,
});

export const guardingEvents = [guardRaised, attackDefended, defencesFreed, defencesSpent];
