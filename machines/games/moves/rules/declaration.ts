import { z } from 'zod';
import { hasRoundsKept } from '../../../common/hosting.js';
import type { Narrowing } from '../../../core/command.js';
import { holds } from '../../../core/condition.js';
import { choiceField } from '../../../core/fields.js';
import type { Reading } from '../../../core/game.js';
import { invalidAt, parse } from '../../../core/parse.js';
import { keepWhere, own, without } from '../../../core/records.js';
import { fillText } from '../../../core/reference.js';
import { againstRules, Refusal } from '../../../core/refusal.js';
import { listed, shortened, titled } from '../../../core/words.js';
import { isRolled, type Move, schemaOf } from '../pack/compile.js';
import { type Values, valuesSchema, valuesShape } from '../pack/field.js';
import { ownAttackFields } from './defending.js';
import type { MoveFlow } from './flow.js';
import { recall, recallable, refuseSecondAttempt } from './recall.js';
import { obstacleTo } from './requirements.js';
import { type Attempt, surroundingsOf, scopeOf } from './scope.js';
import { refuseStray } from './values.js';

export type Declared = Pick<MoveFlow, 'deed' | 'attribute' | 'declaration' | 'recalled'>;

const PATH = ['declaration'];
const LONGEST_DEED = 300;

export function attributeFor(move: Move, named: string | undefined): string | undefined | Refusal {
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

export type Given = Pick<Partial<MoveFlow>, 'attribute' | 'declaration'>;

/** Checks a declaration against its move, and that the character could go on to roll it. */
export function readDeclaration(
  reading: Reading,
  move: Move,
  attempt: Attempt,
  given: Given,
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
      surroundingsOf(reading, move, whole),
      PATH,
    );
  if (refusal) return refusal;
  const deed =
    move.deed === undefined
      ? `${isRolled(move) ? 'rolls' : 'uses'} ${move.name}`
      : fillText(reading, move.deed, scopeOf(reading, move, whole));
  return { deed: shortened(deed, LONGEST_DEED), attribute, declaration, recalled };
}

const unaskedOf = (reading: Reading, move: Move, character: string): string[] =>
  hasRoundsKept(reading, character) ? ownAttackFields(move) : [];

function declarationSchema(reading: Reading, move: Move, character: string, only?: string): z.ZodType {
  const around = surroundingsOf(reading, move, { character });
  const unasked = unaskedOf(reading, move, character);
  const fresh = valuesSchema(
    keepWhere(move.declaration, (_field, key) => !unasked.includes(key)),
    around,
  );
  const entries = recallable(reading, move, character).filter(({ id }) => only === undefined || id === only);
  if (!move.recall || entries.length === 0) return fresh;
  const { field } = move.recall;
  const rest = keepWhere(move.declaration, (_field, key) =>
    entries.every((entry) => !Object.hasOwn(entry.declaration, key)),
  );
  const known = z.strictObject({
    [field]: choiceField(entries).meta({ title: titled(field) }),
    ...valuesShape(rest, around),
  });
  if (only !== undefined) return known;
  return z.union([fresh.meta({ title: `A new ${field}` }), known.meta({ title: `A known ${field}` })]);
}

/** With `only`, the fields for taking that one entry up again. */
export function declarationFields(reading: Reading, move: Move, character: string, only?: string): Narrowing {
  const attribute = choiceField(move.attributes.map((id) => ({ id, title: titled(id) })));
  const declaration = declarationSchema(reading, move, character, only);
  return {
    attribute: move.attributes.length > 1 ? attribute : undefined,
    declaration: declaration.safeParse({}).success ? declaration.optional() : declaration,
  };
}

/** A declaration as a form would send it again. What it recalled is named, and not spelt out. */
export function asDeclared(reading: Reading, move: Move, character: string, declaration: Values): Values {
  const id = own(declaration, move.recall?.field ?? '');
  const entry = recallable(reading, move, character).find((other) => other.id === id);
  const left = [...Object.keys(entry?.declaration ?? {}), ...unaskedOf(reading, move, character)];
  return keepWhere(declaration, (_value, key) => !left.includes(key));
}
