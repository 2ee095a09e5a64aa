import { validate } from '@cfworker/json-schema';
import { openApiDocument } from '../../src/server/openapi-document.js';

const text = JSON.stringify(await openApiDocument());

/** As a client gets it: through JSON. */
export const document = JSON.parse(text);
export const { schemas } = document.components;

export function resolve(schema) {
  return schema.$ref ? schemas[schema.$ref.split('/').at(-1)] : schema;
}

/** The members of a union, each with its `type`. */
export function membersOf(union: string) {
  const mapping: Record<string, string> = schemas[union].discriminator.mapping;
  return Object.entries(mapping).map(([type, $ref]) => ({ type, $ref, schema: resolve({ $ref }) }));
}

const lookup = Object.fromEntries(
  Object.entries(schemas).map(([name, schema]) => [`#/components/schemas/${name}`, schema as object]),
);

/** What keeps a value from fitting a schema of the document. */
export function faultsOf(schema: object, value: unknown) {
  const { errors } = validate(JSON.parse(JSON.stringify(value)), schema, '2020-12', lookup);
  return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
}
