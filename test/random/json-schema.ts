import { Validator } from '@cfworker/json-schema';
import { generateSync } from 'json-schema-faker';
import type { Luck } from './luck.js';

/** Why a value does not fit a schema, as a client's own validator would judge it. */
export function misfitOf(schema: object, value: unknown): string | undefined {
  const { errors } = new Validator(schema, '2020-12').validate(value);
  return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).join('\n') || undefined;
}

/** A random value for a schema. The generator can miss, so check the value with `misfitOf`. */
export function sampleOf(
  schema: object,
  luck: Luck,
  optionalsProbability = luck.pick([0.1, 0.3, 0.7]),
): Record<string, unknown> {
  const reach = luck.percent(90) ? 4 : Infinity;
  const tamed = JSON.parse(JSON.stringify(schema), (_key, part) => tame(part, reach));
  return generateSync(tamed, { seed: luck.below(2 ** 31), optionalsProbability, maxDepth: 10 }) as Record<
    string,
    unknown
  >;
}

/** Samples spread evenly up to the limits would all be absurd, and no roll would land near a band's edge. */
function tame(part, reach: number) {
  if (part?.type === 'string') {
    return { ...part, maxLength: Math.min(part.maxLength ?? Infinity, (part.minLength ?? 0) + 16) };
  }
  if (part?.type === 'array') {
    return { ...part, maxItems: Math.min(part.maxItems ?? Infinity, (part.minItems ?? 0) + 3) };
  }
  // A die's faces are worth trying whole.
  if (part?.type === 'integer' && !(part.maximum - part.minimum <= 20)) {
    const { minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = part;
    const middle = Math.min(Math.max(0, minimum), maximum);
    return {
      ...part,
      minimum: Math.max(minimum, middle - reach),
      maximum: Math.min(maximum, middle + reach),
    };
  }
  return part;
}
