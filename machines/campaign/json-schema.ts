import { z } from 'zod';
import { type EffectKind, effectSchema } from '../core/effect.js';
import { idField, listOf } from '../core/fields.js';
import { parts } from './parts.js';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

function effectForm(kind: EffectKind): z.ZodType {
  const to = kind.on === 'character' && { to: z.union([idField, listOf(idField)]).optional() };
  return z
    .strictObject({ type: z.literal(kind.type), ...to, ...kind.fields.shape })
    .meta({ title: kind.type, description: kind.summary });
}

/** Every effect of every game, each with its own fields. */
export const vocabularySchema = z.union(parts.effects.map(effectForm));

function convert(schema: z.ZodType, override?: (zod: unknown, json: JsonSchema) => void): JsonSchema {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => override?.(zodSchema, jsonSchema),
  });
  return json;
}

let vocabulary: JsonSchema | undefined;

/** A command cannot name the vocabulary, which only the campaign knows whole, so it is filled in here. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $defs, ...json } = convert(schema, (zod, part) => {
    if (zod !== effectSchema) return;
    for (const key of Object.keys(part)) Reflect.deleteProperty(part, key);
    part.$ref = '#/$defs/Effect';
  });
  if (!$defs) return json;
  vocabulary ??= convert(vocabularySchema);
  return { ...json, $defs: { ...$defs, Effect: vocabulary } };
}
