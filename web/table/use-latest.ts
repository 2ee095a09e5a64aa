import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Step, TableEvent } from 'tablelog/client';
import { useSitting } from '../app/sitting';

const STEPS = 25;
const SEQS = 300;

export interface Played {
  step: Step;
  events: TableEvent[];
}

/** The last few commands, the latest first. */
export function useLatest(): UseQueryResult<Played[]> {
  const { campaign, table, scope } = useSitting();
  return useQuery({
    queryKey: [scope, 'latest', table.seq],
    placeholderData: keepPreviousData,
    gcTime: 0,
    async queryFn({ signal }) {
      const before = table.seq + 1;
      const [{ steps }, { events }] = await Promise.all([
        campaign.replay({ before, limit: STEPS }, { signal }),
        campaign.eventPage({ before, limit: SEQS }, { signal }),
      ]);
      return steps
        .toSorted((a, b) => b.lastSeq - a.lastSeq)
        .map((step) => ({ step, events: events.filter(({ command }) => command.lastSeq === step.lastSeq) }));
    },
  });
}
