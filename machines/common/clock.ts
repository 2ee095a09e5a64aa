import { z } from 'zod';
import { type Choice, idField } from '../core/fields.js';
import type { Moment } from '../core/game.js';
import { own, sortedValues } from '../core/records.js';
import { notFound, type Refusal } from '../core/refusal.js';
import { type Audience, GMS_ONLY, maySee } from '../core/seat.js';
import { quoted, whatWouldWork } from '../core/words.js';

export const clockSchema = z.strictObject({
  id: idField,
  name: z.string(),
  segments: z.int(),
  filled: z.int(),
  secret: z.boolean().describe('Only GMs know of it.'),
});
export type Clock = z.output<typeof clockSchema>;

declare module '../core/state.js' {
  interface State {
    clocks?: Record<string, Clock>;
  }
}

type Viewpoint = Pick<Moment, 'state' | 'seat'>;

export const watchersOf = ({ secret }: Clock): Audience | undefined => (secret ? GMS_ONLY : undefined);

export const isFull = ({ filled, segments }: Pick<Clock, 'filled' | 'segments'>): boolean =>
  filled >= segments;

export function knownClocks({ state, seat }: Viewpoint): Clock[] {
  return sortedValues(state.clocks ?? {}).filter((clock) => maySee(seat, watchersOf(clock)));
}

export function clockChoices(viewpoint: Viewpoint): Choice[] {
  return knownClocks(viewpoint).map(({ id, name }) => ({ id, title: name }));
}

/** A secret clock gets the same answer as one that never was. */
export function findClock(viewpoint: Viewpoint, id: string): Clock | Refusal {
  const clock = own(viewpoint.state.clocks, id);
  if (clock && maySee(viewpoint.seat, watchersOf(clock))) return clock;
  const known = knownClocks(viewpoint).map((other) => other.id);
  return notFound(`There is no clock ${quoted(id)}. ${whatWouldWork(id, known)}`);
}
