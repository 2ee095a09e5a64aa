import { z } from 'zod';
import type { Path } from '../../../core/parse.js';
import { isList, isRecord, own } from '../../../core/records.js';
import { counted, listed, nearest, quoted, whatWouldWork } from '../../../core/words.js';
import { error, type Fault, unknownName } from './fault.js';

type Issue = z.core.$ZodIssue;

/** A finished issue has lost its schema, but it still holds the same list of stray keys. */
const knownKeys = new WeakMap<string[], string[]>();

function noteKeys(issue: z.core.$ZodRawIssue): undefined {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
    knownKeys.set(issue.keys, Object.keys(issue.inst.shape));
  return undefined;
}

const isOfWrongType = (issue: Issue): issue is z.core.$ZodIssueInvalidType =>
  issue.code === 'invalid_type' && issue.path.length === 0;

/** How far a value is from what one branch of a union takes. */
function distanceOf(branch: readonly Issue[]): number {
  const weightOf = (issue: Issue): number => {
    if (isOfWrongType(issue)) return 10_000;
    const { code, path, input } = issue;
    return path.length <= 1 && (code === 'unrecognized_keys' || input === undefined) ? 100 : 1;
  };
  return branch.reduce((sum, issue) => sum + weightOf(issue), 0);
}

function subjectOf(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'a pack';
  return typeof path.at(-1) === 'number' ? `an entry of ${quoted(key)}` : quoted(key);
}

const MAPPING = { is: 'a mapping', fix: 'Write it as "key: value" pairs.' };
const NUMBER = { is: 'a whole number', fix: 'Write it in digits, with no point and no quotes.' };
const TYPES = new Map([
  ['array', { is: 'a list', fix: 'Put it in [brackets], or start each entry with a dash.' }],
  ['string', { is: 'text', fix: 'Put it in quotes.' }],
  ['boolean', { is: 'true or false', fix: 'Write one of the two, with no quotes.' }],
  ['int', NUMBER],
  ['number', NUMBER],
]);
const UNITS = new Map([
  ['string', 'character'],
  ['array', 'item'],
]);

const typeOf = ({ expected }: z.core.$ZodIssueInvalidType): typeof MAPPING => TYPES.get(expected) ?? MAPPING;

function boundText(origin: string, side: string, bound: number | bigint): string {
  const unit = UNITS.get(origin);
  return unit ? `must hold ${side} ${counted(Number(bound), unit)}` : `must be ${side} ${bound}`;
}

function faultsOfWord(typed: unknown, words: readonly unknown[], path: Path): Fault[] {
  const known = words.map(String);
  const fix = whatWouldWork(typeof typed === 'string' ? typed : '', known);
  if (typed === undefined) return [error('missing-field', path, `${subjectOf(path)} is missing`, fix)];
  const what = typeof typed === 'string' ? quoted(typed) : 'this';
  return [error('bad-value', path, `${subjectOf(path)} cannot be ${what}`, fix)];
}

function faultsOf(issue: Issue, within: Path): Fault[] {
  const path = [...within, ...issue.path];
  const subject = subjectOf(path);
  const bad = (problem: string, fix: string): Fault[] => [
    error('bad-value', path, `${subject} ${problem}`, fix),
  ];
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.flatMap((key) =>
        unknownName('field', key, knownKeys.get(issue.keys) ?? [], [...path, key]),
      );
    case 'invalid_key':
      return issue.issues
        .flatMap((inner) => faultsOf(inner, path))
        .map((fault) => ({
          ...fault,
          fix: path.at(-2) === 'outcomes' ? 'Name the band by its id, such as "strong".' : 'Rename it.',
        }));
    case 'invalid_value':
      return faultsOfWord(issue.input, issue.values, path);
    case 'invalid_union': {
      if ('options' in issue && isList(issue.options) && isRecord(issue.input))
        return faultsOfWord(own(issue.input, String(path.at(-1))), issue.options, path);
      if (issue.input === undefined) break;
      const types = issue.errors.map(([first]) => (first && isOfWrongType(first) ? typeOf(first).is : ''));
      if (!types.includes(''))
        return bad(`must be ${listed([...new Set(types)], 'or')}`, 'Write it that way.');
      const [closest] = issue.errors.toSorted((a, b) => distanceOf(a) - distanceOf(b));
      return (
        closest?.flatMap((inner) => faultsOf(inner, path)) ?? bad('is not of the right form', 'Correct it.')
      );
    }
    case 'invalid_type': {
      if (issue.input === undefined) break;
      const { is, fix } = typeOf(issue);
      return bad(`must be ${is}`, issue.input === null ? 'Give it a value, or remove it.' : fix);
    }
    case 'too_big':
      return bad(
        boundText(issue.origin, 'at most', issue.maximum),
        UNITS.has(issue.origin) ? 'Shorten it.' : 'Lower it.',
      );
    case 'too_small':
      return bad(
        boundText(issue.origin, 'at least', issue.minimum),
        UNITS.has(issue.origin) ? 'Add to it.' : 'Raise it.',
      );
    default:
      return bad(issue.message, 'Write it that way.');
  }
  return [error('missing-field', path, `${subject} is missing`, `Add ${subject} here.`)];
}

/** A misspelt key is one fault, though the right one is missing too. */
function withoutMisspelt(faults: readonly Fault[]): Fault[] {
  const holderOf = ({ path }: Fault): string => path.slice(0, -1).map(String).join('.');
  const keyOf = ({ path }: Fault): string => String(path.at(-1));
  const strays = new Map(faults.filter(({ code }) => code === 'unknown-field').map((f) => [holderOf(f), f]));
  return faults.filter((fault) => {
    const stray = fault.code === 'missing-field' && strays.get(holderOf(fault));
    return !stray || nearest(keyOf(stray), [keyOf(fault)]) === undefined;
  });
}

/** The checked value, or every way in which the input is not of the schema's shape. */
export function readShape<T>(schema: z.ZodType<T>, input: unknown, path: Path = []): { value: T } | Fault[] {
  const result = schema.safeParse(input, { error: noteKeys, reportInput: true });
  if (result.success) return { value: result.data };
  return withoutMisspelt(result.error.issues.flatMap((issue) => faultsOf(issue, path)));
}

export function shapeFaults(schema: z.ZodType, input: unknown, path: Path): Fault[] {
  const read = readShape(schema, input, path);
  return 'value' in read ? [] : read;
}
