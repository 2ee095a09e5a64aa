import type { Action, State } from 'tablelog/client';
import { type ActionSchema, type Band, schemaOf } from './action-schema';
import { sentValue } from './sent-value';
import type { Shape } from './shape';
import { groupOf, isFixed, withInView } from './shape-of';
import { guessedValues, presentValues } from './starting-values';
import { type Fields, fieldsOf, isSame, itemsOf, spelled, textOf } from './values';
import { hintOf } from './wording';

/** All that it takes to ask for one action, and to make its command from the answers. */
export interface ActionForm {
  shape: Shape;
  about?: string;
  bands: Band[];
  /** What the form holds before anything is typed. */
  start: Fields;
  commandOf: (values: Fields) => Fields;
}

function withField(shape: Shape, field: string, change: (old: Shape) => Shape | undefined): Shape {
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

/** One row for each intent or character that the example has, which are those that are due. */
function rowsOf({ items: item, title }: Shape, schema: ActionSchema, due: unknown): Shape | undefined {
  if (!item) return undefined;
  const key = item.properties?.character ? 'character' : 'intent';
  const rows = itemsOf(due).map((example) => {
    const id = textOf(fieldsOf(example)[key]);
    const name = item.properties?.[key]?.choices?.find((choice) => choice.id === id)?.title ?? '';
    const row = withField(withTracks(item, schema, id), key, () => undefined);
    return [
      id,
      { ...withInView(row, (field) => IN_A_ROW.includes(field)), title: name, fixed: { [key]: id } },
    ] as const;
  });
  return { control: 'rows', type: 'object', title, minItems: 1, properties: Object.fromEntries(rows) };
}

function shapeFor({ type, several, example }: Action, schema: ActionSchema): Shape {
  const { intent, intents } = fieldsOf(example);
  const shape = groupOf(schema, { root: schema, owner: type, field: '' });
  if (several) return withField(shape, 'intents', (list) => rowsOf(list, schema, intents));
  // The Replay view picks a moment to go back to. Here it is always the last command.
  if (type === 'history.rewind') return withField(shape, 'to', () => undefined);
  // A sheet's patterns include those of its Grimoire, and are changed as one list.
  if (type === 'character.change') return withField(shape, 'grimoire', () => undefined);
  if (type === 'mana.setPlace')
    return { ...withField(shape, 'place', () => undefined), required: ['name', 'deck'] };
  return withTracks(shape, schema, intent);
}

/** A row counts once it has a value, and resolving needs none, so its rows begin with their outcome. */
function startingRows({ type, several }: Action, shape: Shape): Fields {
  if (!several || type !== 'combat.resolve') return {};
  const ids = Object.keys(shape.properties?.intents?.properties ?? {});
  return { intents: Object.fromEntries(ids.map((id) => [id, { outcome: 'done' }])) };
}

/** A place's deck is built anew under the id that it has, and a new place is given one. */
function placeCalled(name: string, { places = {} }: State): string {
  const known = Object.values(places).find((place) => place.name.toLowerCase() === name.toLowerCase());
  const stem = spelled(name.slice(0, 48), 'id') || 'place';
  let id = stem;
  for (let number = 2; Object.hasOwn(places, id); number++) id = `${stem}-${number}`;
  return known?.id ?? id;
}

/** Sends only what differs from the present, so that it undoes nothing that another seat has changed. */
function changesOf(shape: Shape, values: Fields, present: Fields): Fields {
  const changes = Object.entries(shape.properties ?? {}).flatMap(([field, part]) => {
    const needed = shape.required?.includes(field) ?? false;
    const [now, before] = [sentValue(part, values[field], needed), sentValue(part, present[field])];
    const change = now === undefined && before !== undefined ? part.cleared : now;
    return change === undefined || (!needed && isSame(now, before)) ? [] : [[field, change] as const];
  });
  return Object.fromEntries(changes);
}

export function formOf(action: Action, state: State): ActionForm {
  const schema = schemaOf(action);
  const shape = shapeFor(action, schema);
  const present = presentValues(action, state);
  const fixed = Object.entries(schema.properties ?? {})
    .filter(([, rule]) => isFixed(rule))
    .map(([field, rule]) => [field, rule.const] as const);
  const start = Object.entries({ ...guessedValues(action), ...present, ...startingRows(action, shape) });
  return {
    shape,
    about: hintOf('', '', schema.description),
    bands: schema['x-bands'] ?? [],
    start: Object.fromEntries(start.filter(([field]) => shape.properties?.[field])),
    commandOf(values) {
      const changes = changesOf(shape, values, present);
      const place = action.type === 'mana.setPlace' && { place: placeCalled(textOf(changes.name), state) };
      return { ...changes, ...place, ...Object.fromEntries(fixed) };
    },
  };
}
