import type { Scales } from '../../../common/scale.js';
import type { Reading } from '../../../core/game.js';
import type { PinnedPack } from '../../../core/state.js';
import type { Pack } from './compile.js';
import type { Resource, StartingSheet } from './format.js';
import { packsOf } from './library.js';

/** As with moves, the later pack's word stands. */
export function scalesIn(packs: readonly Pack[]): Scales<Resource> {
  return {
    attributes: Object.fromEntries(packs.flatMap(({ attributeScales }) => Object.entries(attributeScales))),
    resources: Object.fromEntries(packs.flatMap(({ resources }) => Object.entries(resources))),
  };
}

const inPlay = new WeakMap<readonly PinnedPack[], Scales<Resource>>();

/** What the packs in play say of attributes and resources. */
export function scalesOf(reading: Reading): Scales<Resource> {
  const scales = inPlay.get(reading.state.packs) ?? scalesIn(packsOf(reading));
  inPlay.set(reading.state.packs, scales);
  return scales;
}

export function startingSheetsOf(reading: Reading): StartingSheet[] {
  const all = packsOf(reading).flatMap(({ startingSheets }) => startingSheets);
  return [...new Map(all.map((each) => [each.id, each])).values()];
}
