import { own } from '../../core/records.js';
import type { Seat } from '../../core/seat.js';
import type { State } from '../../core/state.js';
import { NOTE, type PlayStep } from '../state/trail.js';

/** There are no words for a step that showed the reader nothing. */
function called(
  { seats }: State,
  step: PlayStep,
  words: PlayStep['toTable'],
  whose?: string,
): string | undefined {
  if (!words) return undefined;
  if (step.type !== NOTE) return `"${words.text}"`;
  const writer = own(seats, step.seat);
  return `${whose ?? (writer ? `${writer.name}'s` : 'a')} note`;
}

/** What a step is called in the title of a seat's action. */
export function stepInTitle(state: State, step: PlayStep | undefined, reader: Seat): string | undefined {
  if (!step) return undefined;
  if (step.seat === reader.id) return called(state, step, step.toSender, 'your');
  return called(state, step, reader.role === 'gm' ? step.toSender : step.toTable);
}

/** What it is called before the whole table, in a sentence about a seat. */
export function stepInStory(state: State, step: PlayStep | undefined, doer: Seat): string | undefined {
  return step && called(state, step, step.toTable, step.seat === doer.id ? 'their' : undefined);
}
