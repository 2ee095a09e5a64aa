import type { State } from 'tablelog/client';
import { type Fields, fieldsOf, itemsOf } from '../ui/values';
import { capitalised } from '../ui/words';
import { LEADING_PATH, refusalText } from './refusal-text';
import { sentValue } from './sent-value';
import { type Shape, variantOf } from './shape/shape';

export interface RefusedField {
  path: string[];
  text: string;
}

/** One step of a command's path, as a step into a form. A form holds its rows by id, and sends only those filled in. */
function stepInto(shape: Shape, value: unknown, step: string): [string, Shape | undefined, unknown] {
  const { properties = {} } = (shape.control === 'variant' && variantOf(shape, value)) || shape;
  const fields = fieldsOf(value);
  if (shape.control === 'rows') {
    const sent = Object.entries(properties).filter(([id, row]) => sentValue(row, fields[id]) !== undefined);
    const [id = '', row] = sent[Number(step)] ?? [];
    return [id, row, fields[id]];
  }
  if (!/^\d+$/.test(step)) return [step, properties[step], fields[step]];
  const item = itemsOf(value)[Number(step)];
  return [step, shape.items ?? variantOf(shape, item), item];
}

const NO_NOTES = ['group', 'rows', 'variant', 'kept'];

/** The path of the control that the steps lead to, if the form has one. */
function controlAt(shape: Shape, value: unknown, [step, ...rest]: string[]): string[] | undefined {
  if (step === undefined) return NO_NOTES.includes(shape.control) ? undefined : [];
  const [key, part, inner] = stepInto(shape, value, step);
  const below = part && controlAt(part, inner, rest);
  return below && [key, ...below];
}

function sentenceOf(problem: string): string {
  const text = problem
    .replace(/^(is missing|must not be blank)$/, 'This is needed')
    .replace(/^is missing; /, '')
    .replace(/^(?=(is|must|has|comes) )/, 'This ');
  return capitalised(/[.?!]$/.test(text) ? text : `${text}.`);
}

/** A refusal that begins with a path belongs beside that field. */
export function refusedField(
  detail: string,
  state: Pick<State, 'characters' | 'flows'>,
  form: Shape,
  values: Fields,
): RefusedField | undefined {
  const [named = ''] = LEADING_PATH.exec(detail) ?? [];
  const path = controlAt(form, values, named.match(/[\w-]+/g) ?? []);
  return path && { path, text: sentenceOf(refusalText(detail.slice(`${named}: `.length), state, form)) };
}
