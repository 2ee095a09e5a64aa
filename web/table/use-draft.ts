import { useReducer } from 'react';
import { useSitting } from '../app/sitting';
import { type Fields, isSame } from '../forms/values';

/** They outlive their forms, which go away while a reaction pauses a flow, or another view is open. */
const drafts = new Map<string, Fields>();

interface Drafting {
  values: Fields;
  change: (values: Fields) => void;
  discard: () => void;
}

/** Only the fields that were touched are kept, so the others follow the table as it changes. */
export function useDraft(name: string, start: Fields): Drafting {
  const key = useSitting().scope + name;
  const [, render] = useReducer((count: number) => count + 1, 0);
  return {
    values: { ...start, ...drafts.get(key) },
    change(values) {
      const touched = Object.keys({ ...start, ...values }).filter(
        (field) => !isSame(values[field], start[field]),
      );
      drafts.set(key, Object.fromEntries(touched.map((field) => [field, values[field]])));
      render();
    },
    discard() {
      drafts.delete(key);
      render();
    },
  };
}
