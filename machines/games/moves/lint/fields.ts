import { counted } from '../../core/words.js';
import { error, type Fault, unknownName } from '../pack/fault.js';
import { type Field, type Fields, valuesShape } from '../pack/field.js';
import { shapeFaults } from '../pack/shape.js';
import { at, type Place } from './place.js';
import { isReference, lintReferences } from './references.js';

export function lintListName(name: string, { company, path }: Place): Fault[] {
  return unknownName('list', name, [...company.rules.lists.keys()], path);
}

function lintBounds({ type, min = 0, max = Infinity, many, of }: Field, { path }: Place): Fault[] {
  const backwards = (key: string, least: number): Fault[] => [
    error(
      'dead-end',
      [...path, key],
      'nothing fits a max that is below the min',
      `Make it ${least} or more.`,
    ),
  ];
  if (type === 'number' && min > max) return backwards('max', min);
  if (many && many.min > many.max) return backwards('many', many.min);
  if (!many || !of || many.min <= of.length) return [];
  const message = `this asks for ${many.min} of ${counted(of.length, 'choice')}`;
  return [
    error('too-many-picks', [...path, 'many'], message, `Lower "min" to ${of.length}, or add choices.`),
  ];
}

function lintSamples(field: Field, { path }: Place): Fault[] {
  const keys = (['default', 'example'] as const).filter((key) => field[key] !== undefined);
  if (keys.length === 0) return [];
  return Object.values(valuesShape({ field: { ...field, default: undefined } })).flatMap((schema) =>
    keys.flatMap((key) => shapeFaults(schema, field[key], [...path, key])),
  );
}

function lintField(field: Field, place: Place): Fault[] {
  const { from, of = [], aliases = {}, fields = {} } = field;
  const ids = of.map((entry) => (typeof entry === 'string' ? entry : entry.id));
  const lintFrom = isReference(from) ? lintReferences : lintListName;
  const bounds = lintBounds(field, place);
  return [
    ...(bounds.length > 0 ? bounds : lintSamples(field, place)),
    ...(from === undefined ? [] : lintFrom(from, at(place, 'from'))),
    ...Object.entries(aliases).flatMap(([alias, id]) =>
      unknownName('option', id, ids, [...place.path, 'aliases', alias]),
    ),
    ...lintFields(fields, at(place, 'fields')),
  ];
}

export function lintFields(fields: Fields, place: Place): Fault[] {
  return Object.entries(fields).flatMap(([key, field]) => lintField(field, at(place, key)));
}
