import { z } from 'zod';
import { sentenceOf } from '../../campaign/sentence.js';
import { stateFor } from '../../campaign/view.js';
import { own, sameJson } from '../../core/records.js';
import { maySee, type Seat } from '../../core/seat.js';
import type { State } from '../../core/state.js';
import { changeSchema, valueAt } from './changes.js';
import type { PlayedCommand } from './played.js';
import type { Retelling } from './step.js';
import { headlineOf } from './telling.js';

export const causeSchema = changeSchema
  .omit({ path: true })
  .extend({
    seq: z.int(),
    at: z.iso.datetime(),
    session: z.int(),
    type: z.string(),
    text: z.string(),
    step: z.object({ lastSeq: z.int(), text: z.string() }).describe('The replay step that it is part of.'),
  })
  .meta({ id: 'Cause' });
export type Cause = z.output<typeof causeSchema>;

export interface SheetPlace {
  character: string;
  path: readonly string[];
}

export function valueFor(seat: Seat, state: State, { character, path }: SheetPlace): unknown {
  return valueAt(own(stateFor(seat, state).characters, character), path);
}

/** The events of a command that changed a value, as the seat saw it. It compares states, so it knows no game. */
export function causesIn(command: PlayedCommand, { seat, rewinds }: Retelling, place: SheetPlace): Cause[] {
  const seen = command.folds.filter(({ event }) => maySee(seat, event.audience) && !rewinds.tookBack(event));
  return seen.flatMap(({ event, before, after }) => {
    if (own(before.characters, place.character) === own(after.characters, place.character)) return [];
    const [from, to] = [valueFor(seat, before, place), valueFor(seat, after, place)];
    if (sameJson(from, to)) return [];

    const headline = headlineOf(seen.map((fold) => fold.event)) ?? event;
    const { seq, at, session, type } = event;
    const step = { lastSeq: command.lastSeq, text: sentenceOf(headline) };
    return { seq, at, session, type, text: sentenceOf(event), from, to, step };
  });
}
