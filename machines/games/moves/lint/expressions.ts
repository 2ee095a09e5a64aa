import { isEquality, partsOf, readAs, type Wanted, wordOf } from '../../../core/expression-sense.js';
import { type Expression, Slip } from '../../../core/expression.js';
import { REFERENCE } from '../../../core/reference.js';
import { quoted, sameWords, whatWouldWork } from '../../../core/words.js';
import { error, type Fault, slipFault } from '../pack/fault.js';
import { lintAmountDice } from './amounts.js';
import { lintMinus } from './minus.js';
import { choicesAt } from './names.js';
import type { Place } from './place.js';
import { lintReference } from './references.js';

/** A choice that is compared with a word it can never be. */
function lintComparison({ args }: { args: Expression[] }, place: Place): Fault[] {
  const [known] = args.flatMap((arg) =>
    arg.kind === 'reference' ? [choicesAt(place.names, arg.path.split('.'))] : [],
  );
  return args.flatMap((arg) => {
    const word = wordOf(arg);
    if (word === undefined || !known || known.some((choice) => sameWords(choice, word))) return [];
    const fault = error('bad-value', place.path, `this is never ${quoted(word)}`, whatWouldWork(word, known));
    return { ...fault, within: [arg.at, arg.at + word.length + (arg.kind === 'word' ? 0 : 2)] as const };
  });
}

/** Checks a reference that starts at this offset of its text. */
function lintOperand(path: string, at: number, place: Place): Fault[] {
  const minus = lintMinus(path, place);
  const mayBeMinus = /-\d|-$/.test(path);
  const faults = lintReference(path.split('.'), place).map((fault) =>
    mayBeMinus ? { ...fault, fix: 'A hyphen is part of a name. For a minus, put a space before it.' } : fault,
  );
  return (minus ? [minus] : faults).map((fault) => ({ ...fault, within: [at, at + path.length + 1] }));
}

/** Checks the names in an expression that has been read. */
export function lintNamesIn(expression: Expression, place: Place): Fault[] {
  return partsOf(expression).flatMap((part) => {
    if (isEquality(part)) return lintComparison(part, place);
    return part.kind === 'reference' ? lintOperand(part.path, part.at, place) : [];
  });
}

/** Checks a number or a condition that is written as text. */
export function lintExpression(written: unknown, wanted: Wanted, place: Place): Fault[] {
  if (typeof written !== 'string') return [];
  if (REFERENCE.test(written)) return lintOperand(written.slice(1), 0, place);
  const expression = readAs(written, wanted);
  const advice =
    wanted === 'condition' ? undefined : 'Write a whole number, or an expression that gives one.';
  return expression instanceof Slip
    ? [slipFault(expression, place.path, advice)]
    : [...lintAmountDice(expression, place), ...lintNamesIn(expression, place)];
}
