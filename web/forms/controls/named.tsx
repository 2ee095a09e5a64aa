import { type ReactNode, useState } from 'react';
import { inWords } from '../../ui/words';
import { fieldsOf, itemsOf, spelled, textOf } from '../../ui/values';
import { type ControlProps, Grouped } from './control';
import { NumberInput } from './typed';

interface AnotherProps {
  label: string;
  placeholder: string;
  onAdd: (typed: string[]) => void;
}

/** Takes new names on Enter and on leaving it, so that nothing typed is passed over. */
function Another({ label, placeholder, onAdd }: AnotherProps): ReactNode {
  const [typed, setTyped] = useState('');
  function add(): void {
    const names = typed
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    if (names.length > 0) onAdd(names);
    setTyped('');
  }
  return (
    <input
      className="form-another"
      aria-label={label}
      placeholder={placeholder}
      autoComplete="off"
      enterKeyHint="enter"
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={add}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || typed === '') return;
        event.preventDefault();
        add();
      }}
    />
  );
}

export function Words(props: ControlProps): ReactNode {
  const { choices = [], title, spelling } = props.shape;
  const picked = itemsOf(props.value).map(textOf);
  const titles = new Map(choices.map((choice) => [String(choice.id), choice.title]));
  return (
    <Grouped of={props}>
      <div className="form-pills">
        {[...new Set([...titles.keys(), ...picked])].map((word) => (
          <label key={word} className="form-pill">
            <input
              type="checkbox"
              checked={picked.includes(word)}
              onChange={({ target }) =>
                props.onChange(target.checked ? [...picked, word] : picked.filter((other) => other !== word))
              }
            />
            {titles.get(word) ?? (spelling ? inWords(word) : word)}
          </label>
        ))}
        <Another
          label={`Add to ${title}`}
          placeholder="Type to add…"
          onAdd={(words) => props.onChange([...new Set([...picked, ...words])])}
        />
      </div>
    </Grouped>
  );
}

export function Amounts(props: ControlProps): ReactNode {
  const { choices = [], title, spelling, minimum } = props.shape;
  const amounts = fieldsOf(props.value);
  const titles = new Map(choices.map((choice) => [String(choice.id), choice.title]));
  const scales = new Map(choices.map((choice) => [String(choice.id), choice.amount]));
  function add(names: string[]): void {
    const keys = names.map((name) => spelled(name, 'key')).filter(Boolean);
    props.onChange({ ...Object.fromEntries(keys.map((key) => [key, 0])), ...amounts });
  }
  return (
    <Grouped of={props}>
      <div className="form-amounts">
        {[...new Set([...titles.keys(), ...Object.keys(amounts)])].map((key) => (
          <label key={key}>
            {titles.get(key) ?? inWords(key)}
            <NumberInput
              min={scales.get(key)?.minimum ?? minimum}
              max={scales.get(key)?.maximum}
              placeholder={textOf(scales.get(key)?.usual ?? 0)}
              value={amounts[key]}
              onChange={(amount) => props.onChange({ ...amounts, [key]: amount ?? null })}
            />
          </label>
        ))}
        {spelling && <Another label={`Add to ${title}`} placeholder="Another…" onAdd={add} />}
      </div>
    </Grouped>
  );
}

/** More than any hand holds. It keeps a slip of the finger from making a list of millions. */
const MOST_CARDS = 200;

export function Cards(props: ControlProps): ReactNode {
  const { choices = [], maxItems = MOST_CARDS } = props.shape;
  const cards = itemsOf(props.value);
  return (
    <Grouped of={props}>
      <div className="form-amounts">
        {choices.map(({ id, title }) => (
          <label key={String(id)}>
            {inWords(title)}
            <NumberInput
              min={0}
              max={maxItems}
              // Where it may be left empty, that does not mean none.
              placeholder={props.required ? '0' : undefined}
              value={cards.filter((card) => card === id).length || undefined}
              onChange={(count = 0) =>
                props.onChange([
                  ...cards.filter((card) => card !== id),
                  ...Array.from({ length: Math.min(count, MOST_CARDS) }, () => id),
                ])
              }
            />
          </label>
        ))}
      </div>
    </Grouped>
  );
}
