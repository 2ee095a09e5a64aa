import { useMemo, useState } from 'react';
import type { Action } from 'tablelog/client';
import { habitsOf } from '../../board/habits';
import { type ActionForm, rowId, withField } from '../../forms/action-form';
import type { Shape } from '../../forms/shape/shape';
import { withInView } from '../../forms/shape/shape-of';
import { useSitting } from '../../session/sitting';
import { fieldsOf, isSame } from '../../ui/values';
import { type Drafting, useDraft } from './use-draft';

/** The draft of an action's form, and the form's shape with whatever was typed earlier in view. */
export function useAnswers(key: string, action: Action, form: ActionForm): Drafting & { shape: Shape } {
  const { flows } = useSitting().table.state;
  const { type, flow = '', several, example } = action;
  const forSeveral = JSON.stringify([type, flow, fieldsOf(flows[flow]).round]);
  const row = { draft: forSeveral, id: rowId(fieldsOf(example)) };
  const draft = useDraft(several ? forSeveral : key, form.start, several ? undefined : row);
  const [typed] = useState(() =>
    Object.keys(draft.values).filter((field) => !isSame(draft.values[field], form.start[field])),
  );
  const idle = habitsOf(type).idle?.(draft.values).join() ?? '';
  const shape = useMemo(() => {
    const shown = withInView(form.shape, (field, { rare }) => !rare || typed.includes(field));
    return idle
      .split(',')
      .reduce((rest, field) => withField(rest, field, (old) => ({ ...old, control: 'kept' })), shown);
  }, [form.shape, typed, idle]);
  return { ...draft, shape };
}
