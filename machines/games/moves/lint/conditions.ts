import type { Condition, Provisos } from '../../../core/condition.js';
import { unfolded } from '../../../core/condition-text.js';
import { sameJson } from '../../../core/records.js';
import { REFERENCE } from '../../../core/reference.js';
import { type Fault, unknownName } from '../pack/fault.js';
import { lintArguments } from './arguments.js';
import { lintExpression } from './expressions.js';
import { wrongTurn } from './names.js';
import { at, eachAt, type Place } from './place.js';
import { lintReferences, wordsOf } from './references.js';

export function lintCondition(condition: Condition | undefined, place: Place): Fault[] {
  if (typeof condition !== 'object') return lintExpression(condition, 'condition', place);
  if (Array.isArray(condition)) return eachAt(place, condition, lintCondition);
  if (!('type' in condition)) {
    return 'not' in condition
      ? lintCondition(condition.not, at(place, 'not'))
      : lintCondition(condition.any, at(place, 'any'));
  }
  const { type, of, ...given } = condition;
  const { conditions } = place.company.rules;
  const kind = conditions.get(type);
  if (!kind) return unknownName('condition', type, [...conditions.keys()], [...place.path, 'type']);
  return [...lintReferences(of, at(place, 'of')), ...lintArguments(kind.fields, given, place)];
}

export function lintProvisos({ when, unless }: Provisos, place: Place): Fault[] {
  return [...lintCondition(when, at(place, 'when')), ...lintCondition(unless, at(place, 'unless'))];
}

export const isConditional = ({ when, unless }: Provisos): boolean => (when ?? unless) !== undefined;

/** What must all hold for these provisos to. */
export function demandsOf({ when = [], unless }: Provisos): Condition[] {
  return [when, ...(unless === undefined ? [] : [{ not: unless }])];
}

const opposite = (condition: Condition): Condition | undefined =>
  typeof condition === 'object' && 'not' in condition && !('type' in condition) ? condition.not : undefined;

function flattened(condition: Condition): Condition[] {
  return Array.isArray(condition) ? condition.flatMap(flattened) : [condition];
}

/** Comparing every part with every other is only worth it for as many as a person writes. */
const MOST_COMPARED = 40;

function contradicts(parts: readonly Condition[]): boolean {
  const held = parts.slice(0, MOST_COMPARED);
  return held.some((part) => {
    const denied = opposite(part);
    if (denied === undefined) return false;
    return flattened(denied).every((one) => held.some((other) => sameJson(one, other)));
  });
}

/** Whether a condition always holds here, or never does. Of most, only play can tell. */
export function truthOf(written: Condition, place: Place): boolean | undefined {
  const condition = unfolded(written);
  if (typeof condition === 'string') {
    if (!REFERENCE.test(condition)) return undefined;
    const words = wordsOf(condition);
    return !wrongTurn(place.names, words) && wrongTurn(place.set, words) ? false : undefined;
  }
  if (Array.isArray(condition)) {
    const parts = flattened(condition);
    const truths = parts.map((part) => truthOf(part, place));
    if (truths.includes(false) || contradicts(parts)) return false;
    return truths.includes(undefined) ? undefined : true;
  }
  if ('type' in condition) return undefined;
  if ('not' in condition) {
    const truth = truthOf(condition.not, place);
    return truth === undefined ? undefined : !truth;
  }
  const truths = condition.any.map((part) => truthOf(part, place));
  if (truths.includes(true)) return true;
  return truths.includes(undefined) ? undefined : false;
}
