import { emptyState } from '../campaign/evolve.js';
import { builtInPins, joinedPins } from '../campaign/commands/packs.js';
import type { Rulebook } from '../campaign/rulebook.js';
import { standardSettings } from '../campaign/commands/setup.js';
import type { Reading } from '../core/game.js';
import type { PinnedPack, State } from '../core/state.js';

/** The rules that a designer looks at: some packs under some settings, with nobody at the table. */
export type Design = Pick<State, 'packs' | 'settings'>;

/** The built-in packs, with these on top. */
export function designWith(rules: Rulebook, pins: readonly PinnedPack[] = []): Design {
  return { packs: joinedPins([...builtInPins(rules), ...pins]), settings: standardSettings };
}

export function designOf({ packs, settings }: State): Design {
  return { packs, settings };
}

export function readingOf(rules: Rulebook, design: Design): Reading {
  return { rules, state: { ...emptyState, ...design } };
}
