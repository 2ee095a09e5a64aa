import { z } from 'zod';
import { RULINGS, STORY } from '../../common/groups.js';
import { checkEffects, demanding } from '../../core/apply-effects.js';
import { defineCommand } from '../../core/command.js';
import { aimedEffectSchema, type Effect } from '../../core/effect.js';
import { defineEvent } from '../../core/event.js';
import { amountDiceField } from '../../core/amounts.js';
import { choiceField, idField, listOf, OFTEN, textField } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { type Checked, doing, recording } from '../../core/plan.js';
import { keepWhere, mapValues } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { refuseGrowth, refuseWorkload } from '../../core/room.js';
import { GM } from '../../core/seat.js';
import { findEach, knownSheets, sheetChoices } from '../../core/sheet.js';
import { bytesIn } from '../../core/size.js';
import type { State } from '../../core/state.js';
import { listed, shortened, stopped } from '../../core/words.js';
import { NOTE } from '../state/trail.js';

declare module '../../core/state.js' {
  interface State {
    /** The seq of each seat's last note, until that is erased. No rewind takes this back, and no seat is shown it. */
    lastNotes?: Record<string, number>;
  }
}

export const noteAdded = defineEvent({
  type: 'note.added',
  data: {
    text: z.string(),
    to: z.array(idField).optional().describe('For a whisper: the characters who hear it.'),
    from: z.string().optional().describe("For a whisper: the name of its writer's seat."),
    erased: z.literal(true).optional().describe('Its words have been erased, and `text` is empty.'),
  },
  about: ({ to = [] }) => to,
  evolve(state, _note, { seat, seq }) {
    const seated = keepWhere(state.lastNotes ?? {}, (_seq, id) => Object.hasOwn(state.seats, id));
    return { ...state, lastNotes: { ...seated, [seat]: seq } };
  },
  sentence({ text, to, from = 'Someone', erased }, nameOf) {
    const hearers = to && listed(to.map(nameOf));
    if (erased) return `${hearers ? `${from}'s whisper to ${hearers}` : 'This note'} has been erased.`;
    return `${hearers ? `${from} whispers to ${hearers}` : 'Note'}: ${stopped(text)}`;
  },
});

/** A hidden character gets a whisper of their own, so that the others hear theirs and learn of nobody. */
function whisper(moment: Moment, text: string, named: readonly string[]): Checked {
  const sheets = findEach(moment, [...new Set(named)]);
  if (sheets instanceof Refusal) return sheets;
  const circles = [
    sheets.filter(({ hidden }) => !hidden).map(({ id }) => id),
    ...sheets.filter(({ hidden }) => hidden).map(({ id }) => [id]),
  ].filter(({ length }) => length > 0);
  const { id, name: from } = moment.seat;
  return (
    refuseWorkload(circles.length, circles.length * bytesIn({ text })) ??
    doing((table) => {
      for (const to of circles) table.record(noteAdded, { text, to, from }, { seats: [id], characters: to });
    })
  );
}

const hearersField = (character: z.ZodType<string>): z.ZodOptional<z.ZodType<string[]>> =>
  listOf(character)
    .min(1)
    .optional()
    .describe('Only their players, its writer and the GMs see it.')
    .meta({ title: 'Whisper to', ...OFTEN });

const addNote = defineCommand({
  type: NOTE,
  summary: 'Write something into the log, for the table or as a whisper.',
  by: 'player',
  group: STORY,
  fields: {
    text: textField.meta({ title: 'Note' }),
    secret: z.boolean().optional().describe('Only its writer and the GMs see it.').meta(OFTEN),
    to: hearersField(idField),
  },
  check: (moment, { text, secret, to }) =>
    to
      ? whisper(moment, text, to)
      : recording(noteAdded, { text }, secret ? { seats: [moment.seat.id] } : undefined),
  // A GM with nothing to answer should not find the end of the scene, or of a move, under their finger.
  propose: (moment) => [
    {
      title: 'Add a note',
      place: moment.seat.role === 'gm' ? 'harmless' : undefined,
      examples: [{ text: 'Something worth remembering.' }],
      narrow() {
        const known = sheetChoices(knownSheets(moment));
        return { to: known.length > 0 ? hearersField(choiceField(known)) : undefined };
      },
    },
  ],
});

/** An example must be accepted, even where the scene has no room for another mark. */
function changeOfWeather(state: State): Effect {
  const { scene } = state;
  const rainy: State['scene'] = { ...scene, marks: [...scene.marks, { name: 'Rain', until: 'scene' }] };
  return refuseGrowth({ ...state, scene: rainy }, scene, rainy)
    ? { type: 'clear-scene-mark', name: scene.marks[0]?.name }
    : { type: 'mark-scene', name: 'Rain' };
}

const applyByHand = defineCommand({
  type: 'gm.apply',
  summary: 'Apply effects outside any move: a correction, a rest, a reward.',
  by: 'gm',
  group: RULINGS,
  fields: {
    effects: listOf(aimedEffectSchema).min(1),
    reason: textField.optional().meta(OFTEN),
    amountDice: amountDiceField,
  },
  check(moment, { effects, reason }) {
    const scope = { characters: mapValues(moment.state.characters, ({ id }) => id) };
    const cause = { reason: reason && shortened(reason, 200), scope: () => scope };
    return checkEffects(moment, effects, cause) ?? demanding(moment, effects, cause);
  },
  propose: ({ state }) => [
    {
      for: GM,
      title: 'Apply effects',
      examples: [{ effects: [changeOfWeather(state)], reason: 'The weather turns' }],
    },
  ],
});

/** What people put into the log with no flow to ask for it. */
export const notes: Game = { commands: [addNote, applyByHand], events: [noteAdded] };
