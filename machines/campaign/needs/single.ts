import type { Choice } from '../../core/fields.js';
import { branchesOf, type JsonSchema, ruleOf } from '../../core/json-rule.js';
import { LIMITS } from '../../core/limits.js';
import { titled } from '../../core/words.js';
import { asNeedValue, type Need } from './need.js';
import { constant, type Part, type Place } from './part.js';

function choicesOf(rule: JsonSchema): Choice[] | undefined {
  const listed = rule.oneOf ?? rule.enum?.map((id): JsonSchema => ({ const: id }));
  return listed?.map(({ const: id, title }) => ({ id: String(id), title: title ?? titled(String(id)) }));
}

const hintsOf = ({ examples }: JsonSchema): Choice[] | undefined =>
  examples?.length
    ? examples.map(String).map((id) => ({ id, title: /^[a-z][\w-]*$/.test(id) ? titled(id) : id }))
    : undefined;

const isNumber = ({ type }: JsonSchema): boolean => type === 'integer' || type === 'number';

type Asking = Pick<Need, 'kind' | 'choices' | 'min' | 'max'>;

/** The limits that only keep input within reason are nothing to tell a person. */
function bounds(min: number | undefined, max: number | undefined, limit: number): Pick<Need, 'min' | 'max'> {
  return {
    ...(min !== undefined && min !== 0 && min > -limit && { min }),
    ...(max !== undefined && max < limit && { max }),
  };
}

function askingFor(rule: JsonSchema): Asking | undefined {
  const choices = choicesOf(rule);
  if (choices) return { kind: 'choice', choices };
  if (isNumber(rule)) return { kind: 'number', ...bounds(rule.minimum, rule.maximum, LIMITS.number) };
  if (rule.type === 'boolean') return { kind: 'flag' };
  if (rule.type === 'string') return { kind: 'text', choices: hintsOf(rule) };
  if (rule.type !== 'array') return undefined;
  const [item = {}] = branchesOf(ruleOf(rule.items));
  const length = bounds(rule.minItems, rule.maxItems, LIMITS.list);
  const picks = choicesOf(item);
  if (picks) return { kind: 'choices', choices: picks, ...length };
  if (isNumber(item)) return { kind: 'numbers', ...length };
  return item.type === 'string' ? { kind: 'texts', choices: hintsOf(item), ...length } : undefined;
}

/** A part that one need fills. `empty` is its value if it is required and yet may hold nothing. */
export function asking(place: Place, { kind, choices, ...limits }: Asking, empty?: unknown): Part {
  const { path, title, required, suggested, when } = place;
  const isDue = required && empty === undefined;
  const value = asNeedValue(suggested ?? (isDue ? undefined : place.present));
  const need: Need = {
    path,
    title,
    kind,
    ...(choices && { choices }),
    ...(value !== undefined && { value }),
    ...((!isDue || place.withinOptional) && { optional: true }),
    ...limits,
    ...(when && { when: isDue ? { ...when, requires: true } : when }),
  };
  return {
    needs: [need],
    fill({ given, missing }) {
      const answer = (given.has(path) ? given.get(path) : suggested) ?? (required ? empty : undefined);
      if (answer === undefined && required) missing.push(need);
      return answer;
    },
  };
}

/** The part for a text, a number, a flag or a choice, or for a list of one of those. */
export function singlePart(rule: JsonSchema, place: Place): Part {
  const how = askingFor(rule);
  if (!how || how.choices?.length === 0) return constant(place.suggested);
  if (how.kind === 'choice' && how.choices?.length === 1 && place.required && place.suggested !== undefined) {
    place.form.settled.push(place.path);
    return constant(place.suggested);
  }
  const empty = rule.type === 'array' && !rule.minItems ? [] : undefined;
  return asking({ ...place, present: place.present ?? rule.default }, how, empty);
}
