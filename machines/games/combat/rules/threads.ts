import { own, sortedValues } from '../../../core/records.js';
import type { State } from '../../../core/state.js';
import { counted } from '../../../core/words.js';
import type { Fight, Ongoing } from '../state/flow.js';
import { upkeepDue } from './ongoing.js';

/** The fight itself is listed as any open flow is. These are the effects that go on inside it. */
export function ongoingThreads(state: State): string[] {
  return sortedValues(state.flows).flatMap((flow) =>
    flow.kind === 'combat' ? sortedValues(flow.ongoing).map((ongoing) => threadOf(state, flow, ongoing)) : [],
  );
}

function threadOf(state: State, fight: Fight, ongoing: Ongoing): string {
  const { name, rounds, upkeep, character = '' } = ongoing;
  const lasts = `"${name}" goes on${rounds === undefined ? '' : ` for ${counted(rounds, 'more round')}`}`;
  if (!upkeep) return `${lasts}.`;
  const keeper = own(state.characters, character)?.name ?? 'its maker';
  const owes = upkeepDue(fight).includes(ongoing) ? 'owes' : 'has paid';
  return `${lasts}, and ${keeper} ${owes} this round's upkeep.`;
}
