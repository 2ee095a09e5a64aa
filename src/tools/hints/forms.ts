import { type JsonSchema, ruleOf } from '../../../machines/core/json-rule.js';
import type { Path } from '../../../machines/core/parse.js';
import { isList, isRecord, own } from '../../../machines/core/records.js';
import { packJsonSchema } from '../packs/pack-json-schema.js';

/** One of the shapes that a value may have. `definition` is the name of the innermost definition that it is part of. */
export interface Form {
  rule: JsonSchema;
  definition?: string;
}

function definitionOf(name: string): JsonSchema {
  const { definitions } = packJsonSchema();
  const rule = isRecord(definitions) && own(definitions, name);
  return isRecord(rule) ? rule : {};
}

/** A rule and all its alternatives, the outermost first. */
function formsOf(rule: JsonSchema, definition?: string): Form[] {
  const name = rule.$ref?.split('/').at(-1);
  const branches = [...(rule.allOf ?? []), ...(rule.anyOf ?? []), ...(rule.oneOf ?? [])];
  return [
    { rule, definition },
    ...(name === undefined ? [] : formsOf(definitionOf(name), name)),
    ...branches.flatMap((branch) => formsOf(branch, definition)),
  ];
}

/** The `type` that picks this form from among others, as an effect's does. */
export function typeOf({ rule }: Form): string | undefined {
  const type = ruleOf(own(rule.properties, 'type')).const;
  return typeof type === 'string' ? type : undefined;
}

/** The forms that a value's `type` picks, or all of them if it picks none. */
export function fitting(forms: readonly Form[], value: unknown): readonly Form[] {
  const picked = forms.filter((form) => isRecord(value) && value.type && typeOf(form) === value.type);
  return picked.length > 0 ? picked : forms;
}

export function formsUnder(forms: readonly Form[], step: PropertyKey): Form[] {
  const under = forms.flatMap(({ rule, definition }) => {
    const part =
      typeof step === 'number'
        ? rule.items
        : (own(rule.properties, String(step)) ?? rule.additionalProperties);
    return typeof part === 'object' ? formsOf(ruleOf(part), definition) : [];
  });
  // Many alternatives lead to the same definitions, which would multiply at each step.
  return [...new Map(under.map((form) => [form.rule, form])).values()];
}

export const partOf = (value: unknown, step: PropertyKey): unknown =>
  isList(value) ? value[Number(step)] : isRecord(value) ? own(value, String(step)) : undefined;

/** What the pack schema allows at a path of this pack. */
export function formsAt(pack: unknown, path: Path): readonly Form[] {
  let [forms, value] = [fitting(formsOf(packJsonSchema()), pack), pack];
  for (const step of path) {
    value = partOf(value, step);
    forms = fitting(formsUnder(forms, step), value);
  }
  return forms;
}
