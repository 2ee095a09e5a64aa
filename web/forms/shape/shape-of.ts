import { inWords } from '../../ui/words';
import type { ActionSchema, Rule } from './action-schema';
import { asksNothing, type Choice, type Shape, type Variant } from './shape';
import { textOf } from '../../ui/values';
import { amountsOf, COUNTED, hintOf, isCommon, namesOf, ORDERED, placeOf, valueText } from './wording';

/** Where a field stands. Its `owner` is its command, its effect or its group. */
export interface Place {
  root: ActionSchema;
  owner: string;
  field: string;
  /** A pack asks for it, so its words stand and it stays in view. */
  isPacks?: boolean;
}

type Body = Omit<Shape, 'title'>;

/** A group with no more fields than this folds none of them away. */
const FEW_FIELDS = 4;
const PACKS_OWN = ['declaration', 'details', 'options', 'ruling'];
/** These take any name beside those that their schema lists. */
const ON_A_SHEET = ['attributes', 'resources'];
const NEW_IDS = ['id', 'flow', 'intent'];
/** The conditions that an effect on a sheet may have been written with. */
const PROVISOS: Record<string, Shape> = {
  when: { control: 'kept', title: '' },
  unless: { control: 'kept', title: '' },
};
const YES_OR_NO = [
  { id: true, title: 'Yes' },
  { id: false, title: 'No' },
];

function resolved(rule: Rule, { root }: Place): Rule {
  return { ...root.$defs?.[rule.$ref?.split('/').pop() ?? ''], ...rule };
}

function choicesOf(rule: Rule, field: string): Choice[] | undefined {
  const listed = rule.oneOf ?? rule.enum?.map((value): Rule => ({ const: value }));
  return listed?.map(({ const: value, title }) => {
    const id = textOf(value);
    return { id, title: title ?? valueText(field, id) };
  });
}

const namesFor = ({ root, owner, field }: Place): Choice[] | undefined =>
  root['x-names']?.[namesOf(owner, field)];

function textShape(rule: Rule, place: Place): Body {
  const spelling = rule.pattern?.startsWith('^[a-z0-9]')
    ? 'id'
    : rule.pattern?.startsWith('^[a-z]')
      ? 'key'
      : undefined;
  if (spelling === 'id' && NEW_IDS.includes(place.field)) return { control: 'kept' };
  const names = spelling || (place.owner === 'adjust' && !place.isPacks) ? namesFor(place) : undefined;
  if (
    names?.length &&
    ['characters', 'moves', 'attributes', 'clocks', 'numbers'].includes(namesOf(place.owner, place.field))
  )
    return { control: 'choice', choices: names };
  const choices = names ?? rule.examples?.map(textOf).map((id) => ({ id, title: inWords(id) }));
  return { control: 'text', type: 'string', maxLength: rule.maxLength, spelling, choices };
}

function variantsOf(rules: Rule[], place: Place, tag?: string): Variant[] {
  const variants = rules.map((rule): Variant => {
    const mark = tag && (rule.properties?.[tag] ?? rule).const;
    const owner = typeof mark === 'string' ? mark : place.owner;
    const group = groupOf(rule, { ...place, owner });
    return {
      ...group,
      properties: { ...group.properties, ...(tag === 'type' && PROVISOS) },
      title: tag === 'type' ? inWords(owner) : (rule.title ?? ''),
      description: hintOf('', '', rule.description),
      often: rule['x-often'],
      unlisted: rule['x-for-packs'],
      fixed: tag ? { [tag]: mark } : {},
    };
  });
  // An option is listed twice if its fields may be left out, and the second has them.
  return [
    ...new Map(variants.map((variant) => [JSON.stringify([variant.fixed, variant.title]), variant])).values(),
  ];
}

function listShape(rule: Rule, place: Place): Body {
  const { minItems, maxItems } = rule;
  const list = { type: 'array', minItems, maxItems, cleared: [] } as const;
  const item = resolved(rule.items ?? {}, place);
  if (place.field === 'options')
    return { ...list, control: 'options', variants: variantsOf(item.anyOf ?? [item], place, 'id') };
  if (item.$ref && item.anyOf)
    return {
      ...list,
      control: 'effects',
      variants: variantsOf(item.anyOf, { ...place, isPacks: false }, 'type'),
    };
  if (place.field === 'dice') {
    const dice = rule.prefixItems ?? Array.from({ length: minItems ?? 0 }, () => item);
    return { ...list, control: 'dice', sides: dice.map(({ maximum = 0 }) => maximum) };
  }
  const isOneOwner = place.field === 'sides' || place.field === 'intents';
  const items = fieldShape(item, isOneOwner ? place : { ...place, owner: place.field }, true);
  if (!items) return { control: 'kept' };
  const { control, choices, spelling } = items;
  if (control === 'choice' && COUNTED.includes(place.field)) return { ...list, control: 'cards', choices };
  if (control === 'choice') {
    const ordered = ORDERED.includes(place.field) || ORDERED.includes(place.owner);
    return { ...list, control: 'choices', choices, ordered };
  }
  if (control === 'text' && !isLong(items)) return { ...list, control: 'words', choices, spelling };
  return { ...list, control: 'list', items };
}

export const isLong = ({ maxLength = 0 }: Shape): boolean => maxLength > 200;

/** A union is asked for in the one of its forms that can say all that the others can. */
function unionShape(forms: Rule[], place: Place): Body | undefined {
  const ofType = (type: string): Rule | undefined => forms.find((form) => form.type === type);
  const [text, number, list] = [ofType('string'), ofType('integer'), ofType('array')];
  if (forms.every(({ properties }) => properties))
    return { control: 'variant', variants: variantsOf(forms, place) };
  if (forms.some(({ type, properties }) => type === 'object' && !properties))
    return { control: 'amounts', choices: amountsOf(place.field), minimum: 0 };
  if (typeof text?.const === 'string' && number) {
    const amounts = Array.from({ length: 20 }, (_, less) => ({ id: less + 1, title: String(less + 1) }));
    return { control: 'choice', choices: [{ id: text.const, title: inWords(text.const) }, ...amounts] };
  }
  const body = bodyOf(list ?? text ?? forms[0] ?? {}, place, true);
  if (body?.control === 'choices') return { ...body, minItems: 1 };
  return body && ofType('null') ? { ...body, cleared: null } : body;
}

function amountsShape(rules: Record<string, Rule>): Body {
  const choices = Object.entries(rules).map(
    ([id, { title = inWords(id), minimum, maximum, default: usual }]) => ({
      id,
      title,
      amount: { minimum, maximum, usual },
    }),
  );
  return { control: 'amounts', choices, spelling: 'key' };
}

function bodyOf(rule: Rule, place: Place, required: boolean): Body | undefined {
  const choices = choicesOf(rule, place.field);
  if (choices) return choices.length > 0 ? { control: 'choice', choices } : undefined;
  if (rule.anyOf) return unionShape(rule.anyOf, place);
  switch (rule.type) {
    case 'string':
      return textShape(rule, place);
    case 'integer':
    case 'number':
      return { control: 'number', type: rule.type, minimum: rule.minimum, maximum: rule.maximum };
    case 'boolean':
      if (required)
        return { control: 'choice', choices: YES_OR_NO.filter(({ id }) => id === (rule.const ?? id)) };
      return { control: 'flag', ...(rule.const === true && { const: true }) };
    case 'array':
      return listShape(rule, place);
    case 'object': {
      if (!rule.properties) {
        const names = namesFor(place);
        return names ? { control: 'amounts', choices: names, spelling: 'key' } : { control: 'kept' };
      }
      if (ON_A_SHEET.includes(place.field) && !place.isPacks) return amountsShape(rule.properties);
      const isOwnPart = ['sides', 'intents'].includes(place.field);
      const group = groupOf(rule, isOwnPart ? place : { ...place, owner: place.field });
      return asksNothing(group) ? undefined : group;
    }
    default:
      return undefined;
  }
}

function fieldShape(given: Rule, place: Place, required: boolean): Shape | undefined {
  const rule = resolved(given, place);
  const body = bodyOf(rule, place, required);
  const words = {
    title: rule.title ?? inWords(place.field),
    description: place.isPacks ? rule.description : hintOf(place.owner, place.field, rule.description),
  };
  return body && { ...body, ...words, usual: rule.default, often: rule['x-often'] };
}

export function isFixed(rule: Rule): boolean {
  return rule.const !== undefined && rule.type !== 'boolean';
}

/** The same group, with all folded away but these fields and those that it needs. */
export function withInView(group: Shape, isInView: (field: string, shape: Shape) => boolean): Shape {
  const fields = Object.entries(group.properties ?? {}).map(([field, shape]) => {
    const inView = isInView(field, shape) || group.required?.includes(field);
    return [field, { ...shape, rare: !inView }] as const;
  });
  return { ...group, properties: Object.fromEntries(fields) };
}

export function groupOf({ properties: rules = {}, required = [], title = '' }: Rule, place: Place): Shape {
  const isPacks = place.isPacks === true || PACKS_OWN.includes(place.field);
  const fields = Object.entries(rules).flatMap(([field, rule]) => {
    const shape = isFixed(rule)
      ? undefined
      : fieldShape(rule, { ...place, field, isPacks }, required.includes(field));
    return shape ? [{ field, shape }] : [];
  });
  const isFew = fields.filter(({ shape }) => shape.control !== 'kept').length <= FEW_FIELDS;
  const isNeed = (field: string, { often }: Shape): boolean =>
    isPacks || required.includes(field) || often === true;
  const shown = fields.map(({ field, shape }) => {
    const inView = isNeed(field, shape) || isFew || isCommon(place.owner, field);
    // What is folded away already folds nothing more.
    const whole = !inView && shape.control === 'group' ? withInView(shape, () => true) : shape;
    return [field, { ...whole, rare: !inView }] as const;
  });
  const properties = Object.fromEntries(
    shown.sort((a, b) => Number(isNeed(...b)) - Number(isNeed(...a)) || placeOf(a[0]) - placeOf(b[0])),
  );
  return {
    control: 'group',
    type: 'object',
    title,
    properties,
    required: required.filter((field) => field in properties),
  };
}
