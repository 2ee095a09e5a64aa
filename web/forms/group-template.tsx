import type { ObjectFieldTemplateProps } from '@rjsf/utils';
import { Fragment, type ReactNode } from 'react';
import { Fold } from './controls/fold';
import type { Control, Shape } from './shape/shape';
import { fieldsOf } from '../ui/values';

/** A pack's questions are asked as the command's own, with no heading between. */
const UNHEADED = ['Declaration', 'Details', 'Ruling', 'Settings', ''];
const BULKY: Control[] = ['group', 'list'];

function hasComplaint(errors: unknown): boolean {
  return Array.isArray(errors) ? errors.length > 0 : Object.values(fieldsOf(errors)).some(hasComplaint);
}

export function GroupTemplate(props: ObjectFieldTemplateProps<unknown, Shape>): ReactNode {
  const { schema: shape, fieldPathId } = props;
  const errors = fieldsOf(props.errorSchema);
  const fields = props.properties.flatMap(({ name, content }) => {
    const own = shape.properties?.[name];
    return own && own.control !== 'kept' ? [{ name, content, own, isWrong: hasComplaint(errors[name]) }] : [];
  });

  if (shape.control === 'rows')
    return (
      <div className="form-rows wide">
        {fields.map(({ name, content }) => (
          <Fragment key={name}>{content}</Fragment>
        ))}
        {Array.isArray(errors.__errors) && <p className="form-complaint">Fill in at least one row.</p>}
      </div>
    );

  const rare = fields.filter(({ own }) => own.rare);
  const bulky = rare.filter(({ own }) => BULKY.includes(own.control));
  const plain = (some: typeof fields): ReactNode =>
    some.map(({ name, content }) => <Fragment key={name}>{content}</Fragment>);
  const grid = (
    <div className="form-grid wide">
      {plain(fields.filter(({ own }) => !own.rare))}
      {rare.length > 0 && (
        <Fold title="More" demanded={rare.some(({ isWrong }) => isWrong)}>
          <div className="form-grid">
            {plain(rare.filter((field) => !bulky.includes(field)))}
            {bulky.map(({ name, content, own, isWrong }) => (
              <Fold key={name} title={own.title} demanded={isWrong}>
                <div className="form-folded">{content}</div>
              </Fold>
            ))}
          </div>
        </Fold>
      )}
    </div>
  );
  if (fieldPathId.path.length === 0 || UNHEADED.includes(shape.title)) return grid;
  return (
    <fieldset className="form-field form-group wide">
      <legend>{shape.title}</legend>
      {grid}
      {shape.description && <p className="form-notes">{shape.description}</p>}
    </fieldset>
  );
}
