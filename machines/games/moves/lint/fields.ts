import { counted } from '../../../core/words.js';
import { error, type Fault, unknownName } from '../pack/fault.js';
import { fixed } from '../pack/field-bounds.js';
import { type Field, type Fields, valuesShape } from '../pack/field.js';
import { shapeFaults } from '../pack/shape.js';
import { lintExpression } from './expressions.js';
import { at, type Place } from './place.js';
import { isReference, lintReferences } from './references.js';

export function lintListName(name: string, { company, path }: Place): Fault[] {
  return unknownName('list', name, [...company.rules.lists.keys()], path);
}

function lintBounds(field: Field, { path }: Place): Fault[] {
  const { type, of } = field;
  const [min, max] = [fixed(field.min ?? 0, -Infinity), fixed(field.max, Infinity)];
  const many = field.many && { min: fixed(field.many.min, 0), max: fixed(field.many.max, Infinity) };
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

/** A pack knows none of a campaign's characters, and no named list holds them. */
function lintCharacter(field: Field, { path }: Place): Fault[] {
  const isNamed = (key: 'of' | 'default' | 'example' | 'from'): boolean =>
    key === 'from'
      ? field.from !== undefined && !isReference(field.from)
      : [field[key] ?? []].flat().length > 0;
  const fix = 'Remove it. To narrow the list, give "from" a reference to another field of characters.';
  return (['of', 'default', 'example', 'from'] as const)
    .filter(isNamed)
    .map((key) => error('bad-value', [...path, key], 'a character is picked at the table', fix));
}

function lintField(field: Field, place: Place): Fault[] {
  const { from, of = [], aliases = {}, fields = {} } = field;
  const ids = of.map((entry) => (typeof entry === 'string' ? entry : entry.id));
  const lintFrom = isReference(from) ? lintReferences : lintListName;
  const bounds = lintBounds(field, place);
  return [
    ...(field.type === 'character' ? lintCharacter(field, place) : []),
    ...(bounds.length > 0 ? bounds : lintSamples(field, place)),
    ...(['min', 'max'] as const).flatMap((end) => [
      ...lintExpression(field[end], 'number', at(place, end)),
      ...lintExpression(field.many?.[end], 'number', at(place, 'many', end)),
    ]),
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
