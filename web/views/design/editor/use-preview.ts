import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { PackPreview } from 'tablelog/client';
import type { Roll } from '../workshop/roll';
import { useSettled } from '../../../ui/use-settled';
import { useWorkshop } from '../workshop/workshop';
import type { Draft } from './draft';

export type Finding = PackPreview['findings'][number];
export type Edit = NonNullable<Finding['edit']>;

/** A preview, with the text that it is of. */
export interface Checked extends PackPreview {
  text: string;
}

interface Previews {
  latest?: Checked;
  /** The latest of this draft that had no error. */
  good?: Checked;
  error: Error | null;
  retry: () => unknown;
}

const TYPING_MS = 300;

export function isError({ severity }: Finding): boolean {
  return severity === 'error';
}

/** It names a move that installing the pack would leave unplayed. */
export function isDisplacement({ code }: Finding): boolean {
  return code.startsWith('move-');
}

/** Follows the typing. A question that the typing has overtaken is aborted. */
export function usePreview(draft: Draft, move: string | undefined, roll: Roll): Previews {
  const { design, rules } = useWorkshop();
  const text = useSettled(draft.text, TYPING_MS);
  const query = { move, ...roll, modifier: useSettled(roll.modifier, TYPING_MS) };
  const { data, error, refetch } = useQuery({
    queryKey: [...rules, 'preview', query, text],
    queryFn: async ({ signal }): Promise<Checked> => ({
      ...(await design.preview(text, query, { signal })),
      text,
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const [good, setGood] = useState<{ key: string; checked: Checked }>();
  if (data?.text === draft.text && data !== good?.checked && !data.findings.some(isError))
    setGood({ key: draft.key, checked: data });
  return { latest: data, good: good?.key === draft.key ? good.checked : undefined, error, retry: refetch };
}
