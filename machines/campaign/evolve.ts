import type { EventKind, GameEvent } from '../core/event.js';
import type { State } from '../core/state.js';
import { standardSettings } from './commands/setup.js';
import { byType, parts } from './parts.js';
import { recentAfter } from './state/recent.js';

/** Rises whenever folding the same log would give another state, so that old snapshots are not used. */
export const STATE_VERSION = 4;

export const emptyState: State = {
  name: '',
  dice: 'server',
  settings: standardSettings,
  packs: [],
  seats: {},
  session: { number: 1, seedHash: '', secretSeedHash: '' },
  scene: { number: 1, marks: [] },
  day: 1,
  ...parts.blankState,
  characters: {},
  flows: {},
};

const kinds = byType(parts.events);

/**
 * A stored event in today's shape. This is done once, as it is read from the log or from an export, so
 * nothing else knows of older versions. One that this release does not know is left for `kindOfEvent`.
 */
export function upcast<Stored extends GameEvent>(stored: Stored): Stored {
  const kind = kinds.get(stored.type);
  if (!kind || stored.version >= kind.version) return stored;
  const data = kind.upcast ? kind.upcast(stored.data, stored.version) : stored.data;
  return { ...stored, version: kind.version, data };
}

export function kindOfEvent({ type, version }: Pick<GameEvent, 'type' | 'version'>): EventKind {
  const kind = kinds.get(type);
  if (kind?.version === version) return kind;
  if (kind && version < kind.version)
    throw new Error(`Version ${version} of "${type}" was read without upcast.`);
  throw new Error(
    `This release does not know version ${version} of the event "${type}". A newer one wrote it.`,
  );
}

export function noteRecent(state: State, event: GameEvent, kind = kindOfEvent(event)): State {
  const recent = recentAfter(state, event, kind);
  return recent === state.recent ? state : { ...state, recent };
}

/** Folds one event into the state. It asks no machine, pack, die or clock, so no new rule can change history. */
export function evolve(state: State, event: GameEvent): State {
  const kind = kindOfEvent(event);
  return noteRecent(kind.evolve ? kind.evolve(state, event.data, event) : state, event, kind);
}
