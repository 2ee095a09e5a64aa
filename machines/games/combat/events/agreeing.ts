import { z } from 'zod';
import { idField, type Parsed } from '../../../core/fields.js';
import { sortedEntries } from '../../../core/records.js';
import { counted, listed, spelledOut, stopped, titled } from '../../../core/words.js';
import { assessed, type Intent, reacting } from '../state/flow.js';
import { defineIntentEvent, offStack, withSlots } from './intent-event.js';
import { effectNames, labels, quotedLabel } from './wording.js';

function termsText({
  strain,
  cost = [],
  stakes,
  rounds = 1,
  lasts,
  ruling = {},
}: Parsed<typeof assessed>): string {
  const terms = [
    strain !== undefined && `strain ${strain}`,
    cost.length > 0 && `costs ${effectNames(cost)}`,
    ...sortedEntries(ruling).map(
      ([key, value]) =>
        value !== false && `${spelledOut(key)}${value === true ? '' : ` ${JSON.stringify(value)}`}`,
    ),
    rounds > 1 && `${counted(rounds, 'round')} of work`,
    lasts &&
      `leaves "${lasts.name}"${lasts.upkeep ? `, kept up for ${effectNames(lasts.upkeep) || 'a word'} each round` : ''}`,
  ];
  const stated = terms.filter((term) => typeof term === 'string').map((term) => `; ${term}`);
  return `${stated.join('')}.${stakes === undefined ? '' : ` At stake: ${stopped(stakes)}`}`;
}

const agreeing = { ...assessed, agreed: z.boolean().describe('It needs no commit from its owner.') };

function withTerms(intent: Intent, data: Parsed<typeof agreeing>): Intent {
  const { complexity, track, overridden, strain, cost, stakes, rounds, lasts, ruling, agreed } = data;
  const terms = { complexity, track, overridden, strain, cost, stakes, rounds, lasts, ruling };
  return {
    ...intent,
    ...terms,
    status: agreed ? 'committed' : 'assessed',
    revisit: undefined,
    overcome: undefined,
  };
}

export const intentAssessed = defineIntentEvent({
  type: 'combat.assessed',
  deed: ({ intent }) => intent,
  telling: ({ stakes }) => (stakes === undefined ? 'detail' : 'beat'),
  data: agreeing,
  change: withTerms,
  around: offStack,
  sentence: ({ who, what }, data) =>
    `${who}'s ${what} is ${titled(data.track ?? '')}, at Complexity ${data.complexity}${data.overridden ? ` (${data.overridden})` : ''}${termsText(data)}`,
});

export const reactionAllowed = defineIntentEvent({
  type: 'combat.allowed',
  data: {
    ...agreeing,
    reactionSlots: z.int(),
    atOnce: reacting.atOnce,
  },
  change: withTerms,
  around: (fight, intent, { reactionSlots }) => withSlots(fight, intent, reactionSlots),
  sentence: ({ who, what }, data) =>
    `${data.atOnce ? '' : `The GM allows ${what}, and `}${who} spends a Reaction Slot${termsText(data)}`,
});

export const intentWarned = defineIntentEvent({
  type: 'combat.warned',
  telling: () => 'detail',
  data: { tooLate: z.array(idField), labels },
  change: (intent, { tooLate }) => ({ ...intent, tooLate }),
  sentence: ({ what }, data) =>
    data.tooLate.length > 0
      ? `Warning: ${what} depends on ${listed(data.tooLate.map(quotedLabel(data.labels)))}, which will come in a later track.`
      : `${what} no longer depends on anything that comes later.`,
});

export const intentCommitted = defineIntentEvent({
  type: 'combat.committed',
  telling: () => 'detail',
  data: {},
  change: (intent) => ({ ...intent, status: 'committed' }),
  sentence: ({ who, what }) => `${who} commits to ${what}.`,
});

export const intentRanked = defineIntentEvent({
  type: 'combat.ranked',
  telling: () => 'detail',
  data: { rank: z.int().optional() },
  change: (intent, { rank }) => ({ ...intent, rank }),
  sentence: ({ what }, { rank }) =>
    rank === undefined ? `${what} has no set place now.` : `${what} is number ${rank} in its side's order.`,
});

export const agreeingEvents = [intentAssessed, reactionAllowed, intentWarned, intentCommitted, intentRanked];
