import { resolve } from '../support/openapi.js';

/** Where a component that a field refers to is described. Any other is spelt out in place. */
const LINKS = {
  Effect: '[effect](effects.md)',
  AimedEffect: '[effect](effects.md) with `to`',
  Cost: '[effect](effects.md) without `to`',
  StoredEffect: '[effect](effects.md)',
  Condition: '[condition](../designing/packs.md#conditions)',
  StoredCondition: '[condition](../designing/packs.md#conditions)',
  Sheet: '[sheet](../front-ends/commands.md)',
};

/** Deeper shapes, such as the whole state that a rewind carries, are left to `/openapi.json`. */
const DEPTH = 2;

const linkOf = (schema) => LINKS[schema.$ref?.split('/').at(-1)];
const formsOf = (schema) => schema.anyOf ?? schema.oneOf;

function typeOf(given): string {
  if (linkOf(given)) return linkOf(given);
  const schema = resolve(given);
  if (schema.enum) return schema.enum.map((value) => `\`${JSON.stringify(value)}\``).join(', ');
  if (formsOf(schema)) return [...new Set(formsOf(schema).map(typeOf))].join(' or ');
  if (schema.items) return `list of ${innerTypeOf(schema.items)}`;
  if (schema.propertyNames && schema.additionalProperties)
    return `map of ${innerTypeOf(schema.additionalProperties)}`;
  if (schema.pattern?.includes('(-[a-z0-9]+)*')) return 'id';
  return [schema.type ?? 'any'].flat().join(' or ');
}

function innerTypeOf(schema) {
  const type = typeOf(schema);
  return / or |, /.test(type) ? `(${type})` : type;
}

function rowsWithin(given, path: string, depth: number): string[] {
  if (linkOf(given) || depth === 0) return [];
  const schema = resolve(given);
  if (formsOf(schema)) return formsOf(schema).flatMap((form) => rowsWithin(form, path, depth));
  if (schema.items) return rowsWithin(schema.items, `${path}[]`, depth);
  return Object.entries(schema.properties ?? {}).flatMap(
    ([key, field]: [string, { description?: string }]) => {
      const name = path ? `${path}.${key}` : key;
      const cells = [
        `\`${name}${schema.required?.includes(key) ? '' : '?'}\``,
        typeOf(field),
        field.description,
      ];
      const row = `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |`;
      return [row, ...rowsWithin(field, name, depth - 1)];
    },
  );
}

/** An object's fields as a Markdown table, but for those that the page has told of already. */
export function tableOf(schema, except: string[] = []) {
  const properties = Object.entries(schema.properties ?? {}).filter(([key]) => !except.includes(key));
  const rows = new Set(rowsWithin({ ...schema, properties: Object.fromEntries(properties) }, '', DEPTH));
  if (rows.size === 0) return 'It has no fields of its own.';
  return ['| Field | Type | Notes |', '| --- | --- | --- |', ...rows].join('\n');
}
