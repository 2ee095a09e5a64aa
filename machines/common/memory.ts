import { z } from 'zod';
import { refuseSecretSubject } from '../core/apply-effects.js';
import type { Effect } from '../core/effect.js';
import { idField } from '../core/fields.js';
import type { Reading } from '../core/game.js';
import { isList, isRecord, own, sameJson } from '../core/records.js';
import { STAND_IN_GM } from '../core/seat.js';
import type { Sheet } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { namedBy } from './attack.js';

const values = z.record(z.string(), z.unknown());

/** An entry of a list on a sheet, such as a pattern or an item, as a move or a command named it. */
export const entrySchema = z.strictObject({
  list: idField,
  id: z.string().optional().describe('Absent if it was described, and not named.'),
  declaration: values,
  ruling: values.optional(),
});
export type NamedEntry = z.output<typeof entrySchema>;

export interface Memory {
  recall(sheet: Sheet, entry: NamedEntry): Effect[] | undefined;
  /** Does nothing if there is no such entry, or if it has these effects already. */
  keep(table: Table, sheet: Sheet, entry: NamedEntry, effects: Effect[]): void;
}

declare module '../core/condition.js' {
  interface ListKind {
    /** For a list whose entries remember what they do. */
    memory?: Memory;
  }
}

export function recallEffects(
  { rules, state }: Reading,
  character: string,
  entry: NamedEntry,
): Effect[] | undefined {
  const sheet = own(state.characters, character);
  return sheet && rules.lists.get(entry.list)?.memory?.recall(sheet, entry);
}

/** An effect as it would be next time, with other targets. One that is about anyone else, or a secret, was for this once. */
function portable(
  { rules, state }: Reading,
  effect: Effect,
  character: string,
  targets: readonly string[],
): Effect[] {
  const { type, to, ...fields } = effect;
  const mentioned = (value: unknown): boolean =>
    isList(value) || isRecord(value)
      ? Object.values(value).some(mentioned)
      : typeof value === 'string' && value !== character && !!own(state.characters, value);
  const named = namedBy(effect);
  if (mentioned(fields) || refuseSecretSubject({ rules, state, seat: STAND_IN_GM }, [effect])) return [];
  if (named.length === 0) return [effect];
  if (named.every((id) => id === character) && !targets.includes(character))
    return [{ ...effect, to: '$actor' }];
  return targets.length === 0 || named.every((id) => targets.includes(id)) ? [{ type, ...fields }] : [];
}

/** Has the entry remember these effects, so that its next use needs no GM. */
export function keepEffects(
  table: Table,
  { character, targets, entry }: { character: string; targets: readonly string[]; entry: NamedEntry },
  effects: readonly Effect[],
): void {
  const sheet = own(table.state.characters, character);
  const all = effects.flatMap((effect) => portable(table, effect, character, targets));
  // The same effect, written once for each target, is one effect.
  const isRepeat = (effect: Effect, index: number): boolean =>
    effects.some((it) => namedBy(it).length > 0) && all.findIndex((it) => sameJson(it, effect)) < index;
  const kept = all.filter((effect, index) => !isRepeat(effect, index));
  if (sheet && (kept.length > 0 || effects.length === 0))
    table.rules.lists.get(entry.list)?.memory?.keep(table, sheet, entry, kept);
}
