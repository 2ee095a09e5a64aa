import { z } from 'zod';
import type { ListEntry } from '../core/condition.js';
import { choiceField } from '../core/fields.js';
import type { Reading } from '../core/game.js';
import { invalidAt, parse } from '../core/parse.js';
import { keepWhere, own, sameJson, without } from '../core/records.js';
import { fillText } from '../core/reference.js';
import { againstRules, notFound, Refusal } from '../core/refusal.js';
import { listed, quoted, sameWords, shortened, titled, whatWouldWork } from '../core/words.js';
import type { MoveFlow } from './flow.js';
import { type Move, schemaOf } from './pack/compile.js';
import { exampleValues, type Values, valuesSchema, valuesShape } from './pack/field.js';
import { obstacleTo } from './requirements.js';
import { type Attempt, choicesIn, entriesOf, scopeOf } from './scope.js';
import { refuseStray } from './values.js';

export type Declared = Pick<MoveFlow, 'deed' | 'attribute' | 'declaration' | 'recalled'>;

const PATH = ['declaration'];
const LONGEST_DEED = 300;

function attributeFor(move: Move, named: string | undefined): string | undefined | Refusal {
  const allowed = listed(move.attributes, 'or');
  if (named === undefined) {
    return move.attributes.length > 1
      ? invalidAt(['attribute'], `is missing; ${move.name} rolls with ${allowed}`)
      : move.attributes[0];
  }
  return move.attributes.includes(named)
    ? named
    : againstRules(`${move.name} rolls with ${allowed}, not ${named}.`);
}

function recallable(reading: Reading, move: Move, character: string): ListEntry[] {
  const entries = move.recall ? entriesOf(reading, character, move.recall.from) : [];
  // A list serves any pack, so an entry may know more than this move asks.
  const asked = (_value: unknown, key: string): boolean => Object.hasOwn(move.declaration, key);
  return entries.map((entry) => ({ ...entry, declaration: keepWhere(entry.declaration ?? {}, asked) }));
}

/** The earlier thing that a declaration names: by its id, or by a name that it shares. */
function recall(
  reading: Reading,
  move: Move,
  character: string,
  given: Values,
): ListEntry | undefined | Refusal {
  if (!move.recall) return undefined;
  const { field, byName = '' } = move.recall;
  const entries = recallable(reading, move, character);
  const id = own(given, field);
  if (id === undefined) {
    const name = own(given, byName);
    return entries.find(({ declaration }) => {
      const earlier = own(declaration, byName);
      return typeof name === 'string' && typeof earlier === 'string' && sameWords(earlier, name);
    });
  }
  if (typeof id !== 'string') return invalidAt([...PATH, field], 'must be text');
  const entry = entries.find((other) => other.id === id);
  const known = entries.map((other) => other.id);
  if (!entry)
    return notFound(
      `declaration.${field}: there is no ${field} ${quoted(id)} to name. ${whatWouldWork(id, known)}`,
    );
  const clash = Object.keys(entry.declaration ?? {}).find(
    (key) => Object.hasOwn(given, key) && !sameJson(given[key], own(entry.declaration, key)),
  );
  return clash === undefined
    ? entry
    : invalidAt([...PATH, clash], `comes from the ${field}; leave one of the two out`);
}

/** Checks a declaration against its move, and that the character could go on to roll it. */
export function readDeclaration(
  reading: Reading,
  move: Move,
  attempt: Attempt,
  given: { attribute?: string; declaration?: Values },
): Declared | Refusal {
  const typed = given.declaration ?? {};
  const entry = recall(reading, move, attempt.character, typed);
  if (entry instanceof Refusal) return entry;
  const field = move.recall?.field ?? '';
  const values = parse(schemaOf(move.declaration), { ...without(typed, field), ...entry?.declaration }, PATH);
  if (values instanceof Refusal) return values;
  const attribute = attributeFor(move, given.attribute);
  if (attribute instanceof Refusal) return attribute;

  const declaration = entry ? { ...values, [field]: entry.id } : values;
  const recalled = entry && { id: entry.id, ruling: entry.ruling };
  const whole = { ...attempt, attribute, declaration, recalled, ruling: undefined };
  const refusal =
    obstacleTo(reading, move, whole) ??
    refuseStray(move.declaration, values, choicesIn(reading, move, whole), PATH);
  if (refusal) return refusal;
  const deed =
    move.deed === undefined ? `rolls ${move.name}` : fillText(move.deed, scopeOf(reading, move, whole));
  return { deed: shortened(deed, LONGEST_DEED), attribute, declaration, recalled };
}

/** Declarations to try: a new one, and then each that could be recalled. */
export function* exampleDeclarations(reading: Reading, move: Move, character: string): Iterable<Values> {
  const choicesOf = choicesIn(reading, move, { character });
  const wrapped = (declaration: Values): Values => ({
    ...(move.attributes.length > 1 && { attribute: move.attributes[0] }),
    ...(Object.keys(declaration).length > 0 && { declaration }),
  });
  const fresh = exampleValues(move.declaration, choicesOf);
  yield wrapped(fresh);
  for (const entry of recallable(reading, move, character)) {
    const rest = keepWhere(fresh, (_value, key) => own(entry.declaration, key) === undefined);
    yield wrapped({ ...rest, [move.recall?.field ?? '']: entry.id });
  }
}

function declarationSchema(reading: Reading, move: Move, character: string): z.ZodType {
  const choicesOf = choicesIn(reading, move, { character });
  const fresh = valuesSchema(move.declaration, choicesOf);
  const entries = recallable(reading, move, character);
  if (!move.recall || entries.length === 0) return fresh;
  const { field } = move.recall;
  const rest = keepWhere(move.declaration, (_field, key) =>
    entries.every((entry) => own(entry.declaration, key) === undefined),
  );
  const known = z.strictObject({
    [field]: choiceField(entries).meta({ title: titled(field) }),
    ...valuesShape(rest, choicesOf),
  });
  return z.union([fresh.meta({ title: `A new ${field}` }), known.meta({ title: `A known ${field}` })]);
}

export function declarationFields(
  reading: Reading,
  move: Move,
  character: string,
): Record<string, z.ZodType | undefined> {
  const attribute = choiceField(move.attributes.map((id) => ({ id, title: titled(id) })));
  const declaration = declarationSchema(reading, move, character);
  return {
    attribute: move.attributes.length > 1 ? attribute : undefined,
    declaration: declaration.safeParse({}).success ? declaration.optional() : declaration,
  };
}
