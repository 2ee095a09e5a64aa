import type { Rules } from '../../../core/game.js';
import { isList, isRecord } from '../../../core/records.js';
import { compileWritten, type Pack } from '../pack/compile.js';
import { NO_ROLL } from '../pack/dice.js';
import { type Fault, isError } from '../pack/fault.js';
import { packSchema, type WrittenPack } from '../pack/format.js';
import { excessOf } from '../pack/limits.js';
import { mentionsOf, rolesIn } from '../pack/mentions.js';
import { readShape } from '../pack/shape.js';
import { faultsInStructure } from '../pack/structure.js';
import { excessOfAltered, lintAlteration } from './alterations.js';
import { lintFields } from './fields.js';
import { lintMove } from './moves.js';
import { ANY, OF_A_CHARACTER } from './names.js';
import type { Company, Place } from './place.js';
import { lintLoops } from './reach.js';
import { lintScales } from './scales.js';
import { lintStartingSheets } from './starting-sheets.js';

export interface Linted {
  faults: Fault[];
  /** There only if no fault is an error. */
  pack?: Pack;
}

function companyOf(rules: Rules, pack: Pack, beneath: readonly Pack[]): Company {
  const others = beneath.filter(({ id }) => id !== pack.id);
  const packs = [...others, pack];
  const declared = packs.flatMap(({ resources }) => Object.keys(resources));
  return {
    rules,
    pack,
    others,
    moves: new Map(packs.flatMap(({ moves }) => moves).map((move) => [move.id, move])),
    attributes: [...new Set(packs.flatMap(({ attributes }) => attributes))],
    // The built-in packs use their resources without listing them.
    resources: [...new Set([...declared, ...mentionsOf('resource', rules.builtInPacks)])],
    roles: [...new Set([...[...rules.builtInPacks, ...others].flatMap(rolesIn), ...pack.roles])],
  };
}

function lintSense(written: WrittenPack, company: Company): Fault[] {
  const excess = excessOfAltered(company);
  if (excess) return [excess];
  const placeAt = (path: Place['path'], names: Place['names']): Place => ({
    company,
    path,
    names,
    set: names,
  });
  const ofAnyMove = { ...OF_A_CHARACTER, declaration: ANY } as const;
  return [
    ...lintScales(placeAt([], OF_A_CHARACTER)),
    ...lintStartingSheets(placeAt(['startingSheets'], OF_A_CHARACTER)),
    ...lintFields(written.everyMove.declaration, placeAt(['everyMove', 'declaration'], ofAnyMove)),
    ...company.pack.moves.flatMap((move, index) => {
      const asWritten = written.moves[index];
      return asWritten ? lintMove(asWritten, move, company, ['moves', index]) : [];
    }),
    ...written.alterations.flatMap((each, index) => lintAlteration(each, company, ['alterations', index])),
    ...lintLoops(company),
  ];
}

const partOf = ({ path }: Pick<Fault, 'path'>): string => path.slice(0, 2).map(String).join('.');

/** Checks the moves that are well formed, with a bare stand-in for each that is not. */
function lintAround(rules: Rules, source: unknown, beneath: readonly Pack[], misshapen: Fault[]): Fault[] {
  if (!isRecord(source) || !isList(source.moves) || source.moves.length === 0) return [];
  const broken = new Set(misshapen.map(partOf));
  const standIns = new Set<string>();
  const moves = source.moves.map((move, index) => {
    if (!broken.has(`moves.${index}`)) return move;
    const id = packSchema.shape.id.safeParse(isRecord(move) && move.id).data ?? `move-${index}`;
    standIns.add(id);
    return { id, name: id, dice: NO_ROLL, outcome: { text: id } };
  });
  const written = packSchema.safeParse({ ...source, moves, alterations: [] }).data;
  if (!written) return [];
  const company = companyOf(rules, compileWritten(written), beneath);
  return [...faultsInStructure(written), ...lintSense(written, { ...company, unread: standIns })];
}

/** Everything that is wrong with a pack that is to join the packs `beneath`. */
export function lintPack(rules: Rules, source: unknown, beneath: readonly Pack[]): Linted {
  const excess = excessOf(source);
  if (excess) return { faults: [excess] };
  const written = readShape(packSchema, source);
  if (!('value' in written)) return { faults: [...written, ...lintAround(rules, source, beneath, written)] };
  const pack = compileWritten(written.value);
  const faults = [
    ...faultsInStructure(written.value),
    ...lintSense(written.value, companyOf(rules, pack, beneath)),
  ];
  return faults.some(isError) ? { faults } : { faults, pack };
}
