import type { Slip } from '../../../core/expression.js';
import { type Path, pathText, type Problem } from '../../../core/parse.js';
import { invalid, type Refusal } from '../../../core/refusal.js';
import { counted, quoted, whatWouldWork } from '../../../core/words.js';

export const FAULT_CODES = [
  'yaml',
  'too-big',
  'bad-value',
  'missing-field',
  'unknown-field',
  'duplicate-id',
  'unknown-attribute',
  'unknown-resource',
  'unknown-role',
  'unknown-move',
  'unknown-effect',
  'unknown-condition',
  'unknown-band',
  'unknown-ask',
  'unknown-option',
  'unknown-list',
  'unknown-reference',
  'unset-reference',
  'band-gap',
  'band-overlap',
  'unreachable-band',
  'unreachable-ask',
  'unreachable-option',
  'too-many-picks',
  'dead-end',
] as const;
export type FaultCode = (typeof FAULT_CODES)[number];

/** Something wrong with a pack. `message` is a phrase that can follow the path, and `fix` a sentence. */
export interface Fault extends Problem {
  severity: 'error' | 'warning';
  code: FaultCode;
  fix: string;
  /** Where in the text at `path` it is, from one offset up to another. */
  within?: readonly [number, number];
  /** For a name that is not known, those that are. An editor completes from them. */
  known?: readonly string[];
}

export function error(code: FaultCode, path: Path, message: string, fix: string): Fault {
  return { severity: 'error', code, path, message, fix };
}

export function warning(code: FaultCode, path: Path, message: string, fix: string): Fault {
  return { ...error(code, path, message, fix), severity: 'warning' };
}

export function slipFault({ at, message }: Slip, path: Path, advice = 'Correct the expression.'): Fault {
  const [problem = '', fix = advice] = message.split(/(?<=\w)\. (?=\p{Lu})/u);
  return { ...error('bad-value', path, problem, fix), within: [at, at + 1] };
}

export const isError = ({ severity }: Pick<Fault, 'severity'>): boolean => severity === 'error';

type Kind<Code = FaultCode> = Code extends `unknown-${infer Name}` ? Name : never;

export function unknownName(kind: Kind, name: string, known: readonly string[], path: Path): Fault[] {
  if (known.includes(name)) return [];
  const fix = known.length > 0 ? whatWouldWork(name, known) : 'Remove it; there is none to name here.';
  return [{ ...error(`unknown-${kind}`, path, `there is no ${kind} ${quoted(name)}`, fix), known }];
}

const MOST_TOLD = 3;

/** The errors among these, for a pack that a command holds at `within`. */
export function refusalOf(faults: readonly Fault[], within: Path): Refusal {
  const errors = faults.filter(isError);
  const told = errors.slice(0, MOST_TOLD).map(({ path, message, fix }) => {
    const place = pathText([...within, ...path]);
    return `${place && `${place}: `}${message}. ${fix}`;
  });
  const more = errors.length - told.length;
  return invalid([...told, ...(more > 0 ? [`Lint finds ${counted(more, 'more error')}.`] : [])].join(' '));
}
