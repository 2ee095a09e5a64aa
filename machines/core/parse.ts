import { z } from 'zod';
import { LIMITS } from './limits.js';
import { isList, isRecord } from './records.js';
import { firstRefusal, invalid, type Refusal, type Verdict } from './refusal.js';
import { remembered } from './remembered.js';
import { counted, quoted, shortened, whatWouldWork } from './words.js';

export type Path = readonly PropertyKey[];

export function pathText(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${shortened(String(step))}`));
  return steps.join('').replace(/^\./, '');
}

/** A refusal that names the field at fault. */
export function invalidAt(path: Path, problem: string): Refusal {
  return invalid(
    path.length > 0 ? `${pathText(path)}: ${problem}` : problem.replace(/^(is|must) /, 'The input $1 '),
  );
}

const TYPE_WORDS = new Map([
  ['string', 'text'],
  ['int', 'a whole number'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'an object'],
  ['record', 'an object'],
]);

function boundText(origin: string, word: string, bound: number | bigint): string {
  if (origin === 'string') return `must hold ${word} ${counted(Number(bound), 'character')}`;
  if (origin === 'array') return `must hold ${word} ${counted(Number(bound), 'item')}`;
  return `must be ${word} ${bound}`;
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type': {
      const expected = TYPE_WORDS.get(issue.expected) ?? issue.expected;
      return issue.input === undefined ? `is missing; give ${expected}` : `must be ${expected}`;
    }
    case 'too_big':
      return boundText(issue.origin, 'at most', issue.maximum);
    case 'too_small':
      return boundText(issue.origin, 'at least', issue.minimum);
    case 'invalid_value': {
      const known = issue.values.map(String);
      if (typeof issue.input !== 'string') return `must be one of: ${known.join(', ')}`;
      return `${quoted(issue.input)} is not known. ${whatWouldWork(issue.input, known)}`;
    }
    case 'unrecognized_keys': {
      const [key = ''] = issue.keys;
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `${quoted(key)} is not a field here. ${whatWouldWork(key, known)}`;
    }
    default:
      return undefined;
  }
}

export interface Problem {
  path: Path;
  message: string;
}

/** Of a union's branches, the one that the input came closest to says most. */
function problemsIn(issue: z.core.$ZodIssue, within: Path): Problem[] {
  const path = [...within, ...issue.path];
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => problemsIn(inner, path));
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ path, message: issue.message }];
  const miss = (branch: z.core.$ZodIssue[]): number =>
    branch.some((inner) => inner.code === 'invalid_type' && inner.path.length === 0) ? 1000 : branch.length;
  const [closest = []] = issue.errors.toSorted((a, b) => miss(a) - miss(b));
  return closest.flatMap((inner) => problemsIn(inner, path));
}

/** Zod's generated parser is quicker on good input. It takes a while to make, so give only schemas that last. */
const compiled = remembered(<T>(schema: z.ZodType<T>) => z.compile(schema));

/** The checked value, or everything that is wrong with the input. */
export function check<T>(schema: z.ZodType<T>, input: unknown, path: Path = []): { value: T } | Problem[] {
  const passed = compiled(schema).safeParse(input);
  // Options make zod slower, so it is given our wording only when there is something to tell.
  const result = passed.success ? passed : schema.safeParse(input, { error: explain });
  if (result.success) return { value: result.data };
  // A misspelt field explains the missing ones, so it is told first.
  const rank = ({ code }: z.core.$ZodIssue): number => (code === 'unrecognized_keys' ? 0 : 1);
  return result.error.issues
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((issue) => problemsIn(issue, path));
}

const MOST_PROBLEMS = 3;

export function parse<T>(schema: z.ZodType<T>, input: unknown, path: Path = []): T | Refusal {
  const result = check(schema, input, path);
  if ('value' in result) return result.value;
  const told = result
    .slice(0, MOST_PROBLEMS)
    .map((problem) => invalidAt(problem.path, problem.message).detail);
  return invalid(told.join('; '));
}

function checkText(text: string, path: Path): Verdict {
  if (text.includes('\0')) return invalidAt(path, 'must not hold a NUL character');
  return text.isWellFormed() ? undefined : invalidAt(path, 'must not hold half of a surrogate pair');
}

/** Refuses JSON that could not be stored and read back unchanged. */
export function checkJson(input: unknown, path: Path = [], levels: number = LIMITS.nesting): Verdict {
  if (typeof input === 'string') return checkText(input, path);
  if (typeof input === 'number' && !Number.isFinite(input)) return invalidAt(path, 'must be a finite number');
  if (path.length > levels) return invalidAt(path.slice(0, 3), `nests deeper than ${levels} levels`);
  if (isList(input)) return firstRefusal(input, (item, index) => checkJson(item, [...path, index], levels));
  if (!isRecord(input)) return undefined;
  return firstRefusal(Object.keys(input), (key) => {
    if (key === '__proto__') return invalidAt(path, '"__proto__" is not a field here');
    return checkText(key, [...path, "a field's name"]) ?? checkJson(input[key], [...path, key], levels);
  });
}
