import { type FieldProps, toFieldPathId } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { Options, Variants } from './controls/alternatives';
import type { ControlProps } from './controls/control';
import { Effects } from './controls/effects';
import { List } from './controls/lists';
import { Amounts, Cards, Words } from './controls/named';
import { Flag, OneOf, SomeOf } from './controls/picked';
import { Amount, Dice, Text } from './controls/typed';
import type { Control, Shape } from './shape/shape';
import { fieldsOf, itemsOf } from '../ui/values';

const CONTROLS: Record<Exclude<Control, 'group' | 'rows'>, (props: ControlProps) => ReactNode> = {
  kept: () => null,
  text: Text,
  number: Amount,
  flag: Flag,
  choice: OneOf,
  choices: SomeOf,
  words: Words,
  cards: Cards,
  dice: Dice,
  amounts: Amounts,
  list: List,
  variant: Variants,
  effects: Effects,
  options: Options,
};

/** RJSF asks this for every field. It lays out a group itself, and the rest have controls of ours. */
export function ShapeField(props: FieldProps<unknown, Shape>): ReactNode {
  const { schema: shape, formData: value, errorSchema, fieldPathId, registry, required = false } = props;
  const { ObjectField } = registry.fields;
  if (shape.control === 'group' || shape.control === 'rows') return ObjectField && <ObjectField {...props} />;

  function part(own: Shape, place?: number): ReactNode {
    if (place === undefined) return <ShapeField {...props} schema={own} />;
    return (
      <ShapeField
        {...props}
        required
        schema={own}
        formData={itemsOf(value)[place]}
        errorSchema={fieldsOf(fieldsOf(errorSchema)[place])}
        fieldPathId={toFieldPathId(place, registry.globalFormOptions, fieldPathId)}
      />
    );
  }
  const Shown = CONTROLS[shape.control];
  return (
    <Shown
      id={fieldPathId.$id}
      shape={shape}
      value={value}
      required={required}
      complaint={errorSchema?.__errors?.[0]}
      onChange={(changed) => props.onChange(changed, fieldPathId.path)}
      part={part}
    />
  );
}
