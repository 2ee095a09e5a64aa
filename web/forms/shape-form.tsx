import './forms.css';
import './controls/controls.css';
import type { FormProps } from '@rjsf/core';
// The package's index also pulls in a test helper that needs ajv.
import Form from '@rjsf/core/lib/components/Form.js';
import { type ReactNode, useEffect, useId, useMemo, useRef } from 'react';
import { toErrorSchema } from '@rjsf/utils';
import type { RefusedField } from './refused-field';
import { GroupTemplate } from './group-template';
import type { Shape } from './shape/shape';
import { ShapeField } from './shape-field';
import { validator } from './validator';
import { type Fields, fieldsOf } from '../ui/values';

const THEME: Partial<FormProps<unknown, Shape>> = {
  fields: { SchemaField: ShapeField },
  templates: { ObjectFieldTemplate: GroupTemplate },
  // A form holds only what somebody put there.
  experimental_defaultFormStateBehavior: {
    arrayMinItems: { populate: 'never' },
    emptyObjectFields: 'skipDefaults',
    constAsDefaults: 'never',
  },
};

interface ShapeFormProps {
  shape: Shape;
  values: Fields;
  onChange: (values: Fields) => void;
  onSubmit: (values: Fields) => void;
  refused?: RefusedField;
  /** What follows the fields, with the button that submits. */
  children: ReactNode;
}

function goToComplaint(frame: HTMLElement | null): void {
  // The fold that holds the field has yet to open.
  requestAnimationFrame(() => {
    const field = frame?.querySelector('.form-complaint')?.closest('.form-field, .form-rows');
    field?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
  });
}

export function ShapeForm({
  shape,
  values,
  onChange,
  onSubmit,
  refused,
  children,
}: ShapeFormProps): ReactNode {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [property, message] = refused ? [`.${refused.path.join('.')}`, refused.text] : [];
  const refusals = useMemo(
    () => toErrorSchema(message ? [{ property, message, stack: message }] : []),
    [property, message],
  );
  useEffect(() => {
    if (message) goToComplaint(frame.current);
  }, [message]);
  return (
    <div ref={frame}>
      <Form<unknown, Shape>
        {...THEME}
        className="form stack"
        idPrefix={id}
        noHtml5Validate
        extraErrors={refusals}
        showErrorList={false}
        schema={shape}
        validator={validator}
        formData={values}
        onChange={({ formData }) => onChange(fieldsOf(formData))}
        onSubmit={({ formData }) => onSubmit(fieldsOf(formData))}
        onError={() => goToComplaint(frame.current)}
      >
        {children}
      </Form>
    </div>
  );
}
