import type { State } from '../../core/state.js';

declare module '../../core/state.js' {
  interface State {
    /**
     * The ids of characters who were removed or rewound away, the latest last. A seat that got such an id could read
     * that character's secret past. No rewind takes this back, and no seat is shown it.
     */
    departed?: string[];
  }
}

/** The state must not grow with the campaign's age. */
const MOST_DEPARTED = 1000;

/** The later state, with a note of all who are gone from it. */
export function withDeparted({ characters, departed = [] }: State, later: State): State {
  const gone = Object.keys(characters).filter((id) => !Object.hasOwn(later.characters, id));
  const all = [...departed.filter((id) => !gone.includes(id)), ...gone.sort()];
  return all.length > 0 ? { ...later, departed: all.slice(-MOST_DEPARTED) } : later;
}
