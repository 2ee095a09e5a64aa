import { z } from 'zod';
import type { CommandKind, Narrowing } from '../core/command.js';
import type { Moment } from '../core/game.js';
import { fieldsOf, type JsonSchema } from '../core/json-rule.js';
import { keepWhere, mapValues, own } from '../core/records.js';
import { remembered } from '../core/remembered.js';
import { knownSheets, sheetChoices } from '../core/sheet.js';
import type { Candidate } from './candidates.js';
import { characterRule, convert, definitionsFor, withoutUnused } from './json-schema.js';
import { namesInPlay } from './state/names-in-play.js';
import { unusedAt } from './state/unused.js';

/** `meta` is the client's own, and nothing for a form to ask. */
const wholeSchemaOf = remembered((kind: CommandKind) => convert(kind.schema.omit({ meta: true })));

const charactersAt = remembered((moment: Moment) => characterRule(sheetChoices(knownSheets(moment))));

const shownAt = remembered((moment: Moment): ((rule: JsonSchema) => JsonSchema) => {
  const unused = unusedAt(moment);
  return unused ? remembered((rule: JsonSchema) => withoutUnused(rule, unused)) : (rule) => rule;
});

/** The command's fields, narrowed to one action at this moment. Only the narrowed ones are converted anew. */
function narrowedSchema(moment: Moment, { kind, proposal }: Candidate, settled: JsonSchema): JsonSchema {
  const shown = shownAt(moment);
  const whole = shown(wholeSchemaOf(kind));
  // Only an action that knows which dice it may throw asks for them.
  const narrowing: Narrowing = { amountDice: undefined, ...proposal.narrow?.() };
  const shape = Object.entries(narrowing).flatMap(([key, field]) => (field ? [[key, field] as const] : []));
  const narrowed = shape.length > 0 ? convert(z.strictObject(Object.fromEntries(shape)), whole) : {};
  const sourceOf = (key: string): JsonSchema =>
    own(settled.properties, key) ? settled : Object.hasOwn(narrowing, key) ? narrowed : whole;
  const fields = Object.keys({ ...whole.properties, ...narrowing }).flatMap((key) => {
    const rule = own(sourceOf(key).properties, key);
    return rule ? [[key, rule] as const] : [];
  });
  const schema: JsonSchema = {
    type: 'object',
    properties: Object.fromEntries(fields),
    required: fields.map(([key]) => key).filter((key) => sourceOf(key).required?.includes(key)),
    additionalProperties: false,
  };
  return { ...schema, ...definitionsFor(schema, () => charactersAt(moment), shown) };
}

/** The fields of an action that are left for a person to fill in. */
export function formSchemaFor(moment: Moment, candidate: Candidate): JsonSchema {
  const { properties = {}, ...schema } = narrowedSchema(moment, candidate, {});
  const fixed = { type: true, revision: true, ...candidate.proposal.fixed };
  return { ...schema, properties: keepWhere(properties, (_rule, key) => !Object.hasOwn(fixed, key)) };
}

const only = (value: unknown): Record<string, unknown> => ({ const: value, default: value });

/** The whole command's schema, narrowed to one action at this moment. */
export function schemaFor(moment: Moment, candidate: Candidate): JsonSchema {
  const { kind, proposal } = candidate;
  const { fixed = {} } = proposal;
  const titles = new Map(fieldsOf(wholeSchemaOf(kind)).map(([key, { title }]) => [key, title]));
  const schema = narrowedSchema(moment, candidate, {
    properties: mapValues(fixed, (value, key) => ({ title: titles.get(key), ...only(value) })),
    required: Object.keys(fixed).filter((key) => key !== 'revision'),
  });
  return {
    ...schema,
    title: proposal.title,
    description: kind.summary,
    ...proposal.about?.(),
    ...((kind.by === 'gm' || schema.$defs) && { 'x-names': namesInPlay(moment) }),
  };
}
