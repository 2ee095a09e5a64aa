import { z } from 'zod';
import { checkEffects, demandEffects } from '../core/apply-effects.js';
import { defineCommand } from '../core/command.js';
import { aimedEffectSchema } from '../core/effect.js';
import { defineEvent } from '../core/event.js';
import { listOf, textField } from '../core/fields.js';
import type { Game } from '../core/game.js';
import { GM } from '../core/seat.js';
import { shortened, stopped } from '../core/words.js';

const noteAdded = defineEvent({
  type: 'note.added',
  data: { text: z.string() },
  sentence: ({ text }) => `Note: ${stopped(text)}`,
});

const addNote = defineCommand({
  type: 'note.add',
  summary: 'Write something into the log.',
  by: 'player',
  fields: { text: textField, secret: z.boolean().optional().describe('Only its writer and the GMs see it.') },
  decide(table, { text, secret }) {
    table.record(noteAdded, { text }, secret ? { seats: [table.seat.id] } : undefined);
    return undefined;
  },
  propose: () => [{ title: 'Add a note', examples: [{ text: 'Something worth remembering.' }] }],
});

const applyByHand = defineCommand({
  type: 'gm.apply',
  summary: 'Apply effects outside any move: a correction, a rest, a reward.',
  by: 'gm',
  fields: { effects: listOf(aimedEffectSchema).min(1), reason: textField },
  decide(table, { effects, reason }) {
    const cause = { reason: shortened(reason, 200) };
    return checkEffects(table, effects, cause) ?? demandEffects(table, effects, cause);
  },
  propose: () => [
    {
      for: GM,
      title: 'Apply effects',
      examples: [{ effects: [{ type: 'mark-scene', name: 'Rain' }], reason: 'The weather turns' }],
    },
  ],
});

/** What people put into the log with no flow to ask for it. */
export const notes: Game = { commands: [addNote, applyByHand], events: [noteAdded] };
