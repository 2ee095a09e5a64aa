import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema';
import { type RJSFValidationError, toErrorSchema, type ValidatorType } from '@rjsf/utils';
import { sentValue } from './sent-value';
import { type Shape, variantOf } from './shape/shape';
import { fieldsOf, isReference, itemsOf } from '../ui/values';
import { inWords } from '../ui/words';

/** The limits that one field puts on its own value. Its parts are judged as fields of their own. */
function limitsOf({ minimum, maximum, maxLength, minItems, maxItems, type }: Shape): Schema {
  const limits = Object.entries({ minimum, maximum, maxLength, minItems, maxItems });
  return {
    ...Object.fromEntries(limits.filter(([, limit]) => limit !== undefined)),
    ...(type === 'integer' && { type }),
  };
}

function complaintOf({ keyword }: OutputUnit, shape: Shape): string {
  const { minimum, maximum, maxLength, minItems = 0, maxItems, control } = shape;
  const verb = ['options', 'choices', 'cards'].includes(control) ? 'Pick' : 'Give';
  const complaints: Record<string, string> = {
    type: 'Give a whole number.',
    minimum: `The least is ${String(minimum)}.`,
    maximum: `The most is ${String(maximum)}.`,
    maxLength: `At most ${String(maxLength)} characters fit.`,
    minItems: `${verb} ${minItems === maxItems ? '' : 'at least '}${minItems}.`,
    maxItems: `${verb} at most ${String(maxItems)}.`,
  };
  return complaints[keyword] ?? 'This does not fit.';
}

function* faultsIn(
  shape: Shape,
  value: unknown,
  needed: boolean,
  path: string[],
): Generator<RJSFValidationError> {
  if (isReference(value)) return;
  const sent = sentValue(shape, value, needed);
  const fault = (message: string): RJSFValidationError => ({
    property: `.${path.join('.')}`,
    message,
    stack: message,
  });
  for (const key of Array.isArray(shape.held) ? shape.held : [])
    if (fieldsOf(value)[key] === null)
      yield fault(`Give a number for ${shape.choices?.find(({ id }) => id === key)?.title ?? inWords(key)}.`);
  if (sent === undefined) {
    if (needed) yield fault(shape.control === 'choice' ? 'Pick one.' : 'This is needed.');
    else if (shape.held === true)
      yield fault(shape.control === 'number' ? 'Give a number.' : 'This can be changed, but not emptied.');
    return;
  }
  for (const error of new Validator(limitsOf(shape)).validate(sent).errors)
    yield fault(complaintOf(error, shape));

  const { properties = {}, required = [] } =
    (shape.control === 'variant' && variantOf(shape, value)) || shape;
  for (const [key, part] of Object.entries(properties))
    yield* faultsIn(part, fieldsOf(value)[key], required.includes(key), [...path, key]);
  for (const [place, item] of itemsOf(value).entries()) {
    const own = shape.items ?? variantOf(shape, item);
    if (own) yield* faultsIn(own, item, true, [...path, String(place)]);
  }
}

const faultsOf = (shape: Shape, value: unknown): RJSFValidationError[] => [
  ...faultsIn(shape, value, true, []),
];

/** Catches slips beside their fields, with no `eval`, which the page's policy bars. The server is the judge. */
export const validator: ValidatorType<unknown, Shape> = {
  isValid: (shape, value) => faultsOf(shape, value).length === 0,
  rawValidation: () => ({}),
  validateFormData(value, shape) {
    const errors = faultsOf(shape, value);
    return { errors, errorSchema: toErrorSchema(errors) };
  },
};
