import type { StrictRJSFSchema } from '@rjsf/utils';
import { type Fields, fieldsOf } from '../../ui/values';

export interface Choice {
  id: string | number | boolean;
  title: string;
  /** For one of some amounts: its bounds, and what it is if it is left out. */
  amount?: Pick<Shape, 'minimum' | 'maximum' | 'usual'>;
}

export type Control =
  /** Not shown, but kept if it has a value: the id of something that is being edited. */
  | 'kept'
  | 'text'
  | 'number'
  | 'flag'
  | 'choice'
  | 'choices'
  | 'words'
  | 'cards'
  | 'dice'
  | 'amounts'
  | 'group'
  /** A list with one item for each of some intents or characters, held as an object by their ids. */
  | 'rows'
  | 'list'
  | 'variant'
  | 'effects'
  | 'options';

/** A field as a form shows it: the server's schema with its unions settled, in the table's words. */
export interface Shape extends StrictRJSFSchema {
  control: Control;
  title: string;
  properties?: Record<string, Shape>;
  items?: Shape;
  /** For a text, words or amounts, these only suggest. */
  choices?: Choice[];
  variants?: Variant[];
  /** What the server takes it to be if it is left out. */
  usual?: unknown;
  /** Typed words are sent in this spelling. */
  spelling?: 'id' | 'key';
  /** The server counts it among an action's needs, or as an effect that tables often use. */
  often?: boolean;
  /** An effect that is shown where something has it, and is never offered. */
  unlisted?: boolean;
  /** Folded under "More". */
  rare?: boolean;
  /** The order of the picks matters. */
  ordered?: boolean;
  /** What empties a value that the form began with. */
  cleared?: unknown;
  /** It can be changed, but not emptied. For amounts, the keys of which that is so. */
  held?: true | string[];
  /** The fields that a group sends without asking. */
  fixed?: Fields;
  sides?: number[];
  /** The track at each value from 0. */
  tracks?: string[];
}

export interface Variant extends Shape {
  fixed: Fields;
}

/** Where a form notes which variant is meant, when no field of the command tells. */
export const VARIANT = '$variant';

export function markOf({ fixed, title }: Variant): Fields {
  return Object.keys(fixed).length > 0 ? fixed : { [VARIANT]: title };
}

export function variantOf({ variants = [], control }: Shape, value: unknown): Variant | undefined {
  const fields = fieldsOf(value);
  const marked = variants.find((variant) =>
    Object.entries(markOf(variant)).every(([key, mark]) => fields[key] === mark),
  );
  if (marked ?? control !== 'variant') return marked;
  // A form that begins with what was sent before has no mark.
  return (
    variants.findLast(({ required = [] }) => required.length > 0 && required.every((key) => key in fields)) ??
    variants[0]
  );
}

export function asksNothing({ properties = {} }: Shape): boolean {
  return Object.values(properties).every(({ control }) => control === 'kept');
}
