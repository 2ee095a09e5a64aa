import { isDeepStrictEqual } from 'node:util';
import { componentOf, type Components, resolved, type Schema, type Variant, variantsOf } from './variants.js';

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const OTHER_DEMANDS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'const', 'not'];

/** Finds what a program written for the released schemas could no longer send, or no longer count on. */
export class SchemaLosses {
  /** Each pair is compared once, which also ends the recursion of a schema that holds itself. */
  private readonly compared = new Map<Schema, Map<Schema, string[]>>();

  constructor(
    private readonly released: Components,
    private readonly today: Components,
    private readonly way: 'request' | 'reply',
  ) {}

  between(before: Schema, after: Schema, at: string): string[] {
    // An action's example is sent back as it came, so a command's fields may become optional there too.
    if (this.way === 'reply' && [before, after].every(({ $ref }) => $ref?.endsWith('/Command'))) return [];
    const [old, heir] = [resolved(this.released, before), resolved(this.today, after)];
    const known = this.compared.get(old) ?? new Map<Schema, string[]>();
    this.compared.set(old, known);
    if (!known.has(heir)) {
      known.set(heir, []);
      known.set(heir, this.ofUnion(before, after, before.$ref ? componentOf(before.$ref) : at));
    }
    return known.get(heir)!;
  }

  private ofUnion(before: Schema, after: Schema, at: string): string[] {
    const olds = variantsOf(this.released, before);
    const news = variantsOf(this.today, after);
    const lost = olds.flatMap((old) => {
      const heirs = news.filter((one) => this.keepsType(old, one) && keepsTag(old, one));
      const [fewest] = heirs
        .map((heir) => this.ofShape(old, heir, old.component ?? at))
        .sort((a, b) => a.length - b.length);
      return fewest ?? [`${at}: ${tagOf(old) ?? old.type ?? 'any value'} is gone`];
    });
    // A reader passes over a new member of a union, but not over a null where it was promised text.
    const strange = news.filter((one) => this.way === 'reply' && !olds.some((old) => holds(old, one)));
    return [...lost, ...strange.map(({ type }) => `${at}: may now be ${type ?? 'anything'}`)];
  }

  private keepsType(old: Variant, heir: Variant) {
    return this.way === 'request' ? holds(heir, old) : holds(old, heir);
  }

  private ofShape(old: Variant, heir: Variant, at: string): string[] {
    if (heir.type === undefined || old.type === undefined) return [];
    const fields = Object.entries(old.properties ?? {}).flatMap(([name, field]) => {
      const kept = heir.properties?.[name];
      return kept ? this.between(field, kept, `${at}.${name}`) : [`${at}.${name}: is gone`];
    });
    const contents = (['items', 'additionalProperties', 'propertyNames'] as const).flatMap((keyword) => {
      const [before, after] = [old[keyword], heir[keyword]];
      if (before === false || after === false || (!before && !after)) return [];
      return this.between(schemaOf(before), schemaOf(after), `${at}[]`);
    });
    const values = missing(old.enum, heir.enum ?? old.enum).map(
      (value) => `${at}: the value ${value} is gone`,
    );
    const terms =
      this.way === 'request'
        ? newDemands(old, heir, at)
        : missing(old.required, heir.required).map((name) => `${at}.${name}: is no longer promised`);
    return [...fields, ...contents, ...values, ...terms];
  }
}

function newDemands(old: Variant, heir: Variant, at: string) {
  const bound = (schema: Variant, keyword: string, none: number) => Number(schema[keyword] ?? none);
  const stricter = [
    ...UPPER_BOUNDS.filter((keyword) => bound(heir, keyword, Infinity) < bound(old, keyword, Infinity)),
    ...LOWER_BOUNDS.filter((keyword) => bound(heir, keyword, -Infinity) > bound(old, keyword, -Infinity)),
    ...OTHER_DEMANDS.filter((keyword) => keyword in heir && !isDeepStrictEqual(old[keyword], heir[keyword])),
    ...(heir.enum && !old.enum ? ['enum'] : []),
    ...(heir.additionalProperties === false && old.additionalProperties !== false
      ? ['additionalProperties']
      : []),
  ];
  const defaultMoved = 'default' in old && !isDeepStrictEqual(old.default, heir.default);
  return [
    ...missing(heir.required, old.required).map((name) => `${at}.${name}: is now required`),
    ...stricter.map((keyword) => `${at}: has a stricter ${keyword}`),
    ...(defaultMoved ? [`${at}: has another default`] : []),
  ];
}

/** Whether every value of the second's JSON type is of the first's. */
function holds(wide: Variant, narrow: Variant) {
  return !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
}

/** What tells a command, an event or an effect from the others of its union. */
function tagOf({ properties }: Variant) {
  const values = properties?.type?.enum;
  return values?.length === 1 ? String(values[0]) : undefined;
}

function keepsTag(old: Variant, heir: Variant) {
  const [tag, values] = [tagOf(old), heir.properties?.type?.enum];
  return tag === undefined || !values || values.includes(tag);
}

function schemaOf(schema: Schema | true | undefined): Schema {
  return typeof schema === 'object' ? schema : {};
}

function missing<T>(wanted: T[] = [], found: T[] = []) {
  return wanted.filter((one) => !found.includes(one));
}
