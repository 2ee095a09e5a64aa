import { branchesOf, fieldsOf, type JsonSchema, ruleOf } from '../../core/json-rule.js';
import { isRecord, keepWhere, own } from '../../core/records.js';
import { titled } from '../../core/words.js';
import { constant, isTouched, type Part, type PartOf, type Place, within } from './part.js';
import { asking, singlePart } from './single.js';

const tagOf = (rule: JsonSchema, tag: string): unknown => ruleOf(own(rule.properties, tag)).const;

const idOfOption = (rule: JsonSchema): unknown => rule.const ?? tagOf(rule, 'id');

/** Whether a list's items are options: each an id, or an object with that id and fields of its own. */
export const areOptions = (item: JsonSchema): boolean =>
  branchesOf(item).every((branch) => typeof idOfOption(branch) === 'string');

/** One need picks the options. What each of them asks for goes under its id, and counts only if it is picked. */
export function optionsPart(rule: JsonSchema, place: Place, partOf: PartOf): Part {
  const { minItems: min = 0, maxItems: max } = rule;
  // An option is listed twice if its fields may be left out, and the second has them.
  const options = new Map(branchesOf(ruleOf(rule.items)).map((one) => [String(idOfOption(one)), one]));
  if (options.size === 0 || max === 0) return constant([]);
  const choices = [...options].map(([id, { title = titled(id) }]) => ({ id, title }));
  const picking = asking(
    place,
    max === 1 ? { kind: 'choice', choices } : { kind: 'choices', choices, min, max },
  );
  const details = new Map(
    [...options].map(([id, { properties = {}, ...option }]) => {
      const fields = {
        ...option,
        type: 'object' as const,
        properties: keepWhere(properties, (_, key) => key !== 'id'),
      };
      const at = { ...within(place, id, option.title ?? titled(id), true), withinOptional: true };
      return [id, partOf(fields, { ...at, when: { path: place.path, is: [id] } })];
    }),
  );
  return {
    needs: [picking, ...details.values()].flatMap(({ needs }) => needs),
    fill: (answers) =>
      [picking.fill(answers) ?? []].flat().map((id) => {
        const fields = typeof id === 'string' ? details.get(id)?.fill(answers) : undefined;
        return isRecord(fields) && Object.keys(fields).length > 0 ? { id, ...fields } : id;
      }),
  };
}

const NOTHING = { id: 'nothing', title: 'Nothing' };
const EFFECT_FIELDS = ['amount', 'name', 'to'];

function definitionOf({ $ref = '' }: JsonSchema, { form }: Place): JsonSchema | undefined {
  return own(form.schema.$defs, $ref.slice($ref.lastIndexOf('/') + 1));
}

/** The effects that tables often use, if that is what a list holds. */
export function usualEffects(item: JsonSchema, place: Place): JsonSchema[] | undefined {
  return definitionOf(item, place)?.anyOf?.filter((effect) => effect['x-often']);
}

function effectField(effects: readonly JsonSchema[], key: string, row: Place, typePath: string): Part {
  const having = effects.filter(({ properties }) => own(properties, key));
  const [, field] = having.flatMap(fieldsOf).find(([other]) => other === key) ?? [];
  if (!field) return constant(undefined);
  const is = having.map((effect) => String(tagOf(effect, 'type')));
  const isAlways = having.length === effects.length;
  const required = having.every((effect) => effect.required?.includes(key));
  const at = within(row, key, `${row.title}: ${field.title ?? titled(key)}`, required);
  const place = isAlways ? at : { ...at, withinOptional: true, when: { path: typePath, is } };
  const [first = {}] = branchesOf(field);
  const whom = definitionOf(first, place);
  // Each effect has a default of its own, so none is shown.
  const part = singlePart(
    whom ? { type: 'array', items: whom, minItems: 1 } : { ...first, default: undefined },
    place,
  );
  const others = effects.map((effect) => tagOf(effect, 'type')).filter((type) => !is.includes(String(type)));
  return {
    ...part,
    fill: (answers) => (others.includes(answers.given.get(typePath)) ? undefined : part.fill(answers)),
  };
}

/** A list of effects is asked for as one effect. Where the list is required and may be empty, that is a choice too. */
export function effectsPart(rule: JsonSchema, effects: readonly JsonSchema[], place: Place): Part {
  if (place.suggested !== undefined) return constant(place.suggested);
  const row = within(place, '0', place.title, true);
  const types = effects.map((effect) => String(tagOf(effect, 'type')));
  const mayBeNothing = place.required && !rule.minItems;
  const choices = [...types.map((id) => ({ id, title: titled(id) })), ...(mayBeNothing ? [NOTHING] : [])];
  const typeAt = within(row, 'type', place.title, true);
  const type = asking(typeAt, { kind: 'choice', choices });
  const fields = EFFECT_FIELDS.map((key) => [key, effectField(effects, key, row, typeAt.path)] as const);
  const needs = [type, ...fields.map(([, part]) => part)].flatMap((part) => part.needs);
  return {
    needs,
    fill(answers) {
      if (!place.required && !isTouched(answers, needs)) return undefined;
      const picked = type.fill(answers);
      if (picked === NOTHING.id) return [];
      // What goes with only some effects is not missed before one is picked.
      const asked = fields.filter(([, part]) => picked !== undefined || !part.needs.some(({ when }) => when));
      const values = asked.map(([key, part]) => [key, part.fill(answers)] as const);
      return [{ type: picked, ...keepWhere(Object.fromEntries(values), (value) => value !== undefined) }];
    },
  };
}
