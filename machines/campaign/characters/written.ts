import { z } from 'zod';
import type { Fields } from '../../core/command.js';
import type { Moment } from '../../core/game.js';
import { parse } from '../../core/parse.js';
import { isList, isRecord, keepWhere, mapValues, own } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { findSheet, type Sheet } from '../../core/sheet.js';
import { asEntered, seesThrough } from '../../core/veil.js';
import { games } from '../../games/games.js';
import { entryFields, entrySchema, sheetFor, type WholeEntry } from '../state/sheets.js';

/** Stands in a reply for `entrySchema`, which describes what is sent. */
export const writtenSchema = z.looseObject({ name: z.string() });

/** The fields of effects and conditions that hold a character's id. */
const NAMING = ['to', 'from', 'with', 'of', 'target', 'takenBy', 'against'];

/** The same effects, with each character that they name put through `rename`. */
function renamed(value: unknown, rename: (id: string) => string, key = ''): unknown {
  if (isList(value)) return value.map((item) => renamed(item, rename, key));
  if (isRecord(value)) return mapValues(value, (field, name) => renamed(field, rename, name));
  return typeof value === 'string' && NAMING.includes(key) && !value.startsWith('$') ? rename(value) : value;
}

/**
 * Makes the effects on a sheet fit for another owner. A list that names someone who is not `atHand` is left out
 * whole, so that the GM is asked again what the thing does.
 */
function freed(value: unknown, owner: string, atHand: (id: string) => boolean): unknown {
  if (isList(value)) return value.map((item) => freed(item, owner, atHand));
  if (!isRecord(value)) return value;
  const fields = mapValues(value, (field, key) => {
    if (key !== 'effects' || !isList(field)) return freed(field, owner, atHand);
    const others: string[] = [];
    const effects = renamed(field, (id) => {
      if (id !== owner) others.push(id);
      return id === owner ? '$actor' : id;
    });
    return others.every(atHand) ? effects : undefined;
  });
  return keepWhere(fields, (field) => field !== undefined);
}

/** The entry that would make this sheet again, less what belongs to a round under way, such as cards in hand. */
export function writtenOut(kept: Sheet, atHand: (id: string) => boolean = () => false): Fields {
  const sheet = asEntered(kept);
  const { id, hidden, description } = sheet;
  const fields = games.sheet.reduce<Fields>((all, part) => ({ ...all, ...part.written?.(sheet) }), {
    ...sheet,
    hidden: hidden || undefined,
    description: description === '' ? undefined : description,
  });
  const entry = freed(
    keepWhere(fields, (_value, key) => Object.hasOwn(entryFields, key)),
    id,
    atHand,
  );
  return { id, ...(isRecord(entry) && entry) };
}

/** A sheet to take to another campaign, as far as this seat can read it. */
export function writtenFor(moment: Moment, character: string): Fields | Refusal {
  const sheet = findSheet(moment, character);
  if (sheet instanceof Refusal) return sheet;
  if (seesThrough(moment.seat, sheet)) return writtenOut(sheet);
  const { id, name, side, group, veiled, down, conditions } = sheetFor(moment.seat, sheet);
  return { id, name, side, group, veiled, down, conditions };
}

/** The entry for a sheet like this one in the same campaign. The changes go onto it as `character.change` puts them. */
export function entryLike({ state }: Moment, sheet: Sheet, changes: Fields): WholeEntry | Refusal {
  const { id, ...written } = writtenOut(sheet, (other) => own(state.characters, other)?.hidden === false);
  return withChanges(written, changes);
}

/** Attributes, resources and a game's part are merged, and all else is replaced. */
export function withChanges(written: Fields, changes: Fields): WholeEntry | Refusal {
  const given = keepWhere(
    changes,
    (value, key) => value !== undefined && Object.hasOwn(entrySchema.shape, key),
  );
  const merged = mapValues(given, (value, key) => {
    const earlier = own(written, key);
    return isRecord(earlier) && isRecord(value) ? { ...earlier, ...value } : value;
  });
  return parse(entrySchema, { ...written, ...merged });
}

/** Every list of effects on a sheet, or in an entry. */
export function effectListsIn(value: unknown): unknown[][] {
  if (!isList(value) && !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    key === 'effects' && isList(part) ? [part] : effectListsIn(part),
  );
}
