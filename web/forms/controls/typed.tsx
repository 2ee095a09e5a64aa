import type { ComponentProps, ReactNode } from 'react';
import { inWords } from '../../ui/words';
import { isLong } from '../shape/shape-of';
import { itemsOf, textOf } from '../../ui/values';
import { type ControlProps, describedBy, Grouped, Labelled } from './control';

export function Text(props: ControlProps): ReactNode {
  const { id, shape, value, required, onChange } = props;
  const { choices = [] } = shape;
  const input = {
    id,
    value: choices.find((choice) => choice.id === value)?.title ?? textOf(value),
    placeholder:
      choices.length > 0 ? `${choices.map(({ title }) => title).join(', ')}…` : textOf(shape.usual),
    'aria-required': required,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
    ...describedBy(props),
  };
  return isLong(shape) ? (
    <Labelled of={props} className="wide">
      <textarea rows={1} {...input} />
    </Labelled>
  ) : (
    <Labelled of={props} className="text">
      <input autoComplete="off" list={choices.length > 0 ? `${id}-list` : undefined} {...input} />
      {choices.length > 0 && (
        <datalist id={`${id}-list`}>
          {choices.map(({ title }) => (
            <option key={title} value={title} />
          ))}
        </datalist>
      )}
    </Labelled>
  );
}

interface NumberProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: unknown;
  onChange: (value: number | undefined) => void;
}

export function NumberInput({ value, onChange, ...rest }: NumberProps): ReactNode {
  return (
    <input
      type="number"
      // A phone's numeric keys have no minus.
      inputMode={Number(rest.min) >= 0 && rest.step !== 'any' ? 'numeric' : undefined}
      value={typeof value === 'number' ? value : ''}
      onChange={({ target }) => onChange(target.value === '' ? undefined : target.valueAsNumber)}
      {...rest}
    />
  );
}

export function Amount(props: ControlProps): ReactNode {
  const { id, shape, value, required, onChange } = props;
  const { tracks } = shape;
  const track = typeof value === 'number' && tracks?.[Math.min(value, tracks.length - 1)];
  return (
    <Labelled of={props} className={tracks ? 'text' : ''}>
      <div className="form-inline">
        <NumberInput
          id={id}
          min={shape.minimum}
          max={shape.maximum}
          step={shape.type === 'integer' ? 1 : 'any'}
          placeholder={textOf(shape.usual)}
          aria-required={required}
          value={value}
          onChange={onChange}
          {...describedBy(props)}
        />
        {tracks && <output>{track && <span className="chip cool">{inWords(track)} track</span>}</output>}
      </div>
    </Labelled>
  );
}

export function Dice(props: ControlProps): ReactNode {
  const { sides = [] } = props.shape;
  const faces = itemsOf(props.value);
  return (
    <Grouped of={props} className="wide">
      <div className="row">
        {sides.map((size, place) => (
          <NumberInput
            key={place}
            className="form-die"
            aria-label={`Die ${place + 1}, a d${size}`}
            placeholder={`d${size}`}
            min={1}
            max={size}
            value={faces[place]}
            onChange={(face) =>
              props.onChange(sides.map((_, at) => (at === place ? face : faces[at]) ?? null))
            }
          />
        ))}
      </div>
    </Grouped>
  );
}
