import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemsOf } from '../../ui/values';
import { type ControlProps, Grouped } from './control';

export function Item({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove?: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="form-item" role="group" aria-label={name}>
      <div className="stack">{children}</div>
      {onRemove && (
        <button type="button" className="quiet icon" aria-label={`Remove ${name}`} onClick={onRemove}>
          <X />
        </button>
      )}
    </div>
  );
}

export function List(props: ControlProps): ReactNode {
  const { shape, required, onChange, part } = props;
  const { items: item, title, minItems = 0, maxItems = Infinity } = shape;
  const given = itemsOf(props.value);
  const least = required ? minItems : 0;
  const items = Array.from({ length: Math.max(given.length, least) }, (_, place) => given[place]);
  if (!item) return null;
  const isText = item.control === 'text';
  return (
    <Grouped of={props}>
      {items.map((_, place) => (
        <Item
          key={place}
          name={`${title} ${place + 1}`}
          onRemove={items.length > least ? () => onChange(items.toSpliced(place, 1)) : undefined}
        >
          {part({ ...item, title: isText ? `Number ${place + 1}` : '', description: undefined }, place)}
        </Item>
      ))}
      {items.length < maxItems && (
        <button
          type="button"
          className="form-add"
          aria-label={`Add to ${title}`}
          onClick={() => onChange([...items, isText ? '' : {}])}
        >
          <Plus /> Add
        </button>
      )}
    </Grouped>
  );
}
