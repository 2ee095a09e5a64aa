import type { z } from 'zod';
import type { Condition } from '../../core/condition.js';
import { check, invalidAt, type Path } from '../../core/parse.js';
import type { Refusal } from '../../core/refusal.js';
import type { Band } from './band.js';
import { NO_ROLL } from './dice.js';
import { type Fields, type Values, valuesSchema } from './field.js';
import {
  type Alteration,
  type Outcome,
  packSchema,
  type Resource,
  type WrittenMove,
  type WrittenPack,
} from './format.js';
import { bandsOf, diceOf, outcomeFor, problemsIn } from './structure.js';

export interface PackVersion {
  id: string;
  version: number;
}

/** A move with all that it takes from its pack filled in. */
export interface Move extends Omit<WrittenMove, 'outcomes' | 'outcome' | 'dice'> {
  pack: PackVersion;
  /** The packs whose alterations are worked into it. */
  alteredBy: PackVersion[];
  /** A formula, or `none`. */
  dice: string;
  bands: (Band & Outcome)[];
  /** The attributes that the GM may correct its roll to. */
  packAttributes: string[];
  /** Attributes that take the place of its own, where an alteration holds. */
  swaps: { attribute: string; when: Condition }[];
}

export interface Pack extends PackVersion {
  name: string;
  attributes: string[];
  resources: Record<string, Resource>;
  moves: Move[];
  alterations: Alteration[];
}

export const isRolled = (move: Move): boolean => move.dice !== NO_ROLL;

function compileMove(pack: WrittenPack, written: WrittenMove): Move {
  const { outcomes, outcome, ...move } = written;
  return {
    ...move,
    pack: { id: pack.id, version: pack.version },
    alteredBy: [],
    dice: diceOf(pack, written),
    advantage: move.advantage ?? pack.advantage,
    disadvantage: move.disadvantage ?? pack.disadvantage,
    cap: move.cap ?? pack.cap,
    declaration: { ...move.declaration, ...pack.everyMove.declaration },
    bands: bandsOf(pack, written).flatMap((band) => {
      const reached = outcomeFor(written, band);
      return reached ? [{ ...band, ...reached }] : [];
    }),
    packAttributes: [...new Set([...move.attributes, ...pack.attributes])],
    swaps: [],
  };
}

/** Checks a pack's shape, and that its moves can be played to the end. */
export function compilePack(source: unknown, path: Path = []): Pack | Refusal {
  const written = check(packSchema, source);
  const [problem] = 'value' in written ? problemsIn(written.value) : written;
  if (problem || !('value' in written))
    return invalidAt([...path, ...(problem?.path ?? [])], problem?.message ?? '');
  const { id, version, name, attributes, resources, moves, alterations } = written.value;
  const compiled = moves.map((move) => compileMove(written.value, move));
  return { id, version, name, attributes, resources, moves: compiled, alterations };
}

const schemas = new WeakMap<Fields, z.ZodType<Values>>();

/** Building a schema costs far more than using one, so each set of a pack's fields gets its own once. */
export function schemaOf(fields: Fields): z.ZodType<Values> {
  const schema = schemas.get(fields) ?? valuesSchema(fields);
  schemas.set(fields, schema);
  return schema;
}
