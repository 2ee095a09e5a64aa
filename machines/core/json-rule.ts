import type { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** JSON Schema also allows `true` or a tuple where a rule may stand. Neither says anything that a form could use. */
export function ruleOf(written: JsonSchema['items']): JsonSchema {
  return typeof written === 'object' && !Array.isArray(written) ? written : {};
}

export function fieldsOf({ properties = {} }: JsonSchema): [key: string, rule: JsonSchema][] {
  return Object.entries(properties).map(([key, rule]) => [key, ruleOf(rule)]);
}

/** The forms that a value may take, with unions within unions laid flat. */
export function branchesOf(rule: JsonSchema): JsonSchema[] {
  return rule.anyOf?.flatMap(branchesOf) ?? [rule];
}
