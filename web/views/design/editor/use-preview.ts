import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { PackPreview } from 'tablelog/client';
import type { Roll } from '../odds/roll';
import { useSettled } from '../use-settled';
import { useWorkshop } from '../workshop';

export type Finding = PackPreview['findings'][number];

/** A preview, with the text that it is of. */
export interface Checked extends PackPreview {
  text: string;
}

interface Previews {
  latest?: Checked;
  /** The latest that had no error. */
  good?: Checked;
  error: Error | null;
  retry: () => unknown;
}

const TYPING_MS = 300;

export function isError({ severity }: Finding): boolean {
  return severity === 'error';
}

/** Follows the typing. A question that the typing has overtaken is aborted. */
export function usePreview(typed: string, move: string | undefined, roll: Roll): Previews {
  const { design, rules } = useWorkshop();
  const text = useSettled(typed, TYPING_MS);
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
  const [good, setGood] = useState<Checked>();
  if (data && data !== good && !data.findings.some(isError)) setGood(data);
  return { latest: data, good, error, retry: refetch };
}
