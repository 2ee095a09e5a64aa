import type { Action } from 'tablelog/client';
import * as z from 'zod/mini';
import { TONES } from '../../ui/tone';

const maybe = z.optional;
const words = maybe(z.string());
const count = maybe(z.number());

const ruleSchema = z.object({
  type: maybe(z.union([z.string(), z.array(z.string())])),
  title: words,
  description: words,
  pattern: words,
  $ref: words,
  const: maybe(z.unknown()),
  default: maybe(z.unknown()),
  enum: maybe(z.array(z.unknown())),
  examples: maybe(z.array(z.unknown())),
  required: maybe(z.array(z.string())),
  minimum: count,
  maximum: count,
  maxLength: count,
  minItems: count,
  maxItems: count,
  'x-often': maybe(z.boolean()),
  'x-for-packs': maybe(z.boolean()),
  get items() {
    return maybe(ruleSchema);
  },
  get prefixItems() {
    return maybe(z.array(ruleSchema));
  },
  get oneOf() {
    return maybe(z.array(ruleSchema));
  },
  get anyOf() {
    return maybe(z.array(ruleSchema));
  },
  get properties() {
    return maybe(z.record(z.string(), ruleSchema));
  },
});

/** The part of JSON Schema that the server writes. */
export type Rule = z.infer<typeof ruleSchema>;

const bandSchema = z.object({
  id: z.string(),
  name: z.string(),
  range: z.string(),
  label: z.string(),
  tone: z.enum(TONES),
  text: z.string(),
});
export type Band = z.infer<typeof bandSchema>;

const extrasSchema = z.object({
  $defs: maybe(z.record(z.string(), ruleSchema)),
  'x-bands': maybe(z.array(bandSchema)),
  'x-tracks': maybe(z.record(z.string(), z.array(z.string()))),
  'x-names': maybe(z.record(z.string(), z.array(z.object({ id: z.string(), title: z.string() })))),
});

export type ActionSchema = Rule & z.infer<typeof extrasSchema>;

export function schemaOf({ schema }: Action): ActionSchema {
  return { ...ruleSchema.parse(schema), ...extrasSchema.parse(schema) };
}
