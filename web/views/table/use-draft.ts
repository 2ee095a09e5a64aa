import { useReducer } from 'react';
import { rebased } from '../../forms/rebased';
import { useSitting } from '../../session/sitting';
import { type Fields, fieldsOf } from '../../ui/values';

interface Kept {
  start: Fields;
  values: Fields;
}

/** They outlive their forms, which go away while a reaction pauses a flow, or another view is open. */
const drafts = new Map<string, Kept>();

export interface Drafting {
  values: Fields;
  change: (values: Fields) => void;
  discard: () => void;
}

/** The row that stands for the same thing in a form for several. */
interface Row {
  draft: string;
  id: string;
}

function keptIn(scope: string, { draft, id }: Row): Kept | undefined {
  const kept = drafts.get(scope + draft);
  const rowOf = ({ intents }: Fields): Fields => fieldsOf(fieldsOf(intents)[id]);
  return kept && { start: rowOf(kept.start), values: rowOf(kept.values) };
}

/** Only what was touched is kept, so the rest follows the table as it changes. With no draft, it takes up its `row`. */
export function useDraft(name: string, start: Fields, row?: Row): Drafting {
  const { scope } = useSitting();
  const key = scope + name;
  const [, render] = useReducer((count: number) => count + 1, 0);
  const kept = drafts.get(key) ?? (row && keptIn(scope, row));
  return {
    values: kept ? fieldsOf(rebased(kept.start, kept.values, start)) : start,
    change(values) {
      drafts.set(key, { start, values });
      render();
    },
    discard() {
      drafts.delete(key);
      const several = row && drafts.get(scope + row.draft);
      if (several) {
        const intents = {
          ...fieldsOf(several.values.intents),
          [row.id]: fieldsOf(several.start.intents)[row.id],
        };
        drafts.set(scope + row.draft, { ...several, values: { ...several.values, intents } });
      }
      render();
    },
  };
}

export function useDiscard(): (name: string) => void {
  const { scope } = useSitting();
  return (name) => void drafts.delete(scope + name);
}
