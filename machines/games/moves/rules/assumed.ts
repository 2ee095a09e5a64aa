import type { Scales } from '../../../common/scale.js';
import { referenceText } from '../../../core/condition-text.js';
import { own } from '../../../core/records.js';
import { capitalised } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import { fixed } from '../pack/field-bounds.js';
import type { Field } from '../pack/field.js';
import { givenPathsOf } from './banding.js';
import type { Given } from './handful.js';
import { usualNumber } from './usual-number.js';

function fieldAt(move: Move, path: string): Field | undefined {
  const [root, key = '', ...rest] = path.split('.');
  const fields = root === 'declaration' ? move.declaration : root === 'ruling' ? move.ruling : {};
  return rest.reduce((field, word) => own(field?.fields, word), own(fields, key));
}

function usualValue(field: Field | undefined, path: string, scales: Scales): unknown {
  if (!field) return path.startsWith('flags.') ? false : (usualNumber(scales, path) ?? 1);
  const [first] = field.of ?? [];
  const plain =
    field.type === 'number' ? Math.max(fixed(field.min, 0), 1) : typeof first === 'object' ? first.id : first;
  return field.default ?? field.example ?? plain ?? false;
}

/** What a roll's references stand for when there is no table to ask, but for those that are `told`. */
export function assumedFor(
  move: Move,
  scales: Scales,
  told: Given = {},
): { given: Given; assumes: string[] } {
  const given = givenPathsOf(move).map(
    (path) => [path, own(told, path) ?? usualValue(fieldAt(move, path), path, scales)] as const,
  );
  return {
    given: Object.fromEntries(given),
    assumes: given
      .filter(([path]) => !Object.hasOwn(told, path))
      .map(
        ([path, value]) =>
          `"${capitalised(referenceText(path))}" ($${path}) is set at the table, and counts as ${JSON.stringify(value)}.`,
      ),
  };
}
