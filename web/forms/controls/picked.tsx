import { type ReactNode, useContext } from 'react';
import type { State } from 'tablelog/client';
import { entryOf } from '../../board/parts/shapes';
import { StateContext } from '../../board/parts/value';
import { groupsAmong } from '../../board/parts/wording';
import { oneOrMore, toggled } from '../../ui/values';
import type { Choice } from '../shape/shape';
import { type ControlProps, describedBy, Grouped, Labelled, Notes } from './control';

/** Past this many, a choice is a menu. */
const MOST_PILLS = 8;

function labelOf({ id, title }: Choice, state: State | undefined): string {
  const sheet = entryOf(state?.characters, String(id));
  return sheet?.down && sheet.name === title ? `${title} (down)` : title;
}

export function Flag(props: ControlProps): ReactNode {
  const { shape, value, onChange } = props;
  return (
    <div className="form-field wide">
      <label className="form-flag">
        <input
          type="checkbox"
          checked={(value ?? shape.usual) === true}
          onChange={({ target }) => onChange(target.checked)}
          {...describedBy(props)}
        />
        {shape.title}
      </label>
      <Notes {...props} />
    </div>
  );
}

export function OneOf(props: ControlProps): ReactNode {
  const { id, shape, required, onChange } = props;
  const { choices = [], usual } = shape;
  const state = useContext(StateContext);
  const value = required && choices.length === 1 ? choices[0]?.id : (props.value ?? usual);
  const place = choices.findIndex((choice) => choice.id === value);
  if (choices.length > MOST_PILLS)
    return (
      <Labelled of={props} className="text">
        <select
          id={id}
          value={place}
          onChange={({ target }) => onChange(choices[Number(target.value)]?.id)}
          {...describedBy(props)}
        >
          <option value={-1}>{required ? 'Pick one' : 'None'}</option>
          {choices.map((choice, at) => (
            <option key={at} value={at}>
              {labelOf(choice, state)}
            </option>
          ))}
        </select>
      </Labelled>
    );
  return (
    <Grouped of={props}>
      <div className="form-pills">
        {choices.map((choice, at) => (
          <label key={at} className="form-pill">
            <input type="radio" name={id} checked={at === place} onChange={() => onChange(choice.id)} />
            {labelOf(choice, state)}
          </label>
        ))}
        {!required && usual === undefined && place >= 0 && (
          <button
            type="button"
            className="quiet"
            aria-label={`Clear ${shape.title}`}
            onClick={() => onChange(undefined)}
          >
            Clear
          </button>
        )}
      </div>
    </Grouped>
  );
}

export function SomeOf(props: ControlProps): ReactNode {
  const { choices = [], ordered, maxItems = Infinity } = props.shape;
  const picked = oneOrMore(props.value);
  const state = useContext(StateContext);
  const groups =
    state && !ordered
      ? groupsAmong(
          state,
          choices.map(({ id }) => String(id)),
        )
      : [];
  const pill = (title: string, ids: readonly unknown[]): ReactNode => (
    <label key={ids.join()} className="form-pill">
      <input
        type={maxItems === 1 ? 'radio' : 'checkbox'}
        name={props.id}
        checked={ids.every((id) => picked.includes(id))}
        onChange={() => props.onChange(toggled(picked, ids, maxItems))}
      />
      {ordered && picked.includes(ids[0]) && `${picked.indexOf(ids[0]) + 1}. `}
      {title}
    </label>
  );
  return (
    <Grouped of={props}>
      {ordered && <p className="form-notes">Pick them from first to last.</p>}
      <div className="form-pills">
        {groups.filter(({ ids }) => ids.length <= maxItems).map(({ name, ids }) => pill(name, ids))}
        {choices.map((choice) => pill(labelOf(choice, state), [choice.id]))}
      </div>
    </Grouped>
  );
}
