import type { SwaggerDocumentOptions } from '@nestjs/swagger';
import { z } from 'zod';
import type { JsonSchema } from '../../../machines/core/json-rule.js';
import { commandSchema } from '../../../machines/campaign/schemas.js';
import { entrySchema } from '../../../machines/campaign/state/sheets.js';
import { isRecord } from '../../../machines/core/records.js';
import { names, standIns, vocabularies } from './names.js';

type Side = keyof typeof names;

/** Turns a route's zod schema into JSON Schema, and hands over the components that it refers to. */
export const convertSchema: SwaggerDocumentOptions['standardSchemaConverter'] = (given, { schemaType }) => {
  const source = isRecord(given) && 'described' in given ? given.described : given;
  if (!(source instanceof z.ZodType)) return undefined;
  const { $schema, $defs, ...schema } = jsonOf(source, schemaType);
  // These are reached only through their stand-ins.
  const unreached =
    source === commandSchema ? jsonOf(z.union([...vocabularies, entrySchema]), 'input').$defs : {};
  const components = { ...$defs, ...unreached };
  if (schemaType === 'input') Object.values(components).forEach(tellDefaults);
  for (const [name, json] of Object.entries(components)) unrollListOfItself(name, json);
  return { schema, components };
};

function jsonOf(schema: z.ZodType, side: Side): JsonSchema {
  return z.toJSONSchema(schema, {
    io: side,
    metadata: names[side],
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const name = standIns[side].get(zodSchema);
      if (name !== undefined) referTo(name, jsonSchema);
      // zod drops the examples of a schema that transforms, but ours are as they are sent.
      const { id, examples } = names[side].get(zodSchema);
      if (id !== undefined && Array.isArray(examples)) jsonSchema.examples = examples;
      // A reply may gain fields in a later release.
      if (side === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.discriminator && jsonSchema.anyOf) {
        jsonSchema.oneOf = jsonSchema.anyOf;
        delete jsonSchema.anyOf;
      }
    },
  });
}

function referTo(name: string, json: JsonSchema): void {
  for (const key of Object.keys(json)) Reflect.deleteProperty(json, key);
  json.$ref = `#/components/schemas/${name}`;
}

/** A generated type cannot be a list of itself, so the items are spelt out, and a list in a list is left open. */
function unrollListOfItself(name: string, { anyOf = [] }: JsonSchema): void {
  const list = anyOf.find(({ items }) => isRecord(items) && items.$ref === `#/$defs/${name}`);
  if (list) list.items = { anyOf: anyOf.map((form) => (form === list ? { type: 'array' } : form)) };
}

/** openapi-typescript makes a component's field required if it has a `default`, so a request's is put in words. */
function tellDefaults(json: unknown): void {
  if (!isRecord(json)) return;
  if ('default' in json) {
    const told = `Default: \`${JSON.stringify(json.default)}\`.`;
    Object.assign(json, {
      description: typeof json.description === 'string' ? `${json.description} ${told}` : told,
    });
    Reflect.deleteProperty(json, 'default');
  }
  const fields = isRecord(json.properties) ? Object.values(json.properties) : [];
  [...fields, json.items, json.additionalProperties, json.anyOf, json.oneOf].flat().forEach(tellDefaults);
}
