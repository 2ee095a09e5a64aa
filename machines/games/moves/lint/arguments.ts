import type { z } from 'zod';
import { fillSlots } from '../../../core/expression-slots.js';
import type { Path } from '../../../core/parse.js';
import { isList, isRecord, own } from '../../../core/records.js';
import { REFERENCE_IN_TEXT } from '../../../core/reference.js';
import { type Fault, unknownName } from '../pack/fault.js';
import type { Values } from '../pack/field.js';
import { shapeFaults } from '../pack/shape.js';
import { lintExpression } from './expressions.js';
import { at, type Place } from './place.js';
import { isReference, lintReferences } from './references.js';
import { lintRole, lintSheetName } from './sheet-names.js';

/** Whether only play can tell what stands at `path`. */
function isFilledIn(value: unknown, [step, ...rest]: Path = []): boolean {
  if (typeof value === 'string') return value.search(REFERENCE_IN_TEXT) >= 0 || isReference(value);
  if (step === undefined) return false;
  if (isList(value)) return isFilledIn(value[Number(step)], rest);
  return isRecord(value) && isFilledIn(own(value, String(step)), rest);
}

/** Checks values against their schema, as far as they are written out. */
export function lintWrittenOut(schema: z.ZodType, values: unknown, { path }: Place): Fault[] {
  return shapeFaults(schema, values, path).filter(
    (fault) => fault.code === 'unknown-field' || !isFilledIn(values, fault.path.slice(path.length)),
  );
}

export function lintMoveName(name: string, { company, path }: Place): Fault[] {
  return unknownName('move', name, [...company.moves.keys()], path).map((fault) => ({
    ...fault,
    fix: `${fault.fix} If it is another pack's, load that pack first.`,
  }));
}

function lintName(key: string, name: unknown, place: Place): Fault[] {
  if (typeof name !== 'string' || isFilledIn(name)) return [];
  if (key === 'attribute' || key === 'resource') return lintSheetName(key, name, place);
  if (key === 'role') return lintRole(name, place);
  const [, kind, counted] = (key === 'number' && /^(attribute|resource)s\.(.*)/.exec(name)) || [];
  if (counted !== undefined) return lintSheetName(kind === 'attribute' ? kind : 'resource', counted, place);
  return key === 'move' ? lintMoveName(name, place) : [];
}

/** Checks what an effect or a named condition is given. */
export function lintArguments(schema: z.ZodType, given: Values, place: Place): Fault[] {
  const slips: Fault[] = [];
  // Each expression is checked by itself, and then stands aside.
  const rest = fillSlots(schema, given, {
    expression({ text, wanted, path }) {
      slips.push(...lintExpression(text, wanted, at(place, ...path)));
      return '$actor';
    },
  });
  const misshapen = lintWrittenOut(schema, rest, place);
  const names = Object.entries(given)
    .filter(([key]) => !misshapen.some(({ path }) => path[place.path.length] === key))
    .flatMap(([key, name]) => lintName(key, name, at(place, key)));
  return [...misshapen, ...slips, ...names, ...lintReferences(rest, place)];
}
