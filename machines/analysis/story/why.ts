import { z } from 'zod';
import { characterRemoved } from '../../campaign/characters/events.js';
import { sentenceOf } from '../../campaign/sentence.js';
import { stateFor } from '../../campaign/view.js';
import { clockRemoved } from '../../common/clock-events.js';
import type { GameEvent } from '../../core/event.js';
import { own, sameJson } from '../../core/records.js';
import { maySee, type Seat } from '../../core/seat.js';
import type { State } from '../../core/state.js';
import { changeSchema, valueAt } from './changes.js';
import { leadOf } from './deeds.js';
import { deedsSeenBy, type LoggedEvent, type PlayedCommand } from './played.js';
import type { Retelling } from './step.js';
import { dataOf, headlineOf } from './telling.js';

export const causeSchema = changeSchema
  .omit({ path: true })
  .extend({
    seq: z.int(),
    at: z.iso.datetime(),
    session: z.int(),
    type: z.string(),
    text: z.string(),
    step: z
      .object({ lastSeq: z.int(), text: z.string() })
      .describe('The replay step that it is part of, and the deed in that step that brought it about.'),
  })
  .meta({ id: 'Cause' });
export type Cause = z.output<typeof causeSchema>;

/** A value on a sheet or on a clock. */
export interface Place {
  among: 'characters' | 'clocks';
  id: string;
  path: readonly string[];
}

const bearerIn = (state: State, { among, id }: Place): unknown => own<unknown>(state[among], id);

export function valueFor(seat: Seat, state: State, place: Place): unknown {
  return valueAt(bearerIn(stateFor(seat, state), place), place.path);
}

/** Whether the seat saw this event take the sheet or the clock away, for good. */
export function isRemoval(event: GameEvent, { seat, rewinds }: Retelling, { among, id }: Place): boolean {
  const removed =
    among === 'clocks' ? dataOf(clockRemoved, event)?.clock : dataOf(characterRemoved, event)?.character;
  return removed === id && maySee(seat, event.audience) && !rewinds.tookBack(event);
}

interface Turn {
  event: LoggedEvent;
  from: unknown;
  to: unknown;
}

/**
 * The events at which the seat learned of a new value. It compares states, so it knows no game. A veiled character's
 * sheet changes in secret, and the next that the seat hears of them is how it learns.
 */
function turnsIn({ folds }: PlayedCommand, { seat, rewinds }: Retelling, place: Place): Turn[] {
  const turns: Turn[] = [];
  let untold: State | undefined;
  for (const { event, before, after } of folds) {
    if (rewinds.tookBack(event)) continue;
    const touches = bearerIn(before, place) !== bearerIn(after, place);
    const names = place.among === 'characters' && event.characters?.some(({ id }) => id === place.id);
    if (!maySee(seat, event.audience)) {
      if (touches) untold ??= before;
    } else if (touches || (untold && names)) {
      const [from, to] = [valueFor(seat, untold ?? before, place), valueFor(seat, after, place)];
      if (!sameJson(from, to)) turns.push({ event, from, to });
      untold = undefined;
    }
  }
  return turns;
}

/** The events of a command that changed a value, as the seat saw it. */
export function causesIn(command: PlayedCommand, retelling: Retelling, place: Place): Cause[] {
  const { seat, rewinds } = retelling;
  const deeds = deedsSeenBy(seat, command).map((deed) => deed.filter((event) => !rewinds.tookBack(event)));
  return turnsIn(command, retelling, place).map(({ event, from, to }) => {
    const deed = deeds.find((events) => events.includes(event)) ?? [];
    const headline = (deeds.length > 1 ? leadOf(deed) : headlineOf(deed)) ?? event;
    const { seq, at, session, type } = event;
    const step = { lastSeq: command.lastSeq, text: sentenceOf(headline) };
    return { seq, at, session, type, text: sentenceOf(event), from, to, step };
  });
}
