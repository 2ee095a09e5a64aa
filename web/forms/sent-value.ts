import { type Shape, variantOf } from './shape/shape';
import { fieldsOf, isReference, oneOrMore, spelled, textOf } from '../ui/values';

const isGiven = (value: unknown): boolean => value !== undefined;

function sentWord({ choices = [], spelling }: Shape, value: unknown): string | undefined {
  const typed = textOf(value).trim();
  if (typed === '') return undefined;
  const known = choices.find(({ id, title }) => id === typed || title.toLowerCase() === typed.toLowerCase());
  if (known) return String(known.id);
  // Words with no Latin letter go as they are, for the server to say what it needs.
  return spelling && spelled(typed, spelling) ? spelled(typed, spelling) : typed;
}

function sentGroup(
  { properties = {}, required = [], fixed }: Shape,
  value: unknown,
  needed: boolean,
): unknown {
  const fields = fieldsOf(value);
  const entries = (fill: boolean): (readonly [string, unknown])[] =>
    Object.entries(properties)
      .map(([key, shape]) => [key, sentValue(shape, fields[key], fill && required.includes(key))] as const)
      .filter(([, sent]) => isGiven(sent));
  return needed || entries(false).length > 0 ? { ...fixed, ...Object.fromEntries(entries(true)) } : undefined;
}

function sentItems(shape: Shape, value: unknown): unknown[] {
  const items = oneOrMore(value);
  const offered = (item: unknown): boolean =>
    isReference(item) || (shape.choices?.some(({ id }) => id === item) ?? false);
  switch (shape.control) {
    case 'choices':
    case 'cards':
      return items.filter(offered);
    case 'words':
      return items.map((item) => sentWord(shape, item));
    case 'rows':
      return Object.entries(shape.properties ?? {}).map(([id, row]) => sentValue(row, fieldsOf(value)[id]));
    case 'dice':
      return items.filter((face) => typeof face === 'number');
    default:
      return items.map((item) => {
        const own = shape.items ?? variantOf(shape, item);
        return own && sentValue(own, item, true);
      });
  }
}

/**
 * What a form's value comes to in a command. What is blank, or no longer on offer, is left out.
 * Something `needed` is never left out whole, so that a complaint can name the part that it lacks.
 */
export function sentValue(shape: Shape, value: unknown, needed = false): unknown {
  if (isReference(value)) return value;
  switch (shape.control) {
    case 'kept':
      return value ?? undefined;
    case 'text':
      return sentWord(shape, value);
    case 'number':
      return typeof value === 'number' ? value : undefined;
    case 'flag':
      return typeof value === 'boolean' && (value || shape.const === undefined) ? value : undefined;
    case 'choice': {
      const [only, another] = shape.choices ?? [];
      if (needed && !another) return only?.id;
      return shape.choices?.find(({ id }) => id === value)?.id;
    }
    case 'amounts': {
      const amounts = Object.entries(fieldsOf(value)).filter(([, amount]) => typeof amount === 'number');
      return amounts.length > 0 ? Object.fromEntries(amounts) : undefined;
    }
    case 'group':
      return sentGroup(shape, value, needed);
    case 'variant': {
      const variant = variantOf(shape, value);
      return variant && sentGroup(variant, value, needed);
    }
    default: {
      const items = sentItems(shape, value).filter(isGiven);
      return items.length > 0 || needed ? items : undefined;
    }
  }
}
