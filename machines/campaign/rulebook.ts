import type { Listener, Rules } from '../core/game.js';
import { trustedPack } from '../move/pack/library.js';
import { byType, flowKinds, parts } from './parts.js';

export type Rulebook = Rules;

/** The built-in packs come in as parsed files, since nothing here reads a disk. */
export function createRulebook(builtInPacks: readonly unknown[]): Rulebook {
  const listeners = new Map<string, Listener[]>();
  for (const listener of parts.listeners)
    listeners.set(listener.type, [...(listeners.get(listener.type) ?? []), listener]);
  return {
    commands: byType(parts.commands),
    effects: byType(parts.effects),
    conditions: byType(parts.conditions),
    lists: byType(parts.lists),
    listeners,
    flows: flowKinds,
    hosts: parts.hosts,
    builtInPacks: builtInPacks.map(trustedPack),
  };
}
