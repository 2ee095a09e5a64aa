import { isRecord, own } from '../core/records.js';
import { remembered } from '../core/remembered.js';
import type { State } from '../core/state.js';

/** A part of the state that an answer was worked out from. */
interface Read {
  found: unknown;
  /** The only fields of it that were read, if it was not read whole. */
  fields?: Map<string, Read>;
}

/** How many levels down each field of the state is watched. By default it is watched whole. */
const DEPTHS: Record<string, number> = { characters: 2 };

/** The same record, which notes in `read` each part of it that is looked at. */
function watched<T extends object>(record: T, read: Read, depthAt: (key: string) => number): T {
  const fields = (read.fields = new Map<string, Read>());
  const given = new Map<string, unknown>();
  const lookAt = (key: string | symbol): unknown => {
    const found: unknown = Reflect.get(record, key);
    if (typeof key === 'symbol') return found;
    if (!given.has(key)) {
      const [field, depth] = [{ found }, depthAt(key)];
      fields.set(key, field);
      given.set(key, depth > 0 && isRecord(found) ? watched(found, field, () => depth - 1) : found);
    }
    return given.get(key);
  };
  // Of a copy, since a proxy of a frozen record could not give other values than its own.
  return new Proxy(
    { ...record },
    {
      get: (_copy, key) => lookAt(key),
      has: (copy, key) => lookAt(key) !== undefined || Reflect.has(copy, key),
      getOwnPropertyDescriptor(copy, key) {
        lookAt(key);
        return Reflect.getOwnPropertyDescriptor(copy, key);
      },
      ownKeys(copy) {
        read.fields = undefined;
        return Reflect.ownKeys(copy);
      },
    },
  );
}

function stillHolds({ found, fields }: Read, now: unknown): boolean {
  if (!fields) return now === found;
  if (!isRecord(now)) return false;
  for (const [key, field] of fields) if (!stillHolds(field, now[key])) return false;
  return true;
}

/** Lets go of the records of which only fields were read, and with them of the old state. */
function trimmed(read: Read): Read {
  return read.fields
    ? { found: undefined, fields: new Map([...read.fields].map(([key, field]) => [key, trimmed(field)])) }
    : read;
}

const MOST_ANSWERS = 2000;

/**
 * Answers that are kept for as long as what they read of the state is unchanged, but for its flows: whatever matters
 * of those must be in the question. A pack's conditions can read anything, so the reads are watched.
 */
export class KeptAnswers<Answer> {
  /** A campaign is known by its list of packs, which its states hand on. Its answers go when the last of those does. */
  private readonly answersOf = remembered(() => new Map<string, { read: Read; answer: Answer }>());

  get(state: State, question: string, workOut: (state: State) => Answer): Answer {
    const answers = this.answersOf(state.packs);
    const kept = answers.get(question);
    if (kept && stillHolds(kept.read, state)) return kept.answer;

    const read: Read = { found: state };
    const answer = workOut(watched(state, read, (key) => own(DEPTHS, key) ?? 0));
    read.fields?.delete('flows');
    if (answers.size >= MOST_ANSWERS) answers.clear();
    answers.set(question, { read: trimmed(read), answer });
    return answer;
  }
}
