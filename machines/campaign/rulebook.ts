import { z } from 'zod';
import type { Listener, Rules } from '../core/game.js';
import { parse } from '../core/parse.js';
import { Refusal } from '../core/refusal.js';
import { STAND_IN_GM } from '../core/seat.js';
import { trustedPack } from '../games/moves/pack/library.js';
import { scalesOf } from '../games/moves/pack/sheets.js';
import { emptyState } from './evolve.js';
import { byType, flowKinds, parts } from './parts.js';
import { entryFields, entrySchema, newSheet, sheetSchema } from './state/sheets.js';

export type Rulebook = Rules;

/** The built-in packs come in as parsed files, since nothing here reads a disk. */
export function createRulebook(builtInPacks: readonly unknown[]): Rulebook {
  const listeners = new Map<string, Listener[]>();
  for (const listener of parts.listeners)
    listeners.set(listener.type, [...(listeners.get(listener.type) ?? []), listener]);
  const rules: Rulebook = {
    commands: byType(parts.commands),
    effects: byType(parts.effects),
    conditions: byType(parts.conditions),
    lists: byType(parts.lists),
    listeners,
    flows: flowKinds,
    bars: parts.bars,
    sheetFields: Object.keys(sheetSchema.shape),
    builtInPacks: builtInPacks.map(trustedPack),
    scalesOf,
    sheetEntry: z.strictObject(entryFields),
    refuseNewcomer(written, scales) {
      const moment = { rules: { ...rules, scalesOf: () => scales }, state: emptyState, seat: STAND_IN_GM };
      const entry = parse(entrySchema, written);
      const sheet = entry instanceof Refusal ? entry : newSheet(moment, { ...entry, id: 'newcomer' });
      return sheet instanceof Refusal ? sheet : undefined;
    },
  };
  return rules;
}
