import { type Components, type Schema, variantsOf } from './variants.js';

/**
 * A value without the fields that a release had no name for. What it could have sent stays, so a
 * character, a list item or a secret that was not there before still shows as a difference.
 */
export function knownPart(document: Components, schema: Schema, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const shapes = variantsOf(document, schema);
  if (shapes.some(({ type }) => type === undefined)) return value;

  if (Array.isArray(value)) {
    const anyOf = shapes.filter(({ type }) => type === 'array').map(({ items }) => items ?? {});
    return value.map((item) => knownPart(document, { anyOf }, item));
  }
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const anyOf = shapes.flatMap((shape) => shape.properties?.[name] ?? (shape.additionalProperties || []));
    const schemas = anyOf.map((one) => (one === true ? {} : one));
    return schemas.length > 0 ? [[name, knownPart(document, { anyOf: schemas }, field)]] : [];
  });
  return Object.fromEntries(fields);
}
