import type { ListEntry } from '../core/condition.js';
import { flowsOf } from '../core/flow.js';
import type { Reading } from '../core/game.js';
import { invalidAt } from '../core/parse.js';
import { keepWhere, own, sameJson } from '../core/records.js';
import { notFound, notNow, Refusal, type Verdict } from '../core/refusal.js';
import { folded, quoted, whatWouldWork } from '../core/words.js';
import type { Move } from './pack/compile.js';
import type { Values } from './pack/field.js';
import { type Attempt, entriesOf } from './scope.js';

/** What a declaration of this move could name, with the fields that it would take from each. */
export function recallable(
  reading: Reading,
  move: Move,
  character: string,
): (ListEntry & { declaration: Values })[] {
  const entries = move.recall ? entriesOf(reading, character, move.recall.from) : [];
  // A list serves any pack, so an entry may know more than this move asks.
  const asked = (_value: unknown, key: string): boolean => Object.hasOwn(move.declaration, key);
  return entries.map((entry) => ({ ...entry, declaration: keepWhere(entry.declaration ?? {}, asked) }));
}

function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  return typeof value === 'string' ? folded(value) : value;
}

const saysTheSame = (a: unknown, b: unknown): boolean => sameJson(plain(a), plain(b));

function entryNamed(
  entries: readonly ListEntry[],
  { field, byName }: NonNullable<Move['recall']>,
  given: Values,
): ListEntry | Verdict {
  const id = own(given, field);
  if (id === undefined) {
    return byName === undefined
      ? undefined
      : entries.find(({ declaration }) => saysTheSame(own(declaration, byName), own(given, byName)));
  }
  if (typeof id !== 'string') return invalidAt(['declaration', field], 'must be text');
  const help = whatWouldWork(
    id,
    entries.map((entry) => entry.id),
  );
  return (
    entries.find((entry) => entry.id === id) ??
    notFound(`declaration.${field}: there is no ${field} ${quoted(id)} to name. ${help}`)
  );
}

/** The earlier thing that a declaration names, by its id or its name. The two must not disagree. */
export function recall(reading: Reading, move: Move, character: string, given: Values): ListEntry | Verdict {
  if (!move.recall) return undefined;
  const entry = entryNamed(recallable(reading, move, character), move.recall, given);
  if (!entry || entry instanceof Refusal) return entry;
  const clash = Object.entries(entry.declaration ?? {}).find(
    ([key, value]) => Object.hasOwn(given, key) && !saysTheSame(given[key], value),
  );
  return clash
    ? invalidAt(['declaration', clash[0]], `comes from the ${move.recall.field}; leave one of the two out`)
    : entry;
}

/** Two attempts at one named thing would each act on what the other is changing. */
export function refuseSecondAttempt(
  { state }: Reading,
  move: Move,
  { id, character, declaration }: Attempt,
): Verdict {
  const byName = move.recall?.byName;
  if (byName === undefined) return undefined;
  const other = flowsOf(state, 'move').find(
    (flow) =>
      flow.id !== id &&
      flow.move === move.id &&
      flow.character === character &&
      saysTheSame(own(flow.declaration, byName), own(declaration, byName)),
  );
  return other && notNow(`"${other.id}" is an attempt at the same thing. Finish or withdraw it first.`);
}
