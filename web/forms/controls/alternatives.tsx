import type { ReactNode } from 'react';
import { asksNothing, markOf, type Shape, variantOf } from '../shape/shape';
import { fieldsOf, itemsOf } from '../../ui/values';
import { type ControlProps, Grouped } from './control';

function howMany({ minItems = 0, maxItems }: Shape): string {
  if (minItems === maxItems) return minItems === 1 ? 'Pick one' : `Pick ${minItems}`;
  return `Pick ${minItems} or more`;
}

/** A move's options as cards, each in the rules' own words, and with its own fields once it is picked. */
export function Options(props: ControlProps): ReactNode {
  const { id, shape, onChange, part } = props;
  const picks = itemsOf(props.value);
  const isOne = shape.maxItems === 1;
  return (
    <Grouped of={{ ...props, shape: { ...shape, title: howMany(shape), description: undefined } }}>
      {shape.variants?.map((option, at) => {
        const place = picks.findIndex((pick) => variantOf(shape, pick) === option);
        const toggled = place >= 0 ? picks.toSpliced(place, 1) : [...picks, option.fixed];
        return (
          <div key={at} className="form-option">
            <label>
              <input
                type={isOne ? 'radio' : 'checkbox'}
                name={id}
                checked={place >= 0}
                onChange={() => onChange(isOne ? [option.fixed] : toggled)}
              />
              <b>{option.title}</b>
              {option.description && <span className="muted">{option.description}</span>}
            </label>
            {place >= 0 &&
              !asksNothing(option) &&
              part({ ...option, title: '', description: undefined }, place)}
          </div>
        );
      })}
    </Grouped>
  );
}

export function Variants({ id, shape, value, onChange, part }: ControlProps): ReactNode {
  const chosen = variantOf(shape, value);
  return (
    <div className="stack wide">
      <div className="form-pills" role="radiogroup" aria-label={shape.title || 'Kind'}>
        {shape.variants?.map((variant) => (
          <label key={variant.title} className="form-pill">
            <input
              type="radio"
              name={`${id}-kind`}
              checked={variant === chosen}
              onChange={() => onChange({ ...fieldsOf(value), ...markOf(variant) })}
            />
            {variant.title}
          </label>
        ))}
      </div>
      {chosen && part({ ...chosen, title: '' })}
    </div>
  );
}
