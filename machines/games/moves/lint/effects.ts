import type { Effect } from '../../../core/effect.js';
import { own } from '../../../core/records.js';
import { listed } from '../../../core/words.js';
import { schemaOf } from '../pack/compile.js';
import { error, type Fault, unknownName, warning } from '../pack/fault.js';
import type { Values } from '../pack/field.js';
import { lintArguments, lintWrittenOut } from './arguments.js';
import { lintProvisos } from './conditions.js';
import { at, eachAt, type Place } from './place.js';
import { isReference, lintReferences } from './references.js';

function lintRecipients(to: Effect['to'], place: Place): Fault[] {
  const bare = [to ?? []].flat().filter((name) => own(place.names, name));
  return [
    ...lintReferences(to, place),
    ...bare.map((name) =>
      warning('unknown-reference', place.path, `"${name}" is read as a character's id`, `Write $${name}.`),
    ),
  ];
}

/** A move that is begun without what its declaration needs is skipped every time. */
function lintStart({ move: id, attribute, declaration = {} }: Values, place: Place): Fault[] {
  const move = typeof id === 'string' ? place.company.moves.get(id) : undefined;
  if (!move || place.company.unread?.has(move.id)) return [];
  const faults = move.recall
    ? []
    : lintWrittenOut(schemaOf(move.declaration), declaration, at(place, 'declaration'));
  const fits =
    attribute === undefined
      ? move.attributes.length < 2
      : isReference(attribute) || move.attributes.some((other) => other === attribute);
  if (fits) return faults;
  const message = `"${move.id}" rolls with ${listed(move.attributes, 'or') || 'no attribute'}`;
  const fix = move.attributes.length > 0 ? 'Name one as "attribute".' : 'Remove "attribute".';
  return [...faults, error('dead-end', [...place.path, 'attribute'], message, fix)];
}

function lintEffect(effect: Effect, place: Place): Fault[] {
  const { type, to, when, unless, ...given } = effect;
  const { effects } = place.company.rules;
  const kind = effects.get(type);
  if (!kind) return unknownName('effect', type, [...effects.keys()], [...place.path, 'type']);
  return [
    ...(kind.on === 'scene' && to !== undefined
      ? [error('unknown-field', [...place.path, 'to'], `"${type}" lands on no character`, 'Remove "to".')]
      : lintRecipients(to, at(place, 'to'))),
    ...lintProvisos(effect, place),
    ...lintArguments(kind.fields, given, place),
    ...(type === 'start-move' ? lintStart(given, place) : []),
  ];
}

export function lintEffects(effects: readonly Effect[], place: Place): Fault[] {
  return eachAt(place, effects, lintEffect);
}
