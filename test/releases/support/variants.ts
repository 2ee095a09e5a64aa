/** The keywords of JSON Schema that the OpenAPI document uses. */
export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  [keyword: string]: unknown;
}

export interface Components {
  components: { schemas: Record<string, Schema> };
}

/** One shape that a value may have: no reference, union or intersection at its top. */
export interface Variant extends Schema {
  type?: string;
  /** The component that it is, if any. */
  component?: string;
}

export function componentOf($ref: string) {
  return $ref.split('/').at(-1)!;
}

export function resolved(document: Components, schema: Schema) {
  return schema.$ref ? document.components.schemas[componentOf(schema.$ref)]! : schema;
}

/** Flattens a schema, so that two compare alike however they are split into components. */
export function variantsOf(document: Components, schema: Schema): Variant[] {
  const { $ref, anyOf, oneOf, allOf, type, ...rest } = schema;
  const flat = (part: Schema) => variantsOf(document, part);
  if ($ref)
    return flat(resolved(document, schema)).map((one) => ({ component: componentOf($ref), ...one, ...rest }));
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap(flat);
  if (allOf)
    return allOf.map(flat).reduce((some, more) => some.flatMap((one) => more.map((two) => both(one, two))));
  return [type].flat().map((one) => ({ ...rest, type: one }));
}

function both(one: Variant, two: Variant): Variant {
  const { component, ...keywords } = { ...one, ...two };
  return {
    ...keywords,
    properties: { ...one.properties, ...two.properties },
    required: [...(one.required ?? []), ...(two.required ?? [])],
  };
}
