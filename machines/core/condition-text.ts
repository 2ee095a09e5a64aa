import type { Condition, Provisos } from './condition.js';
import { expressionText } from './formula-text.js';
import { type Expression, readExpression, Slip } from './expression.js';
import { own } from './records.js';
import { PATH, REFERENCE } from './reference.js';
import { listed, spelledOut } from './words.js';

const PEOPLE: Record<string, string> = { actor: 'you', target: 'the target', payer: 'whoever pays' };

const SIGNS: Record<string, string> = { '==': 'is', '!=': 'is not', '<=': '≤', '>=': '≥' };

const FACTS: Record<string, string> = {
  $target: 'there is a target',
  $ruling: 'the GM has ruled',
  $recalled: 'it was done before',
  $attacked: 'under attack',
  $bond: 'there is a bond',
};

/** What a reference stands for, with or without its `$`: `$declaration.intent` is "intent". */
export function referenceText(reference: string): string {
  const [root = '', ...rest] = reference.replace('$', '').split('.');
  const last = spelledOut(rest.at(-1) ?? root);
  if (root === 'helpers' && rest.length > 0)
    return `the ${rest.length > 1 ? `${spelledOut(rest[0] ?? '')}'s ` : ''}${last}`;
  const who = own(PEOPLE, root);
  return who && rest.length > 0 ? `${who === 'you' ? 'your' : `${who}'s`} ${last}` : (who ?? last);
}

/** A number as a pack wrote it, with words in place of its references: `2d6 + [level]`. */
export function amountText(written: number | string): string {
  return String(written).replace(new RegExp(PATH, 'g'), (reference) => `[${referenceText(reference)}]`);
}

/** The same condition, with the `and`, `or` and `not` of an expression as lists, so that each part can be weighed alone. */
export function unfolded(written: Condition): Condition {
  const expression =
    typeof written !== 'string' || REFERENCE.test(written) ? undefined : readExpression(written);
  const unfold = (part: Expression): Condition => {
    const parts = part.kind === 'call' ? part.args.map(unfold) : [];
    const [first] = parts;
    const name = part.kind === 'call' && part.name;
    if (name === 'and') return parts.flat();
    if (name === 'or') return { any: parts };
    return name === 'not' && first ? { not: first } : expressionText(part, (path) => `$${path}`);
  };
  return !expression || expression instanceof Slip ? written : unfold(expression);
}

function comparisonText(text: string): string {
  const expression = readExpression(text);
  if (expression instanceof Slip) return text;
  return expressionText(expression, referenceText).replace(
    / (==|!=|<=|>=) /g,
    (_sign, sign: string) => ` ${SIGNS[sign] ?? sign} `,
  );
}

function factText(reference: string): string {
  const name = referenceText(reference);
  if (reference.startsWith('$picked.')) return `"${name}" was picked`;
  if (reference.startsWith('$helpers.')) return `${name} has joined`;
  if (/^\$(option|answers)\./.test(reference)) return `${name} is given`;
  return own(FACTS, reference) ?? name;
}

/** The fields that are written out say which test is meant; references would only say where it looks. */
function testText({ type, of, ...fields }: Extract<Condition, { type: string }>): string {
  if (type === 'given') return `${referenceText(String(fields.value))} is given`;
  const written = Object.values(fields).flatMap((value) =>
    typeof value === 'number' || (typeof value === 'string' && !REFERENCE.test(value)) ? String(value) : [],
  );
  const [test = '', ...details] = [type, ...written].map(spelledOut);
  const words =
    /^has ./.test(test) && details.length > 0
      ? `has the ${test.slice(4)} "${details.join(' ')}"`
      : [test, ...details].join(' ');
  if (typeof of === 'string' && of !== '$actor') return `${referenceText(of)} ${words}`;
  return words.replace(/^has /, 'you have ').replace(/^can /, 'you can ');
}

/** A condition in a few words, for a diagram. */
export function conditionText(written: Condition): string {
  const condition = unfolded(written);
  if (typeof condition === 'string')
    return REFERENCE.test(condition) ? factText(condition) : comparisonText(condition);
  if (Array.isArray(condition)) return listed(condition.map(partText));
  if ('type' in condition) return testText(condition);
  return 'not' in condition ? `not ${partText(condition.not)}` : listed(condition.any.map(partText), 'or');
}

function partText(written: Condition): string {
  const part = unfolded(written);
  const several = Array.isArray(part) ? part.length > 1 : typeof part !== 'string' && 'any' in part;
  return several ? `(${conditionText(part)})` : conditionText(part);
}

/** "if …, unless …", or nothing. */
export function provisoText({ when, unless }: Provisos): string {
  const clauses = [when && `if ${conditionText(when)}`, unless && `unless ${conditionText(unless)}`];
  return clauses.filter((clause) => typeof clause === 'string').join(', ');
}
