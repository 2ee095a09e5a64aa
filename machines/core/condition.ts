import { z } from 'zod';
import { readArguments, refuseFaulty, type Taker } from './arguments.js';
import { evaluate, faultIn } from './expression-value.js';
import { isSet } from './expression-operations.js';
import { type Choice, idField, listOf, objectOf, type Parsed } from './fields.js';
import type { Reading } from './game.js';
import { invalidAt, type Path } from './parse.js';
import { own } from './records.js';
import { fill, type Scope } from './reference.js';
import { firstRefusal, Refusal, type Verdict } from './refusal.js';
import type { Sheet } from './sheet.js';
import { quoted, whatWouldWork } from './words.js';

/** A test written as code, which any pack can name. */
export interface ConditionKind<Args = unknown> extends Taker<Args> {
  type: string;
  summary: string;
  /** It tests only what the table sees of a veiled character. */
  outward?: true;
  /** What is missing, or nothing if the condition holds. */
  unmet(sheet: Sheet, args: Args, reading: Reading): string | undefined;
}

export function defineCondition<S extends z.ZodRawShape>(
  definition: Omit<ConditionKind<Parsed<S>>, 'fields'> & { fields: S },
): ConditionKind<Parsed<S>> {
  return { ...definition, fields: objectOf(definition.fields) };
}

export interface ListEntry extends Choice {
  /** For something done before: how it was declared and ruled on then. */
  declaration?: Record<string, unknown>;
  ruling?: Record<string, unknown>;
  /** The title of an action that takes it up again, such as "Cast Pin the gate shut". */
  again?: string;
}

/** Things on a sheet that a pack's field can pick from. */
export interface ListKind {
  type: string;
  summary: string;
  /** The group of the actions that take its entries up again. */
  group?: string;
  /** `declaration` is that of the move that asks, once there is one. */
  entries(sheet: Sheet, reading: Reading, declaration?: Record<string, unknown>): ListEntry[];
}

/** An expression that must be true or set, a named test, all of a list, any of a list, or the opposite of one. */
export type Condition =
  | string
  | Condition[]
  | { any: Condition[] }
  | { not: Condition }
  | { type: string; [argument: string]: unknown };

export const conditionSchema: z.ZodType<Condition> = z
  .lazy(() =>
    z.union([
      z.string(),
      listOf(conditionSchema),
      z.looseObject({ type: idField }),
      z.strictObject({ any: listOf(conditionSchema) }),
      z.strictObject({ not: conditionSchema }),
    ]),
  )
  .meta({ id: 'Condition' });

export const provisos = { when: conditionSchema.optional(), unless: conditionSchema.optional() };
export type Provisos = Parsed<typeof provisos>;

const UNMET = 'A condition is not met.';

function unmetByName(
  reading: Reading,
  written: { type: string; of?: unknown },
  scope: Scope,
): string | undefined {
  const { type, of = '$actor', ...rest } = written;
  const kind = reading.rules.conditions.get(type);
  const subject = fill(reading, of, scope);
  const sheet = typeof subject === 'string' ? own(reading.state.characters, subject) : undefined;
  if (!kind || !sheet) return UNMET;
  const args = readArguments(reading, kind, rest, scope, { path: [type] });
  if (args instanceof Refusal) return args.detail;
  const why = kind.unmet(sheet, args, reading);
  // The reason may hold its numbers.
  return why !== undefined && sheet.veiled && sheet.id !== scope.actor ? UNMET : why;
}

/** Why a condition does not hold, or nothing if it does. */
export function unmet(reading: Reading, condition: Condition, scope: Scope): string | undefined {
  if (typeof condition === 'string') return isSet(evaluate(reading, condition, scope)) ? undefined : UNMET;
  if (Array.isArray(condition)) return condition.map((part) => unmet(reading, part, scope)).find(Boolean);
  if ('type' in condition) return unmetByName(reading, condition, scope);
  if ('not' in condition) return holds(reading, condition.not, scope) ? UNMET : undefined;
  const reasons = condition.any.map((part) => unmet(reading, part, scope));
  return reasons.includes(undefined) ? undefined : (reasons[0] ?? UNMET);
}

/** Checks that a condition names only tests and references that exist, and has somebody to be about. */
export function checkCondition(reading: Reading, condition: Condition, scope: Scope, path: Path): Verdict {
  const { rules } = reading;
  const each = (parts: Condition[], at: Path): Verdict =>
    firstRefusal(parts, (part, index) => checkCondition(reading, part, scope, [...at, index]));
  if (typeof condition === 'string') {
    const fault = faultIn(reading, condition, scope, 'condition');
    return fault === undefined ? undefined : invalidAt(path, fault);
  }
  if (Array.isArray(condition)) return each(condition, path);
  if (!('type' in condition)) {
    return 'not' in condition
      ? checkCondition(reading, condition.not, scope, [...path, 'not'])
      : each(condition.any, [...path, 'any']);
  }
  const { type, of = '$actor', ...rest } = condition;
  const kind = rules.conditions.get(type);
  if (!kind)
    return invalidAt(
      [...path, 'type'],
      `${quoted(type)} is not a condition. ${whatWouldWork(type, [...rules.conditions.keys()])}`,
    );
  if (fill(reading, of, scope) === '$actor')
    return invalidAt([...path, 'of'], 'is missing; name a character');
  const args =
    refuseFaulty(reading, kind.fields, rest, scope, path) ??
    readArguments(reading, kind, rest, scope, { path });
  return args instanceof Refusal ? args : undefined;
}

export function holds(reading: Reading, condition: Condition, scope: Scope): boolean {
  return unmet(reading, condition, scope) === undefined;
}

export function applies(reading: Reading, { when, unless }: Provisos, scope: Scope): boolean {
  if (when !== undefined && !holds(reading, when, scope)) return false;
  return unless === undefined || !holds(reading, unless, scope);
}

/** A bare reference takes 0 and false for unset, and sometimes they are answers. */
export const given = defineCondition({
  type: 'given',
  summary: 'The value is there, even if it is 0 or false.',
  fields: { value: z.unknown().optional() },
  unmet: (_sheet, { value }) => (value === undefined ? UNMET : undefined),
});
