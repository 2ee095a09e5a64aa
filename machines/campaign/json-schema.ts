import { z } from 'zod';
import { aimedEffectSchema, costSchema, type EffectKind, effectSchema } from '../core/effect.js';
import { type Choice, choiceField, idField, listOf, OFTEN } from '../core/fields.js';
import { branchesOf, fieldsOf, type JsonSchema, ruleOf } from '../core/json-rule.js';
import { isList, isRecord, own } from '../core/records.js';
import { remembered } from '../core/remembered.js';
import { titled } from '../core/words.js';
import { parts } from './parts.js';
import type { Unused } from './state/unused.js';

const recipient = z.string();

/** Commands cannot name the vocabulary, which only the campaign knows whole. They hold these stand-ins. */
const DEFINITIONS = new Map<unknown, string>([
  [effectSchema, 'Effect'],
  [aimedEffectSchema, 'AimedEffect'],
  [costSchema, 'Cost'],
  [recipient, 'Character'],
]);

/** One effect as the vocabulary of that name takes it. */
export function effectForm(kind: EffectKind, name: string): z.ZodObject {
  const to = z.union([recipient, listOf(recipient)]).meta({ title: 'On whom' });
  const shape = {
    type: z.literal(kind.type),
    ...(kind.on === 'character' && name !== 'Cost' && { to: name === 'AimedEffect' ? to : to.optional() }),
  };
  return z.strictObject({ ...shape, ...kind.fields.shape }).meta({
    title: kind.type,
    description: kind.summary,
    ...(kind.often && OFTEN),
    ...(kind.forPacks && { 'x-for-packs': true }),
  });
}

/** Gives every field a title: its own, that of the field which it narrows, or its key in words. */
function withTitles(rule: JsonSchema, wider: JsonSchema): JsonSchema {
  const [like = {}] = branchesOf(wider);
  const fields = fieldsOf(rule).map(([key, field]) => {
    const original = ruleOf(own(like.properties, key));
    const words = { title: original.title ?? titled(key), ...(original['x-often'] === true && OFTEN) };
    return [key, { ...words, ...withTitles(field, original) }] as const;
  });
  const { items, anyOf, additionalProperties: entries } = rule;
  return {
    ...rule,
    ...(rule.properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: withTitles(ruleOf(items), ruleOf(like.items)) }),
    ...(anyOf && { anyOf: anyOf.map((branch) => withTitles(branch, wider)) }),
    ...(isRecord(entries) && { additionalProperties: withTitles(entries, {}) }),
  };
}

/** `wider` is the schema that this one narrows. */
export function convert(schema: z.ZodType, wider: JsonSchema = {}): JsonSchema {
  const { $schema, $defs, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const name = DEFINITIONS.get(zodSchema);
      if (name === undefined) return;
      for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
      jsonSchema.$ref = `#/$defs/${name}`;
    },
  });
  return withTitles(json, wider);
}

const vocabularies = new Map<string, JsonSchema>();

function vocabulary(name: string): JsonSchema {
  const json =
    vocabularies.get(name) ?? convert(z.union(parts.effects.map((kind) => effectForm(kind, name))));
  vocabularies.set(name, json);
  return json;
}

const definitionsIn: (rule: object) => string[] = remembered((rule: object) =>
  Object.entries(rule).flatMap(([key, part]: [string, unknown]) => {
    if (key === '$ref' && typeof part === 'string') return part.slice(part.lastIndexOf('/') + 1);
    return isRecord(part) || isList(part) ? definitionsIn(part) : [];
  }),
);

/** One of the rules' own schemas, without the fields and effects that a campaign has no use for, at any depth. */
export function withoutUnused(rule: JsonSchema, unused: Unused): JsonSchema {
  const { properties, items, anyOf } = rule;
  const isIdle = (name: unknown): boolean => unused.fields.some((field) => field === name);
  const fields = fieldsOf(rule)
    .filter(
      ([key, field]) =>
        rule.required?.includes(key) === true || !(isIdle(key) || isIdle(field['x-shown-with'])),
    )
    .map(([key, field]) => [key, withoutUnused(field, unused)] as const);
  const isUsed = (branch: JsonSchema): boolean =>
    unused.types.every((type) => type !== ruleOf(own(branch.properties, 'type')).const);
  return {
    ...rule,
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: withoutUnused(ruleOf(items), unused) }),
    ...(anyOf && { anyOf: anyOf.filter(isUsed).map((branch) => withoutUnused(branch, unused)) }),
  };
}

export function characterRule(characters: readonly Choice[]): JsonSchema {
  return convert(characters.length > 0 ? choiceField(characters) : idField);
}

/** Every game's effects, spelt out for a schema that takes them, and the characters that they can be aimed at. */
export function definitionsFor(
  schema: JsonSchema,
  character: () => JsonSchema,
  shown = (rule: JsonSchema): JsonSchema => rule,
): Pick<JsonSchema, '$defs'> {
  const used = definitionsIn(schema);
  if (used.length === 0) return {};
  return {
    $defs: {
      ...Object.fromEntries(used.map((name) => [name, shown(vocabulary(name))])),
      Character: character(),
    },
  };
}
