import { branchesOf, fieldsOf, type JsonSchema, ruleOf } from '../../core/json-rule.js';
import { isList, isRecord, keepWhere } from '../../core/records.js';
import { titled } from '../../core/words.js';
import { constant, isTouched, type Part, type Place, valueIn, within } from './part.js';
import { areOptions, effectsPart, optionsPart, usualEffects } from './picks.js';
import { singlePart } from './single.js';

function fits({ type, properties, required = [] }: JsonSchema, example: unknown): boolean {
  if (isList(example)) return type === 'array';
  if (!isRecord(example)) return type === (typeof example === 'number' ? 'integer' : typeof example);
  return (
    !!properties &&
    Object.keys(example).every((key) => Object.hasOwn(properties, key)) &&
    required.every((key) => Object.hasOwn(example, key))
  );
}

/** Of a union, the branch that fits the example. Failing that, a text can say the most. */
function branchFor(rule: JsonSchema, example: unknown): JsonSchema {
  const branches = branchesOf(rule).filter(({ type }) => type !== 'null');
  const branch =
    branches.find((one) => fits(one, example)) ??
    branches.find(({ type }) => type === 'string') ??
    branches[0];
  return { default: rule.default, ...branch };
}

/** Several parts as one. If it is optional and nothing in it is given, nothing in it is missed. */
function joined(place: Place, parts: readonly Part[], join: (values: unknown[]) => unknown): Part {
  const needs = parts.flatMap((part) => part.needs);
  return {
    needs,
    fill: (answers) =>
      place.required || place.suggested !== undefined || isTouched(answers, needs)
        ? join(parts.map((part) => part.fill(answers)))
        : undefined,
  };
}

/** A record has no fields of its own, so it is asked for by the keys that it has now. */
function keysNow(rule: JsonSchema, present: unknown): [string, JsonSchema][] {
  const entry = { ...ruleOf(rule.additionalProperties), 'x-often': true };
  return Object.keys(isRecord(present) ? present : {}).map((key) => [key, entry]);
}

function objectPart(rule: JsonSchema, place: Place): Part {
  if (!rule.properties && place.suggested !== undefined && !place.present) return constant(place.suggested);
  const fields = rule.properties ? fieldsOf(rule) : keysNow(rule, place.present);
  // What a command holds directly is only a wrapper. A group or a row within that says whose fields these are.
  const whose = place.path.includes('.') ? `${place.title}: ` : '';
  const parts = fields.map(([key, field]) =>
    partOf(field, within(place, key, whose + (field.title ?? titled(key)), !!rule.required?.includes(key))),
  );
  return joined(place, parts, (values) =>
    keepWhere(
      Object.fromEntries(fields.map(([key], index) => [key, values[index]])),
      (value) => value !== undefined,
    ),
  );
}

/** In an action that does several things at once, a row's first choice says whom or what it is about. */
function rowPart(item: JsonSchema, place: Place): Part {
  const [key, { oneOf = [] } = {}] =
    (place.form.several ? fieldsOf(item) : []).find(
      ([other, field]) => field.oneOf && valueIn(place.suggested, other) !== undefined,
    ) ?? [];
  const subject =
    key === undefined ? undefined : oneOf.find((one) => one.const === valueIn(place.suggested, key));
  if (key === undefined || !subject) return objectPart(item, place);
  const properties = { ...item.properties, [key]: { oneOf: [subject] } };
  return objectPart({ ...item, properties }, { ...place, title: subject.title ?? place.title });
}

/** A row for each item of the example, or one if it has none. */
function rowsPart(item: JsonSchema, place: Place): Part {
  const count = Math.max(1, isList(place.example) ? place.example.length : 0);
  const rows = Array.from({ length: count }, (_row, index) => {
    const title = `${item.title ?? place.title}${count > 1 ? ` ${index + 1}` : ''}`;
    return rowPart(item, within(place, String(index), title, true));
  });
  return joined(place, rows, (values) => values);
}

function listPart(rule: JsonSchema, place: Place): Part {
  const item = ruleOf(rule.items);
  const effects = usualEffects(item, place);
  if (effects) return effectsPart(rule, effects, place);
  if (areOptions(item)) return optionsPart(rule, place, partOf);
  const row = branchFor(item, valueIn(place.example, '0'));
  if (!row.properties) return singlePart(rule, place);
  if (!place.required || rule.minItems) return rowsPart(row, place);
  const rows = rowsPart(row, { ...place, required: false });
  return { ...rows, fill: (answers) => rows.fill(answers) ?? [] };
}

/** A placeholder stands where the example's author thought that something should be said. */
function isAsked(rule: JsonSchema, { required, example, suggested, present }: Place): boolean {
  return (
    required || rule['x-often'] === true || (example !== undefined && (suggested ?? present) === undefined)
  );
}

/** For a field that `null` clears. */
const clearable = (part: Part, { path }: Place): Part => ({
  ...part,
  fill: (answers) => (answers.given.get(path) === null ? null : part.fill(answers)),
});

export function partOf(written: JsonSchema, place: Place): Part {
  if (!isAsked(written, place)) return constant(place.suggested);
  const rule = branchFor(written, place.example);
  if (rule.type === 'object') return objectPart(rule, place);
  const part = rule.type === 'array' ? listPart(rule, place) : singlePart(rule, place);
  return branchesOf(written).some(({ type }) => type === 'null') ? clearable(part, place) : part;
}
