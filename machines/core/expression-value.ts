import type { Reading } from './game.js';
import { isList, own } from './records.js';
import { lookUp, pathsIn, reaches, REFERENCE, type Scope } from './reference.js';
import { quoted, whatWouldWork } from './words.js';
import { type Formula, formulaOf, type Meaning } from './formula.js';
import { readAs, type Wanted } from './expression-sense.js';
import { Slip } from './expression.js';

/** A bare word is the text that it spells. */
export const meaningBy =
  (valueAt: (path: string) => unknown): Meaning =>
  (name) =>
    name.kind === 'word' ? name.word : valueAt(name.path);

/** An expression with this moment's values in it. */
export function formulaIn(reading: Reading, text: string, scope: Scope, wanted: Wanted): Formula | Slip {
  const path = REFERENCE.exec(text)?.[1];
  if (path !== undefined) return { kind: 'value', value: lookUp(reading, scope, path) };
  const expression = readAs(text, wanted);
  return expression instanceof Slip
    ? expression
    : formulaOf(
        expression,
        meaningBy((inner) => lookUp(reading, scope, inner)),
      );
}

/** The value of a number or a condition that has been checked. */
export function evaluate(reading: Reading, written: string | number, scope: Scope): unknown {
  if (typeof written === 'number') return written;
  const formula = formulaIn(reading, written, scope, 'number');
  return formula instanceof Slip || formula.kind !== 'value' ? undefined : formula.value;
}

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
