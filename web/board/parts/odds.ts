import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Abortable, Design } from 'tablelog/client';

export const SLIDING_MS = 80;
export const TYPING_MS = 300;

export interface OddsProps {
  design: Design;
  /** Leads every query key. */
  rules: readonly unknown[];
}

export function useOdds<Answer>(
  { design, rules }: OddsProps,
  asked: object,
  ask: (design: Design, options: Abortable) => Promise<Answer>,
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [...rules, 'game odds', asked],
    queryFn: ({ signal }) => ask(design, { signal }),
    placeholderData: keepPreviousData,
  });
}
