import { isEquality, partsOf, readAs, type Wanted, wordOf } from '../../../core/expression-sense.js';
import { type Expression, Slip } from '../../../core/expression.js';
import { REFERENCE } from '../../../core/reference.js';
import { quoted, sameWords, whatWouldWork } from '../../../core/words.js';
import { error, type Fault, slipFault } from '../pack/fault.js';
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

/** Checks the names in an expression that has been read. */
export function lintNamesIn(expression: Expression, place: Place): Fault[] {
  return partsOf(expression).flatMap((part): Fault[] => {
    if (isEquality(part)) return lintComparison(part, place);
    if (part.kind !== 'reference') return [];
    const isMinus = /-\d|-$/.test(part.path);
    return lintReference(part.path.split('.'), place).map((fault) => ({
      ...fault,
      ...(isMinus && { fix: 'A hyphen is part of a name. For a minus, put a space before it.' }),
      within: [part.at, part.at + part.path.length + 1],
    }));
  });
}

/** Checks a number or a condition that is written as text. */
export function lintExpression(written: unknown, wanted: Wanted, place: Place): Fault[] {
  if (typeof written !== 'string') return [];
  if (REFERENCE.test(written)) return lintReference(written.slice(1).split('.'), place);
  const expression = readAs(written, wanted);
  const advice =
    wanted === 'condition' ? undefined : 'Write a whole number, or an expression that gives one.';
  return expression instanceof Slip
    ? [slipFault(expression, place.path, advice)]
    : lintNamesIn(expression, place);
}
