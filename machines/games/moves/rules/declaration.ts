import { z } from 'zod';
import { holds } from '../core/condition.js';
import { choiceField } from '../core/fields.js';
import type { Reading } from '../core/game.js';
import { invalidAt, parse } from '../core/parse.js';
import { keepWhere, without } from '../core/records.js';
import { fillText } from '../core/reference.js';
import { againstRules, Refusal } from '../core/refusal.js';
import { listed, shortened, titled } from '../core/words.js';
import type { MoveFlow } from './flow.js';
import { isRolled, type Move, schemaOf } from './pack/compile.js';
import { exampleValues, type Values, valuesSchema, valuesShape } from './pack/field.js';
import { recall, recallable, refuseSecondAttempt } from './recall.js';
import { obstacleTo } from './requirements.js';
import { type Attempt, choicesIn, scopeOf } from './scope.js';
import { refuseStray } from './values.js';

export type Declared = Pick<MoveFlow, 'deed' | 'attribute' | 'declaration' | 'recalled'>;

const PATH = ['declaration'];
const LONGEST_DEED = 300;

function attributeFor(move: Move, named: string | undefined): string | undefined | Refusal {
  const allowed = listed(move.attributes, 'or') || 'no attribute';
  if (named === undefined) {
    return move.attributes.length > 1
      ? invalidAt(['attribute'], `is missing; ${move.name} rolls with ${allowed}`)
      : move.attributes[0];
  }
  return move.attributes.includes(named)
    ? named
    : againstRules(`${move.name} rolls with ${allowed}, not ${named}.`);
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
  const declaration = entry ? { ...values, [field]: entry.id } : values;
  const swap = move.swaps.findLast(({ when }) =>
    holds(reading, when, scopeOf(reading, move, { ...attempt, declaration })),
  );
  const attribute = swap?.attribute ?? attributeFor(move, given.attribute);
  if (attribute instanceof Refusal) return attribute;

  const recalled = entry && { id: entry.id, ruling: entry.ruling };
  const whole = { ...attempt, attribute, declaration, recalled, ruling: undefined };
  const refusal =
    refuseSecondAttempt(reading, move, whole) ??
    obstacleTo(reading, move, whole) ??
    refuseStray(
      move.declaration,
      keepWhere(values, (_value, key) => !Object.hasOwn(entry?.declaration ?? {}, key)),
      choicesIn(reading, move, whole),
      PATH,
    );
  if (refusal) return refusal;
  const deed =
    move.deed === undefined
      ? `${isRolled(move) ? 'rolls' : 'uses'} ${move.name}`
      : fillText(move.deed, scopeOf(reading, move, whole));
  return { deed: shortened(deed, LONGEST_DEED), attribute, declaration, recalled };
}

/** Declarations to try: a new one, each that could be recalled, and then other new ones. */
export function* exampleDeclarations(reading: Reading, move: Move, character: string): Iterable<Values> {
  const choicesOf = choicesIn(reading, move, { character });
  const wrapped = (declaration: Values): Values => ({
    ...(move.attributes.length > 1 && { attribute: move.attributes[0] }),
    ...(Object.keys(declaration).length > 0 && { declaration }),
  });
  const fresh = exampleValues(move.declaration, choicesOf);
  yield wrapped(fresh);
  const entries = recallable(reading, move, character);
  for (const entry of entries) {
    const rest = keepWhere(fresh, (_value, key) => !Object.hasOwn(entry.declaration, key));
    yield wrapped({ ...rest, [move.recall?.field ?? '']: entry.id });
  }
  for (const [key, { from, many, type }] of Object.entries(move.declaration)) {
    for (const { id } of from === undefined ? [] : choicesOf(from))
      yield wrapped({ ...fresh, [key]: many ? [id] : id });
    const words = fresh[key];
    if (typeof words !== 'string' || (type !== 'text' && type !== 'name')) continue;
    // One more than there are entries, so that one is like none of them.
    for (let number = 2; number <= entries.length + 2; number++)
      yield wrapped({ ...fresh, [key]: `${words} ${number}` });
  }
}

function declarationSchema(reading: Reading, move: Move, character: string): z.ZodType {
  const choicesOf = choicesIn(reading, move, { character });
  const fresh = valuesSchema(move.declaration, choicesOf);
  const entries = recallable(reading, move, character);
  if (!move.recall || entries.length === 0) return fresh;
  const { field } = move.recall;
  const rest = keepWhere(move.declaration, (_field, key) =>
    entries.every((entry) => !Object.hasOwn(entry.declaration, key)),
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
