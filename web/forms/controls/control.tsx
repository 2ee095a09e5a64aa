import type { ReactNode } from 'react';
import type { Shape } from '../shape/shape';

export interface ControlProps {
  id: string;
  shape: Shape;
  value: unknown;
  required: boolean;
  complaint?: string;
  onChange: (value: unknown) => void;
  /** The field for a part of the value: an item of a list or, with no place, the value in another shape. */
  part: (shape: Shape, place?: number) => ReactNode;
}

export function Notes({ id, shape, complaint }: ControlProps): ReactNode {
  if (!shape.description && !complaint) return null;
  return (
    <div id={`${id}-notes`} className="form-notes">
      {complaint && <p className="form-complaint">{complaint}</p>}
      {shape.description && <p>{shape.description}</p>}
    </div>
  );
}

interface Described {
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

export function describedBy({ id, shape, complaint }: ControlProps): Described {
  return {
    ...((complaint ?? shape.description) && { 'aria-describedby': `${id}-notes` }),
    ...(complaint && { 'aria-invalid': true }),
  };
}

interface FrameProps {
  of: ControlProps;
  className?: string;
  children: ReactNode;
}

/** Around one input, which has the control's id. */
export function Labelled({ of, className = '', children }: FrameProps): ReactNode {
  return (
    <div className={`form-field ${className}`}>
      <label htmlFor={of.id}>{of.shape.title}</label>
      {children}
      <Notes {...of} />
    </div>
  );
}

/** Around several inputs, each with a label of its own. */
export function Grouped({ of, className = 'wide', children }: FrameProps): ReactNode {
  return (
    <fieldset className={`form-field ${className}`} aria-describedby={describedBy(of)['aria-describedby']}>
      <legend>{of.shape.title}</legend>
      {children}
      <Notes {...of} />
    </fieldset>
  );
}
