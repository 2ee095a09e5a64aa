import { z } from 'zod';
import type { JsonSchema } from '../../../machines/core/json-rule.js';
import { effectSchema } from '../../../machines/core/effect.js';
import { mapValues } from '../../../machines/core/records.js';
import { REFERENCE } from '../../../machines/core/reference.js';
import { packSchema } from '../../../machines/games/moves/pack/format.js';
import { builtInRules } from '../../log/built-in-rules.js';

type Part = JsonSchema | boolean;

const defined = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });
const described = (description: string, name: string): JsonSchema => ({
  description,
  allOf: [defined(name)],
});

/** Draft 7 is the newest that every editor reads. */
function convert(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (zodSchema !== effectSchema) return;
      for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
      Object.assign(jsonSchema, defined('Effect'));
    },
  });
}

/** What an effect or a condition is given may be a reference, at any depth. */
function orReference(part: Part): Part {
  if (typeof part === 'boolean') return part;
  const { description, items, properties, ...rest } = part;
  const written = {
    ...rest,
    ...(items !== undefined && { items: Array.isArray(items) ? items : orReference(items) }),
    ...(properties && { properties: mapValues(properties, orReference) }),
  };
  return {
    ...(description !== undefined && { description }),
    anyOf: [written, defined(rest.type === 'integer' ? 'Expression' : 'Reference')],
  };
}

function formOf(
  kind: { type: string; summary: string; fields: z.ZodType },
  more: Record<string, Part>,
): JsonSchema {
  const { properties = {}, required = [] } = convert(kind.fields);
  const { type, summary: description } = kind;
  return {
    title: type,
    description,
    type: 'object',
    properties: { type: { const: type, description }, ...mapValues(properties, orReference), ...more },
    required: ['type', ...required],
    additionalProperties: false,
  };
}

const character = { type: 'string', examples: ['$actor', '$target'] } satisfies JsonSchema;

function effects(): JsonSchema {
  const provisos = {
    when: described('It happens only if this holds.', 'Condition'),
    unless: described('It happens only if this does not hold.', 'Condition'),
  };
  const to = defined('Recipients');
  const kinds = [...builtInRules().effects.values()];
  return {
    anyOf: kinds.map((kind) => formOf(kind, { ...(kind.on === 'character' && { to }), ...provisos })),
  };
}

function conditions(): JsonSchema {
  const list = { type: 'array', items: defined('Condition') } satisfies JsonSchema;
  const only = (key: string, part: JsonSchema): JsonSchema => ({
    type: 'object',
    properties: { [key]: part },
    required: [key],
    additionalProperties: false,
  });
  const of = { ...character, description: 'Whom it is about; by default the actor.' };
  return {
    anyOf: [
      defined('Expression'),
      { ...list, description: 'All of these hold.' },
      only('any', { ...list, description: 'At least one of these holds.' }),
      only('not', described('This does not hold.', 'Condition')),
      ...[...builtInRules().conditions.values()].map((kind) => formOf(kind, { of })),
    ],
  };
}

function build(): JsonSchema {
  const { definitions, ...pack } = convert(packSchema);
  const { $schema, definitions: shared, ...sheet } = convert(builtInRules().sheetEntry);
  return {
    ...pack,
    title: 'Tablelog pack',
    definitions: {
      ...(typeof definitions === 'object' && definitions),
      SheetEntry: sheet,
      Effect: effects(),
      Condition: conditions(),
      Recipients: {
        description: 'Whom it lands on; by default the actor.',
        anyOf: [character, { type: 'array', items: character }],
      },
      Expression: {
        description: 'A number or a condition, worked out in play.',
        type: 'string',
        pattern: String.raw`[$\d]|[dD][%fF]|true|false`,
        examples: ['2d6 + 1', '$sheet.resources.level * 2', '$target.wounds >= 3'],
      },
      Reference: {
        description: 'Stands for what it names.',
        type: 'string',
        pattern: REFERENCE.source,
        examples: ['$actor', '$target', '$bond', '$declaration', '$ruling', '$roll.total', '$option'],
      },
    },
  };
}

let built: JsonSchema | undefined;

/** The pack format for editors, with every effect and condition spelt out. */
export function packJsonSchema(): JsonSchema {
  return (built ??= build());
}
