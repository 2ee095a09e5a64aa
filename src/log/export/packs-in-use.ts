import type { PinnedPack } from '../../../machines/core/state.js';
import { builtInSource } from '../built-in-rules.js';
import type { Header } from './format.js';

/** Each pinned pack with its source, so that an export can be understood with no Tablelog at hand. */
export function packsInUse(pins: readonly PinnedPack[]): Header['packs'] {
  return pins.map(({ id, version, source = builtInSource(id, version) }) => ({ id, version, source }));
}
