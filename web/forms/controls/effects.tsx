import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { itemsOf } from '../../ui/values';
import { Fold } from './fold';
import { type Variant, variantOf } from '../shape/shape';
import { type ControlProps, Grouped } from './control';
import { Item } from './lists';

export function Effects(props: ControlProps): ReactNode {
  const { shape, onChange, part } = props;
  const effects = itemsOf(props.value);
  const listed = shape.variants?.filter(({ unlisted }) => !unlisted) ?? [];
  const [isPicking, setPicking] = useState(false);
  const adder = useRef<HTMLButtonElement>(null);
  function add({ fixed }: Variant): void {
    adder.current?.focus();
    onChange([...effects, fixed]);
    setPicking(false);
  }
  return (
    <Grouped of={props}>
      {effects.map((effect, place) => {
        const kind = variantOf(shape, effect);
        return (
          kind && (
            <Item key={place} name={kind.title} onRemove={() => onChange(effects.toSpliced(place, 1))}>
              <b title={kind.description}>{kind.title}</b>
              {part({ ...kind, title: '', description: undefined }, place)}
            </Item>
          )
        );
      })}
      <button
        ref={adder}
        type="button"
        className="form-add"
        aria-expanded={isPicking}
        aria-label={`Add an effect to ${shape.title}`}
        onClick={() => setPicking(!isPicking)}
      >
        <Plus /> Add an effect
      </button>
      {isPicking && (
        <>
          <Picker kinds={listed.filter(({ often }) => often)} onPick={add} />
          <Fold title="Other effects">
            <Picker kinds={listed.filter(({ often }) => !often)} onPick={add} />
          </Fold>
        </>
      )}
    </Grouped>
  );
}

function Picker({ kinds, onPick }: { kinds: Variant[]; onPick: (kind: Variant) => void }): ReactNode {
  return (
    <div className="form-picker">
      {kinds.map((kind) => (
        <button
          key={kind.title}
          type="button"
          className="quiet"
          title={kind.description}
          onClick={() => onPick(kind)}
        >
          {kind.title}
          {kind.description && <small className="for-touch muted">{kind.description}</small>}
        </button>
      ))}
    </div>
  );
}
