import type { JsonSchema } from '../../core/json-rule.js';
import { isList, isRecord, own } from '../../core/records.js';
import type { Need } from './need.js';

/** What a person gave, by path, and what they should have. */
export interface Answers {
  given: ReadonlyMap<string, unknown>;
  missing: Need[];
}

/** One piece of a command: what it asks for, and how its value is put together from the answers. */
export interface Part {
  needs: Need[];
  fill: (answers: Answers) => unknown;
}

/** Where a field stands in an action, and what is known of it there. */
export interface Place {
  form: {
    schema: JsonSchema;
    /** Each row of its lists is about someone of its own. */
    several: boolean;
    /** The paths that only one value fits, as they are found. */
    settled: string[];
    /** The paths that the rules want now, though their schema does not. */
    due: readonly string[];
  };
  path: string;
  title: string;
  /** Whatever holds it needs it. */
  required: boolean;
  /** Whatever holds it may itself be left out. */
  withinOptional: boolean;
  when?: Need['when'];
  example?: unknown;
  /** The part of the example that is no placeholder. */
  suggested?: unknown;
  /** What it is now, which is shown and not sent. */
  present?: unknown;
}

export type PartOf = (rule: JsonSchema, place: Place) => Part;

export const constant = (value: unknown): Part => ({ needs: [], fill: () => value });

export const isTouched = ({ given }: Answers, needs: readonly Need[]): boolean =>
  needs.some(({ path }) => (given.get(path) ?? undefined) !== undefined);

/** A field of an object, or an item of a list. */
export function valueIn(holder: unknown, key: string): unknown {
  if (isList(holder)) return holder[Number(key)];
  return isRecord(holder) ? own(holder, key) : undefined;
}

export function within(place: Place, key: string, title: string, required: boolean): Place {
  const path = place.path === '' ? key : `${place.path}.${key}`;
  return {
    ...place,
    path,
    title,
    required: required || place.form.due.includes(path),
    withinOptional: place.withinOptional || (!place.required && place.suggested === undefined),
    example: valueIn(place.example, key),
    suggested: valueIn(place.suggested, key),
    present: valueIn(place.present, key),
  };
}
