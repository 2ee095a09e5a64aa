import type { Reading } from './game.js';
import { isList, own } from './records.js';
import { lookUp, pathsIn, reaches, REFERENCE, type Scope } from './reference.js';
import { quoted, whatWouldWork } from './words.js';
import { type Formula, formulaOf, type Meaning } from './formula.js';
import { readAs, type Wanted } from './expression-sense.js';
import { numberOf } from './expression-operations.js';
import { LIMITS } from './limits.js';
import { Slip } from './expression.js';

/** What a reference stands for, by its path. */
export type ValueAt = (path: string) => unknown;

/** A bare word is the text that it spells. */
export const meaningBy =
  (valueAt: ValueAt): Meaning =>
  (name) =>
    name.kind === 'word' ? name.word : valueAt(name.path);

function formulaBy(valueAt: ValueAt, text: string, wanted: Wanted): Formula | Slip {
  const path = REFERENCE.exec(text)?.[1];
  if (path !== undefined) return { kind: 'value', value: valueAt(path) };
  const expression = readAs(text, wanted);
  return expression instanceof Slip ? expression : formulaOf(expression, meaningBy(valueAt));
}

/** An expression with this moment's values in it. */
export const formulaIn = (reading: Reading, text: string, scope: Scope, wanted: Wanted): Formula | Slip =>
  formulaBy((path) => lookUp(reading, scope, path), text, wanted);

/** The value of a number or a condition that has been checked, and that holds no dice. */
export function valueBy(valueAt: ValueAt, written: string | number, wanted: Wanted = 'number'): unknown {
  if (typeof written === 'number') return written;
  const formula = formulaBy(valueAt, written, wanted);
  return formula instanceof Slip || formula.kind !== 'value' ? undefined : formula.value;
}

/** The same, as a number that a sheet or a field could hold. */
export const numberBy = (valueAt: ValueAt, written: string | number): number =>
  Math.max(-LIMITS.number, Math.min(LIMITS.number, numberOf(valueBy(valueAt, written))));

export const evaluate = (reading: Reading, written: string | number, scope: Scope): unknown =>
  valueBy((path) => lookUp(reading, scope, path), written);

function strayIn(reading: Reading, scope: Scope, path: string): string | undefined {
  if (!reaches(scope, path)) return `$${path} stands for nothing here`;
  const words = path.split('.');
  const [root, id = ''] = words;
  if (root === 'characters' && !own(reading.state.characters, id))
    return `there is no character ${quoted(id)}. ${whatWouldWork(id, Object.keys(reading.state.characters))}`;
  const part =
    words[root === 'characters' ? 2 : /^(actor|target|payer|sheet)$/.test(root ?? '') ? 1 : Infinity];
  const known = reading.rules.sheetFields;
  return part === undefined || known.includes(part) || isList(scope[root ?? ''])
    ? undefined
    : `a sheet has no ${quoted(part)}. ${whatWouldWork(part, known)}`;
}

/** What is wrong with an expression that a command brings, which no lint has read. */
export function faultIn(reading: Reading, text: string, scope: Scope, wanted: Wanted): string | undefined {
  const expression = readAs(text, wanted);
  if (expression instanceof Slip) return expression.message;
  return pathsIn(text)
    .map((path) => strayIn(reading, scope, path))
    .find(Boolean);
}
