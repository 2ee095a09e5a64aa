import { z } from 'zod';
import { aimedEffectSchema, costSchema, type EffectKind, effectSchema } from '../core/effect.js';
import { type Choice, choiceField, idField, listOf } from '../core/fields.js';
import { parts } from './parts.js';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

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
  const to = z.union([recipient, listOf(recipient)]);
  const shape = {
    type: z.literal(kind.type),
    ...(kind.on === 'character' && name !== 'Cost' && { to: name === 'AimedEffect' ? to : to.optional() }),
  };
  return z
    .strictObject({ ...shape, ...kind.fields.shape })
    .meta({ title: kind.type, description: kind.summary });
}

function convert(schema: z.ZodType, used = new Set<string>()): JsonSchema {
  const { $schema, $defs, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const name = DEFINITIONS.get(zodSchema);
      if (name === undefined) return;
      for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
      jsonSchema.$ref = `#/$defs/${name}`;
      used.add(name);
    },
  });
  return json;
}

const vocabularies = new Map<string, JsonSchema>();

function vocabulary(name: string): JsonSchema {
  const json =
    vocabularies.get(name) ?? convert(z.union(parts.effects.map((kind) => effectForm(kind, name))));
  vocabularies.set(name, json);
  return json;
}

/** A command's schema, with every game's effects spelt out, and the characters that they can be aimed at. */
export function jsonSchemaOf(schema: z.ZodType, characters: readonly Choice[] = []): JsonSchema {
  const used = new Set<string>();
  const json = convert(schema, used);
  if (used.size === 0) return json;
  const Character = convert(characters.length > 0 ? choiceField(characters) : idField);
  return {
    ...json,
    $defs: { ...Object.fromEntries([...used].map((name) => [name, vocabulary(name)])), Character },
  };
}
