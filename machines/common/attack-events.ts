import { z } from 'zod';
import { effectSchema } from '../core/effect.js';
import { defineEvent, type NameOf } from '../core/event.js';
import { idField, type Parsed } from '../core/fields.js';
import { listed } from '../core/words.js';

const defended = { protects: idField, by: idField.optional().describe('Who made the defence.') };

const whoseDefence = ({ protects, by = protects }: Parsed<typeof defended>, nameOf: NameOf): string =>
  `${nameOf(by)}'s defence${by === protects ? '' : ` of ${nameOf(protects)}`}`;

export const defenceMet = defineEvent({
  type: 'defence.met',
  data: {
    ...defended,
    negated: z.boolean(),
    harm: z.strictObject({ whole: z.int(), through: z.int() }).describe('Before armor.'),
    avoided: z.boolean().describe('It kept off a condition.'),
    takenBy: idField.optional().describe('Who was hit instead.'),
    held: z
      .boolean()
      .optional()
      .describe('The attack has no effects yet. Another such event follows if it gets any.'),
  },
  about: ({ protects, by = protects, takenBy = protects }) => [protects, by, takenBy],
  // It says nothing of the attacker, so the defender is told even if the attack is secret.
  unexplained: (data) => data,
  sentence(data, nameOf) {
    const { negated, harm, avoided, takenBy } = data;
    if (data.held)
      return `${whoseDefence(data, nameOf)} meets the attack, and will count against whatever it does.`;
    if (negated) return `${whoseDefence(data, nameOf)} stops the attack whole.`;
    const deeds = [
      ...(takenBy === undefined ? [] : [`draws the attack onto ${nameOf(takenBy)}`]),
      ...(harm.through < harm.whole ? [`cuts the harm from ${harm.whole} to ${harm.through}`] : []),
      ...(avoided ? ['keeps off a condition'] : []),
    ];
    return `${whoseDefence(data, nameOf)} ${listed(deeds) || 'meets the attack, but changes nothing'}.`;
  },
});

export const defenceUnused = defineEvent({
  type: 'defence.unused',
  data: defended,
  about: ({ protects, by = protects }) => [protects, by],
  sentence: (data, nameOf) => `${whoseDefence(data, nameOf)} met no attack.`,
});

export const attackLanded = defineEvent({
  type: 'attack.landed',
  telling: () => 'bookkeeping',
  data: {
    name: z.string(),
    source: idField.optional(),
    character: idField.describe('Whom it reached.'),
    effects: z.array(effectSchema).describe('What got through the defences, before armor.'),
    hurt: z.boolean().describe('It was meant ill, and changed their sheet.'),
  },
  about: ({ character, source = character }) => [character, source],
  sentence: ({ name, character }, nameOf) => `"${name}" reaches ${nameOf(character)}.`,
});

export const attackMissed = defineEvent({
  type: 'attack.missed',
  data: { name: z.string(), character: idField.optional().describe('Its target, who has left the fight.') },
  about: ({ character }) => (character === undefined ? [] : [character]),
  sentence: ({ name, character }, nameOf) =>
    character === undefined
      ? `"${name}" is aimed at nobody, and touches nobody.`
      : `"${name}" does not reach ${nameOf(character)}, who has left the fight.`,
});

export const attackEvents = [defenceMet, defenceUnused, attackLanded, attackMissed];
