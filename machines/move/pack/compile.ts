import type { z } from 'zod';
import { check, invalidAt, type Path, type Problem } from '../../core/parse.js';
import { own } from '../../core/records.js';
import type { Refusal } from '../../core/refusal.js';
import { whatWouldWork } from '../../core/words.js';
import { type Band, faultInBands } from './band.js';
import { type Fields, type Values, valuesSchema } from './field.js';
import { type Outcome, packSchema, type WrittenMove, type WrittenPack } from './format.js';

/** A move with all that it takes from its pack filled in. */
export interface Move extends Omit<WrittenMove, 'outcomes'> {
  pack: { id: string; version: number };
  bands: (Band & Outcome)[];
  /** The attributes that the GM may correct its roll to. */
  packAttributes: string[];
}

export interface Pack {
  id: string;
  version: number;
  name: string;
  moves: Move[];
}

function repeats(items: readonly { id: string }[], path: Path): Problem[] {
  return items.flatMap(({ id }, index) =>
    items.findIndex((other) => other.id === id) < index
      ? [{ path: [...path, index, 'id'], message: `"${id}" is used twice; give each its own id` }]
      : [],
  );
}

function problemsInMove(move: WrittenMove, bands: readonly Band[], path: Path): Problem[] {
  const ids = bands.map(({ id }) => id);
  const missing = ids.filter((id) => !own(move.outcomes, id));
  return [
    ...missing.map((id) => ({
      path: [...path, 'outcomes'],
      message: `the band "${id}" has no outcome; add one`,
    })),
    ...Object.entries(move.outcomes).flatMap(([id, { asks }]) => {
      const at = [...path, 'outcomes', id];
      if (!ids.includes(id))
        return [{ path: at, message: `"${id}" is not a band. ${whatWouldWork(id, ids)}` }];
      const options = asks.flatMap((ask, i) =>
        'options' in ask ? repeats(ask.options, [...at, 'asks', i, 'options']) : [],
      );
      return [...repeats(asks, [...at, 'asks']), ...options];
    }),
  ];
}

function problemsIn(pack: WrittenPack): Problem[] {
  const fault = faultInBands(pack.bands);
  return [
    ...(fault === undefined ? [] : [{ path: ['bands'], message: fault }]),
    ...repeats(pack.bands, ['bands']),
    ...repeats(pack.moves, ['moves']),
    ...pack.moves.flatMap((move, index) => problemsInMove(move, pack.bands, ['moves', index])),
  ];
}

function compileMove(pack: WrittenPack, { outcomes, ...move }: WrittenMove): Move {
  return {
    ...move,
    pack: { id: pack.id, version: pack.version },
    declaration: { ...move.declaration, ...pack.everyMove.declaration },
    bands: pack.bands.flatMap((band) => {
      const outcome = own(outcomes, band.id);
      return outcome ? [{ ...band, ...outcome }] : [];
    }),
    packAttributes: [...new Set([...move.attributes, ...pack.attributes])],
  };
}

/** Checks a pack's shape, and that its moves can be played to the end. */
export function compilePack(source: unknown, path: Path = []): Pack | Refusal {
  const written = check(packSchema, source);
  const [problem] = 'value' in written ? problemsIn(written.value) : written;
  if (problem || !('value' in written))
    return invalidAt([...path, ...(problem?.path ?? [])], problem?.message ?? '');
  const { id, version, name, moves } = written.value;
  return { id, version, name, moves: moves.map((move) => compileMove(written.value, move)) };
}

const schemas = new WeakMap<Fields, z.ZodType<Values>>();

/** Building a schema costs far more than using one, so each set of a pack's fields gets its own once. */
export function schemaOf(fields: Fields): z.ZodType<Values> {
  const schema = schemas.get(fields) ?? valuesSchema(fields);
  schemas.set(fields, schema);
  return schema;
}
