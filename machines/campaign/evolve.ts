import type { EventKind, GameEvent } from '../core/event.js';
import type { State } from '../core/state.js';
import { noteRecent } from './history/recent.js';
import { byType, parts } from './parts.js';
import { standardSettings } from './setup.js';

/** Rises whenever folding the same log would give another state, so that old snapshots are not used. */
export const STATE_VERSION = 1;

export const emptyState: State = {
  name: '',
  dice: 'server',
  settings: standardSettings,
  packs: [],
  seats: {},
  session: { number: 1, seedHash: '', secretSeedHash: '' },
  scene: { number: 1, marks: [] },
  day: 1,
  downtime: false,
  characters: {},
  flows: {},
};

const kinds = byType(parts.events);

export function kindOfEvent({ type, version }: Pick<GameEvent, 'type' | 'version'>): EventKind {
  const kind = kinds.get(type);
  if (kind && version <= kind.version) return kind;
  throw new Error(
    `This release does not know version ${version} of the event "${type}". A newer one wrote it.`,
  );
}

/** An event's data in today's shape. */
export function currentData(
  kind: EventKind,
  { data, version }: Pick<GameEvent, 'data' | 'version'>,
): unknown {
  return version < kind.version && kind.upcast ? kind.upcast(data, version) : data;
}

/** Folds one event into the state. It asks no machine, pack, die or clock, so no new rule can change history. */
export function evolve(state: State, event: GameEvent): State {
  const kind = kindOfEvent(event);
  return noteRecent(kind.evolve ? kind.evolve(state, currentData(kind, event), event) : state, event);
}
