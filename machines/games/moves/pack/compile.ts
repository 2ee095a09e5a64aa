import type { Condition } from '../../../core/condition.js';
import type { Path } from '../../../core/parse.js';
import type { Refusal } from '../../../core/refusal.js';
import { remembered } from '../../../core/remembered.js';
import type { Band } from './band.js';
import { NO_ROLL } from './dice.js';
import { refusalOf } from './fault.js';
import { valuesSchema } from './field.js';
import {
  type Alteration,
  type Attribute,
  type Outcome,
  packSchema,
  type Resource,
  type StartingSheet,
  type WrittenMove,
  type WrittenPack,
} from './format.js';
import { excessOf } from './limits.js';
import { readShape } from './shape.js';
import { bandsOf, diceOf, faultsInStructure, outcomeFor } from './structure.js';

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
  /** A pack that only lists its attributes says nothing of them. */
  attributeScales: Record<string, Attribute>;
  resources: Record<string, Resource>;
  roles: string[];
  startingSheets: StartingSheet[];
  moves: Move[];
  alterations: Alteration[];
}

export const isRolled = (move: Move): boolean => move.dice !== NO_ROLL;

const attributesOf = ({ attributes }: WrittenPack): string[] =>
  Array.isArray(attributes) ? attributes : Object.keys(attributes);

function compileMove(pack: WrittenPack, written: WrittenMove): Move {
  const { outcomes, outcome, ...move } = written;
  return {
    ...move,
    pack: { id: pack.id, version: pack.version },
    alteredBy: [],
    dice: diceOf(pack, written),
    ifNone: move.ifNone ?? pack.ifNone,
    namedDice: move.namedDice ?? pack.namedDice,
    advantage: move.advantage ?? pack.advantage,
    disadvantage: move.disadvantage ?? pack.disadvantage,
    cap: move.cap ?? pack.cap,
    declaration: { ...move.declaration, ...pack.everyMove.declaration },
    bands: bandsOf(pack, written).flatMap((band) => {
      const reached = outcomeFor(written, band);
      return reached ? [{ ...band, ...reached }] : [];
    }),
    packAttributes: [...new Set([...move.attributes, ...attributesOf(pack)])],
    swaps: [],
  };
}

export function compileWritten(pack: WrittenPack): Pack {
  const { id, version, name, resources, roles, startingSheets, alterations } = pack;
  const attributes = attributesOf(pack);
  const attributeScales = Array.isArray(pack.attributes) ? {} : pack.attributes;
  const moves = pack.moves.map((move) => compileMove(pack, move));
  return {
    id,
    version,
    name,
    attributes,
    attributeScales,
    resources,
    roles,
    startingSheets,
    moves,
    alterations,
  };
}

/** Checks only what the engine cannot do without. Logs hold packs, so this must never grow stricter. */
export function compileStored(source: unknown, path: Path = []): Pack | Refusal {
  const written = readShape(packSchema, source);
  if (!('value' in written)) return refusalOf(written, path);
  const faults = faultsInStructure(written.value);
  return faults.length > 0 ? refusalOf(faults, path) : compileWritten(written.value);
}

/** The same for a pack in a log from elsewhere, which must also be within the limits. */
export function compilePack(source: unknown, path: Path = []): Pack | Refusal {
  const excess = excessOf(source);
  return excess ? refusalOf([excess], path) : compileStored(source, path);
}

/** Building a schema costs far more than using one, so each set of a pack's fields gets its own once. */
export const schemaOf = remembered(valuesSchema);
