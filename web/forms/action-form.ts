import type { Action, State } from 'tablelog/client';
import { habitsOf } from '../board/habits';
import { type ActionSchema, type Band, schemaOf } from './shape/action-schema';
import { changesOf, holding } from './changes';
import type { Shape } from './shape/shape';
import { groupOf, isFixed, withInView } from './shape/shape-of';
import { type Fields, fieldsOf, itemsOf, textOf } from '../ui/values';
import { hintOf, UNASKED } from './shape/wording';

/** All that it takes to ask for one action, and to make its command from the answers. */
export interface ActionForm {
  shape: Shape;
  about?: string;
  bands: Band[];
  /** What the form holds before anything is typed. */
  start: Fields;
  commandOf: (values: Fields) => Fields;
}

export function withField(shape: Shape, field: string, change: (old: Shape) => Shape | undefined): Shape {
  const entries = Object.entries(shape.properties ?? {}).flatMap(([key, old]) => {
    const changed = key === field ? change(old) : old;
    return changed ? [[key, changed] as const] : [];
  });
  const properties = Object.fromEntries(entries);
  return { ...shape, properties, required: shape.required?.filter((key) => key in properties) };
}

/** A Council has to fit on one screen. */
const IN_A_ROW = ['complexity', 'outcome'];

function withTracks(shape: Shape, schema: ActionSchema, intent: unknown): Shape {
  const tracks = schema['x-tracks']?.[textOf(intent)];
  return tracks ? withField(shape, 'complexity', (old) => ({ ...old, tracks })) : shape;
}

/** Nobody sends what they have not seen, so what is suggested is in view. Of an effect, that is its amount. */
function showing(shape: Shape, suggested: Fields, inView?: readonly string[]): Shape {
  const shown = withInView(
    shape,
    (field, { rare }) => Object.hasOwn(suggested, field) || (inView?.includes(field) ?? !rare),
  );
  if (!suggested.effects) return shown;
  return withField(shown, 'effects', (effects) => ({
    ...effects,
    variants: effects.variants?.map((kind) => ({
      ...kind,
      ...withInView(kind, (field) => field === 'amount'),
    })),
  }));
}

const rowsIn = ({ example }: Action): Fields[] => itemsOf(fieldsOf(example).intents).map(fieldsOf);
export const rowId = ({ character, intent }: Fields): string => textOf(character ?? intent);

function suggestedBy(action: Action, example: Fields): Fields {
  return habitsOf(action.type).suggested?.(example, action) ?? {};
}

/** One row for each intent or character that the example has, which are those that are due. */
function rowsOf({ items: item, title }: Shape, schema: ActionSchema, action: Action): Shape | undefined {
  if (!item) return undefined;
  const key = item.properties?.character ? 'character' : 'intent';
  const rows = rowsIn(action).map((example) => {
    const id = rowId(example);
    const name = item.properties?.[key]?.choices?.find((choice) => choice.id === id)?.title ?? '';
    const row = withField(withTracks(item, schema, id), key, () => undefined);
    return [
      id,
      { ...showing(row, suggestedBy(action, example), IN_A_ROW), title: name, fixed: { [key]: id } },
    ] as const;
  });
  return { control: 'rows', type: 'object', title, minItems: 1, properties: Object.fromEntries(rows) };
}

function shapeFor(action: Action, schema: ActionSchema): Shape {
  const { type, several, example } = action;
  const shape = groupOf(schema, { root: schema, owner: type, field: '' });
  if (several) return withField(shape, 'intents', (list) => rowsOf(list, schema, action));
  const asked = Object.keys(shape.properties ?? {})
    .filter((field) => UNASKED.includes(`${type}.${field}`))
    .reduce((rest, field) => withField(rest, field, () => undefined), shape);
  return withTracks(
    { ...asked, required: habitsOf(type).required ?? asked.required },
    schema,
    fieldsOf(example).intent,
  );
}

function suggestionOf(action: Action): Fields {
  const suggested = suggestedBy(action, fieldsOf(action.example));
  if (!action.several) return suggested;
  const rows = rowsIn(action).map((row) => [rowId(row), suggestedBy(action, row)] as const);
  return { ...suggested, intents: Object.fromEntries(rows) };
}

/** A sheet keeps roles that its campaign has no use for, and a form does not show them. */
function withoutUnused(fields: Fields, { unused }: State): Fields {
  if (!unused || !fields.roles) return fields;
  const { roles, ...rest } = fields;
  const used = itemsOf(roles).filter((role) => !unused.roles.includes(textOf(role)));
  return used.length > 0 ? { ...rest, roles: used } : rest;
}

export function formOf(action: Action, state: State): ActionForm {
  const schema = schemaOf(action);
  const habits = habitsOf(action.type);
  const suggested = withoutUnused(suggestionOf(action), state);
  const present = withoutUnused(habits.present?.(action, state) ?? {}, state);
  const shape = holding(showing(shapeFor(action, schema), suggested, habits.inView), present);
  const fixed = Object.entries(schema.properties ?? {})
    .filter(([, rule]) => isFixed(rule))
    .map(([field, rule]) => [field, rule.const] as const);
  const start = Object.entries({ ...present, ...suggested });
  return {
    shape,
    about: hintOf('', '', schema.description),
    bands: schema['x-bands'] ?? [],
    start: Object.fromEntries(start.filter(([field]) => shape.properties?.[field])),
    commandOf(values) {
      const changes = changesOf(shape, values, present, habits.merged);
      return { ...changes, ...habits.derived?.(changes, state), ...Object.fromEntries(fixed) };
    },
  };
}
