import { z } from 'zod';
import { effectSchema } from '../../../core/effect.js';
import { defineEvent } from '../../../core/event.js';
import { idField } from '../../../core/fields.js';
import { listed, stopped } from '../../../core/words.js';
import { type Intent, outcomeSchema } from '../state/flow.js';
import { defineIntentEvent, outOfPlay } from './intent-event.js';
import { effectNames } from './wording.js';

export const intentBegun = defineIntentEvent({
  type: 'combat.begun',
  telling: () => 'detail',
  data: { move: idField.optional().describe('The flow of the move that resolves it.') },
  change: (intent, { move }) => ({ ...intent, status: 'begun', move }),
  around: (fight, { id }) => (fight.stack.includes(id) ? fight : { ...fight, stack: [...fight.stack, id] }),
  sentence: ({ who, what }, { move }) =>
    move === undefined ? `${who}'s ${what} is under way.` : `${who} makes a move for ${what}.`,
});

export const moveAbandoned = defineIntentEvent({
  type: 'combat.moveAbandoned',
  data: {},
  change: ({ move, ...intent }) => intent,
  sentence: ({ what }) => `The move is off, and ${what} is still to be resolved.`,
});

export const intentHandedOn = defineIntentEvent({
  type: 'combat.handedOn',
  data: { heir: idField },
  about: ({ heir }) => [heir],
  change: (intent, { heir }) => ({ ...intent, character: heir }),
  sentence: ({ what }, { character, heir }, nameOf) =>
    `With ${nameOf(character)} out of it, ${nameOf(heir)} leads ${what}.`,
});

export const lastBlowKept = defineIntentEvent({
  type: 'combat.lastBlowKept',
  data: {},
  change: (intent): Intent => ({ ...intent, lastBlow: true }),
  sentence: ({ who, what }) => `${who} falls, but ${what} came in the same instant.`,
});

export const channelHit = defineIntentEvent({
  type: 'combat.disturbed',
  data: {},
  change: (intent) => ({ ...intent, revisit: true }),
  sentence: ({ who, what }) => `${who} is hit while channelling ${what}, so the GM must revisit it.`,
});

export const intentRevisited = defineIntentEvent({
  type: 'combat.revisited',
  data: { possible: z.boolean(), text: z.string().optional() },
  change: ({ revisit, ...intent }, { possible }) => {
    if (!possible) return { ...intent, status: 'impossible' };
    return intent.status === 'impossible' ? { ...intent, status: 'committed' } : intent;
  },
  around: (fight, intent, { possible }) => (possible ? fight : outOfPlay(fight, intent)),
  sentence: ({ what }, { possible, text }) =>
    `${what} is ${possible ? 'still' : 'no longer'} possible${text ? `: ${stopped(text)}` : '.'}`,
});

const OUTCOME_WORDS = {
  done: 'succeeds',
  failed: 'fails',
  cancelled: 'is cut short',
  dropped: 'is dropped',
  continued: 'goes on into the next round',
  negated: 'is turned aside',
  'no target': 'finds nobody',
};

export const intentResolved = defineIntentEvent({
  type: 'combat.resolved',
  // One that a move settles is the same deed as that move.
  deed: ({ intent, move }) => (move ? undefined : intent),
  data: {
    outcome: outcomeSchema,
    text: z.string().optional(),
    paid: z.array(effectSchema),
    strain: z.int().optional(),
    foiled: z
      .enum(['negated', 'no target'])
      .optional()
      .describe('Why nothing came of it, though it was done.'),
    move: z
      .strictObject({ flow: idField, flowSeq: z.int(), name: z.string(), total: z.int().optional() })
      .optional(),
  },
  change: ({ move, lastBlow, ...intent }, { outcome }) => ({ ...intent, status: 'resolved', outcome }),
  around: outOfPlay,
  sentence({ who, what }, { label, outcome, foiled, text, paid, strain, move }) {
    const named = move && !label.startsWith(move.name) ? `, by ${move.name}` : '';
    const by = `${named}${move?.total === undefined ? '' : ` with a roll of ${move.total}`}`;
    const cost = `${paid.length > 0 ? ` It costs ${effectNames(paid)}.` : ''}${strain ? ` Its strain is ${strain}.` : ''}`;
    return `${who}'s ${what} ${OUTCOME_WORDS[foiled ?? outcome]}${by}${text ? `: ${stopped(text)}` : '.'}${cost}`;
  },
});

export const nextCued = defineEvent({
  type: 'combat.cued',
  deed: () => 'what comes next',
  telling: () => 'detail',
  data: {
    next: z.enum(['resumes', 'intents', 'gm']),
    intents: z.array(
      z.strictObject({
        intent: idField,
        label: z.string(),
        owner: z.string().optional().describe('Their name.'),
      }),
    ),
  },
  sentence({ next, intents }) {
    const labels = listed(
      intents.map(({ label, owner }) => (owner ? `${owner}'s "${label}"` : `"${label}"`)),
    );
    if (next === 'gm') return 'The table waits for the GM to move things on.';
    return next === 'resumes' ? `Play returns to ${labels}.` : `Still to come in this track: ${labels}.`;
  },
});

export const resolvingEvents = [
  intentBegun,
  moveAbandoned,
  intentHandedOn,
  lastBlowKept,
  channelHit,
  intentRevisited,
  intentResolved,
  nextCued,
];
