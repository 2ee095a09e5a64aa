import type { ListEntry } from '../../../core/condition.js';
import { flowsOf } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { invalidAt } from '../../../core/parse.js';
import { keepWhere, own, sameJson } from '../../../core/records.js';
import { notFound, notNow, Refusal, type Verdict } from '../../../core/refusal.js';
import { findMeant, folded, quoted, whatWouldWork } from '../../../core/words.js';
import type { Move } from '../pack/compile.js';
import type { Values } from '../pack/field.js';
import { type Attempt, entriesOf } from './scope.js';

type Recallable = ListEntry & { declaration: Values };

const entriesFor = (reading: Reading, move: Move, character: string): ListEntry[] =>
  move.recall ? entriesOf(reading, character, move.recall.from) : [];

/** A list serves any pack, so an entry may know more than this move asks. */
const asAskedBy = (move: Move, entry: ListEntry): Recallable => ({
  ...entry,
  declaration: keepWhere(entry.declaration ?? {}, (_value, key) => Object.hasOwn(move.declaration, key)),
});

/** What a declaration of this move could name, with the fields that it would take from each. */
export function recallable(reading: Reading, move: Move, character: string): Recallable[] {
  return entriesFor(reading, move, character).map((entry) => asAskedBy(move, entry));
}

function saysTheSame(a: unknown, b: unknown, form = folded): boolean {
  const plain = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(plain) : typeof value === 'string' ? form(value) : value;
  return sameJson(plain(a), plain(b));
}

function entryNamed(
  entries: readonly ListEntry[],
  { field, byName }: NonNullable<Move['recall']>,
  given: Values,
): ListEntry | Verdict {
  const id = own(given, field);
  if (id === undefined) {
    return byName === undefined
      ? undefined
      : findMeant(entries, ({ declaration }, form) =>
          saysTheSame(own(declaration, byName), own(given, byName), form),
        );
  }
  if (typeof id !== 'string') return invalidAt(['declaration', field], 'must be text');
  const help = (): string =>
    whatWouldWork(
      id,
      entries.map((entry) => entry.id),
    );
  return (
    entries.find((entry) => entry.id === id) ??
    notFound(`declaration.${field}: there is no ${field} ${quoted(id)} to name. ${help()}`)
  );
}

/** The earlier thing that a declaration names, by its id or its name. The two must not disagree. */
export function recall(reading: Reading, move: Move, character: string, given: Values): ListEntry | Verdict {
  if (!move.recall) return undefined;
  const named = entryNamed(entriesFor(reading, move, character), move.recall, given);
  if (!named || named instanceof Refusal) return named;
  const entry = asAskedBy(move, named);
  const clash = Object.entries(entry.declaration).find(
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
