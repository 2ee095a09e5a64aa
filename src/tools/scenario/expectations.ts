import { closest } from 'fastest-levenshtein';
import { type Mismatch, mismatchOf, keysAt, valueAt } from './mismatch.js';
import type { Step } from './scenario.js';
import type { Reply, ToldEvent } from './driver.js';
import type { Path } from '../yaml/yaml-file.js';

export interface Fault {
  /** Where the step says what did not hold. */
  at: Path;
  expected: string;
  found: string;
}

const MAX_SHOWN = 300;

/** The first thing that a step says and the game does not bear out. */
export function faultOf(step: Step, reply: Reply, state: unknown): Fault | undefined {
  return (
    refusalFault(step.refused, reply) ??
    eventsFault(step.events ?? [], 'events' in reply ? reply.events : []) ??
    stateFault(step.expect ?? {}, state)
  );
}

export function absentPlayerFault(character: string, state: unknown): Fault {
  const characters = keysAt(state, ['characters']);
  const found = characters.length ? `only ${characters.join(', ')}` : 'no characters yet';
  return { at: ['as'], expected: `a character with the id ${character}`, found: shortened(found) };
}

function refusalFault(wanted: Step['refused'], reply: Reply): Fault | undefined {
  const refused = 'refused' in reply ? reply.refused : undefined;
  const found = refused ? `it refused (${refused.code}): ${refused.detail}` : 'it accepted';
  if (!wanted) return refused && { at: ['do'], expected: 'the command to be accepted', found };
  if (refused && (wanted === true || wanted === refused.code)) return undefined;
  return {
    at: ['refused'],
    expected: `the command to be refused${wanted === true ? '' : ` (${wanted})`}`,
    found,
  };
}

function eventsFault(wanted: Record<string, unknown>[], events: ToldEvent[]): Fault | undefined {
  for (const [index, pattern] of wanted.entries()) {
    const ofItsType = events.filter((event) => !mismatchOf(pattern.type ?? event.type, event.type));
    const mismatches = ofItsType.map((event) => mismatchOf(pattern, event));
    if (mismatches.includes(undefined)) continue;

    const [first] = mismatches;
    if (!first || pattern.type === undefined) {
      const types = [...new Set(events.map((event) => event.type))].join(', ');
      return { at: ['events', index], expected: `an event like ${shown(pattern)}`, found: `only ${types}` };
    }
    const values = ofItsType.map((event) => shown(valueAt(event, first.path)));
    return {
      at: ['events', index, ...first.path],
      expected: `an event like ${shown(pattern)}`,
      found: `its ${first.path.join('.')} is ${[...new Set(values)].join(', then ')}`,
    };
  }
  return undefined;
}

function stateFault(wanted: Record<string, unknown>, state: unknown): Fault | undefined {
  for (const [dotted, expected] of Object.entries(wanted)) {
    const start = dotted.split('.');
    const mismatch = mismatchOf(expected, valueAt(state, start));
    if (!mismatch) continue;
    const path = [...start, ...mismatch.path];
    return {
      at: ['expect', dotted, ...mismatch.path],
      expected: `${path.join('.')} to be ${mismatch.expected === null ? 'absent' : shown(mismatch.expected)}`,
      found: mismatch.actual === undefined ? whereItEnds(state, path) : described(mismatch),
    };
  }
  return undefined;
}

/** A path that leads nowhere is most often misspelt, so say where it stops and what is there. */
function whereItEnds(state: unknown, path: string[]): string {
  const end = path.findIndex((_, index) => valueAt(state, path.slice(0, index + 1)) === undefined);
  const keys = keysAt(state, path.slice(0, end));
  const hint = keys.length ? `; the nearest there is ${closest(path[end] ?? '', keys)}` : '';
  return `nothing at ${path.slice(0, end + 1).join('.')}${hint}`;
}

function described({ expected, actual }: Mismatch): string {
  return Array.isArray(expected) && Array.isArray(actual)
    ? `a list of ${actual.length}: ${shown(actual)}`
    : shown(actual);
}

function shown(value: unknown): string {
  return value === undefined ? 'absent' : shortened(JSON.stringify(value));
}

function shortened(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}...` : text;
}
