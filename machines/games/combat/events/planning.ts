import { z } from 'zod';
import { plannedSchema } from '../../../common/hosting.js';
import { defineEvent } from '../../../core/event.js';
import { idField, type Parsed } from '../../../core/fields.js';
import { flowOf, withFlow } from '../../../core/flow.js';
import { without } from '../../../core/records.js';
import { listed, stopped, titled } from '../../../core/words.js';
import { aimed, armed, declared, type Intent, reacting, trackSchema } from '../state/flow.js';
import { defineIntentEvent, offStack, outOfPlay, withIntent, withSlots } from './intent-event.js';
import { effectNames, labels, quotedLabel } from './wording.js';

function planText({ text, movement, notedReaction }: Parsed<typeof declared>): string {
  const more = [
    movement && `Movement: ${stopped(movement)}`,
    notedReaction && `Ready to react: ${stopped(notedReaction)}`,
  ];
  return [stopped(text), ...more].filter(Boolean).join(' ');
}

export const intentDeclared = defineEvent({
  type: 'combat.declared',
  deed: ({ intent }) => intent,
  data: {
    intent: idField,
    character: idField,
    members: z.array(idField).optional(),
    secret: z.boolean(),
    ...declared,
    reaction: z.strictObject(reacting).optional(),
    repeated: z.boolean().optional(),
  },
  about: ({ character, members = [] }) => [character, ...members],
  evolve(state, { intent: id, repeated, ...data }, event) {
    const fight = flowOf(state, 'combat', event.flow);
    const intent: Intent = { id, seq: event.seq, status: 'declared', targets: [], after: [], ...data };
    return withFlow(
      state,
      withIntent({ ...fight, stack: data.reaction ? [...fight.stack, id] : fight.stack }, intent),
    );
  },
  sentence(data, nameOf) {
    const { character, members = [character], reaction, repeated, secret } = data;
    if (reaction?.atOnce) return `${nameOf(character)} answers an attack with ${planText(data)}`;
    if (reaction) return `${nameOf(character)} asks to react to "${reaction.trigger}": ${planText(data)}`;
    const verb = `${secret ? 'secretly ' : ''}intend${members.length > 1 ? '' : 's'}${repeated ? ', as before' : ''}`;
    return `${listed(members.map(nameOf))} ${verb}: ${planText(data)}`;
  },
});

export const intentRevised = defineIntentEvent({
  type: 'combat.revised',
  data: {
    ...declared,
    pivot: z.boolean(),
    afresh: z
      .boolean()
      .optional()
      .describe("Without this, the GM's effects and the rounds of work were kept."),
  },
  // What was agreed goes, since it was agreed for something else.
  change: (
    { id, seq, character, members, secret, targets, after, absent, defences, effects, rounds },
    { text, movement, notedReaction, byGm, commit, afresh },
  ) => ({
    ...{ id, seq, character, members, secret, targets, after, absent, defences },
    ...(!afresh && { effects, rounds }),
    ...{ text, movement, notedReaction, byGm, commit },
    status: 'declared',
  }),
  around: offStack,
  sentence: ({ who }, data) => `${who} ${data.pivot ? 'pivots' : 'thinks again'}: ${planText(data)}`,
});

export const intentAimed = defineIntentEvent({
  type: 'combat.aimed',
  telling: () => 'detail',
  data: { ...aimed, labels },
  about: ({ targets }) => targets,
  change: (intent, { targets, after, against }) => ({ ...intent, targets, after, against }),
  sentence({ what }, { targets, after, against, ...data }, nameOf) {
    const called = quotedLabel(data.labels);
    const parts = [
      ...(targets.length > 0 ? [`is aimed at ${listed(targets.map(nameOf))}`] : []),
      ...(after.length > 0 ? [`depends on ${listed(after.map(called))}`] : []),
      ...(against === undefined ? [] : [`answers ${called(against)}`]),
    ];
    return `${what} ${listed(parts) || 'has no target now'}.`;
  },
});

export const movePlanned = defineIntentEvent({
  type: 'combat.planned',
  telling: ({ called, planned, label }) =>
    called ? 'beat' : label.startsWith(planned.name) ? 'bookkeeping' : 'detail',
  data: { planned: plannedSchema, called: z.boolean().optional().describe('The GM called for it.') },
  change: (intent, { planned }) => ({ ...intent, planned }),
  sentence: ({ who, what }, { planned, called }) =>
    called
      ? `The GM calls on ${who} to make the move ${planned.name} for ${what}.`
      : `${who} will make the move ${planned.name}.`,
});

export const intentArmed = defineIntentEvent({
  type: 'combat.armed',
  telling: () => 'detail',
  data: armed,
  change: (intent, { effects = intent.effects, eachRound = intent.eachRound }) => ({
    ...intent,
    effects,
    eachRound,
  }),
  sentence({ what }, { effects = [], eachRound = [] }) {
    const harm = [effectNames(effects), eachRound.length > 0 && `${effectNames(eachRound)} each round`];
    return `${what} would bring ${harm.filter(Boolean).join(', and then ') || 'nothing'}.`;
  },
});

export const intentRevealed = defineIntentEvent({
  type: 'combat.revealed',
  deed: ({ intent }) => intent,
  data: { ...declared, track: trackSchema.optional(), stakes: z.string().optional() },
  change: (intent) => ({ ...intent, secret: false }),
  sentence: ({ who }, data) =>
    `${who}'s ${data.track ? `${titled(data.track)} ` : ''}intent is revealed: ${planText(data)}`,
});

export const intentWithdrawn = defineIntentEvent({
  type: 'combat.withdrawn',
  data: {
    denied: z.boolean().optional(),
    text: z.string().optional(),
    reactionSlots: z.int().optional().describe('What its owner has, if the slot was given back.'),
  },
  around(fight, intent, { reactionSlots }) {
    const rest = Object.values(without(fight.intents, intent.id)).map((other) => ({
      ...other,
      after: other.after.filter((id) => id !== intent.id),
      tooLate: other.tooLate?.filter((id) => id !== intent.id),
      against: other.against === intent.id ? undefined : other.against,
    }));
    return {
      ...outOfPlay(reactionSlots === undefined ? fight : withSlots(fight, intent, reactionSlots), intent),
      intents: Object.fromEntries(rest.map((other) => [other.id, other])),
    };
  },
  sentence: ({ who, what }, { denied, text, reactionSlots }) => {
    const withdrawn = `${who} withdraws ${what}${reactionSlots === undefined ? '' : ', and keeps the slot'}`;
    return `${denied ? `The GM rules out ${what}, and ${who} keeps the slot` : withdrawn}${text ? `: ${stopped(text)}` : '.'}`;
  },
});

export const planningEvents = [
  intentDeclared,
  intentRevised,
  intentAimed,
  movePlanned,
  intentArmed,
  intentRevealed,
  intentWithdrawn,
];
