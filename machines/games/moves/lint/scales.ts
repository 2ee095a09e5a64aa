import { COUNTED, type Counted, FULL, inFittingOrder, isWorkedOut, leastOf } from '../../../common/scale.js';
import { pathsIn } from '../../../core/reference.js';
import { error, type Fault } from '../pack/fault.js';
import type { Attribute } from '../pack/format.js';
import { scalesIn } from '../pack/sheets.js';
import { lintEffects } from './effects.js';
import { lintExpression } from './expressions.js';
import { at, type Place } from './place.js';

function lintBounds(part: Counted, scale: Attribute, { path }: Place): Fault[] {
  const { max, default: start, whenEmpty, whenFull } = scale;
  const [least, most] = [leastOf(part, scale), typeof max === 'number' ? max : Infinity];
  const bad = (key: string, message: string, fix: string): Fault[] => [
    error('bad-value', [...path, key], message, fix),
  ];
  const never = (key: string, bound: string): Fault =>
    error('dead-end', [...path, key], `"${key}" never happens without a "${bound}"`, `Add a "${bound}".`);
  if (most < least) return bad('max', `the max is below the min, ${least}`, `Make it ${least} or more.`);
  if (start === FULL && max === undefined)
    return bad('default', 'there is no max to start at', 'Add a "max".');
  if (typeof start === 'number' && start < least)
    return bad('default', `the default is below the min, ${least}`, 'Raise it, or lower "min".');
  if (typeof start === 'number' && start > most)
    return bad('default', `the default is above the max, ${most}`, 'Lower it, or raise "max".');
  return [
    ...(whenFull.length > 0 && max === undefined ? [never('whenFull', 'max')] : []),
    ...(whenEmpty.length > 0 && part === 'attributes' && scale.min === undefined
      ? [never('whenEmpty', 'min')]
      : []),
  ];
}

/** Numbers are worked out once, in order, so one cannot read itself or one that comes after it. */
function lintOrder(part: Counted, name: string, written: unknown, { company, path }: Place): Fault[] {
  const order = inFittingOrder(scalesIn([...company.others, company.pack])).filter(({ scale }) =>
    isWorkedOut(scale),
  );
  const unready = order
    .slice(order.findIndex((one) => one.part === part && one.name === name))
    .flatMap((one) => [
      `${one.part}.${one.name}`,
      ...(one.part === 'resources' ? [`maxResources.${one.name}`] : []),
    ]);
  return pathsIn(written)
    .filter((reference) => unready.includes(reference.slice(reference.indexOf('.') + 1)))
    .map((reference) =>
      error(
        'bad-value',
        path,
        `$${reference} is not worked out yet`,
        `Read only numbers that are listed earlier. To start full, write "default: ${FULL}".`,
      ),
    );
}

function lintScale(part: Counted, name: string, scale: Attribute, place: Place): Fault[] {
  return [
    ...lintBounds(part, scale, place),
    ...(['min', 'max', 'default'] as const)
      .filter((key) => key !== 'default' || scale[key] !== FULL)
      .flatMap((key) => [
        ...lintExpression(scale[key], 'number', at(place, key)),
        ...lintOrder(part, name, scale[key], at(place, key)),
      ]),
    ...(['whenEmpty', 'whenFull'] as const).flatMap((key) => lintEffects(scale[key], at(place, key))),
  ];
}

/** Checks what a pack says of its attributes and resources. */
export function lintScales(place: Place): Fault[] {
  const scales = scalesIn([place.company.pack]);
  return COUNTED.flatMap((part) =>
    Object.entries(scales[part]).flatMap(([name, scale]) =>
      lintScale(part, name, scale, at(place, part, name)),
    ),
  );
}
