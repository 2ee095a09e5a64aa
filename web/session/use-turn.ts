import { useQuery } from '@tanstack/react-query';
import { TablelogError } from 'tablelog/client';
import { useHidden } from './live';
import type { Sitting } from './sitting';

const ASK_EVERY_MS = 5000;

const isUnseated = (error: Error | null): boolean =>
  error instanceof TablelogError && ['unauthenticated', 'not-found'].includes(error.code);

/** Whether the table waits on this seat. A hidden tab has no stream, and so it asks now and then. */
export function useTurn({ campaign, seat, table, scope }: Sitting): boolean {
  const isAsking = useHidden() && seat.role !== 'spectator';
  const asked = useQuery({
    queryKey: [scope, 'turn', table.seq],
    queryFn: ({ signal }) => campaign.actions({}, { signal }),
    enabled: isAsking,
    refetchInterval: ({ state }) => !isUnseated(state.error) && ASK_EVERY_MS,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  const { actions } = isAsking && asked.data ? asked.data : table;
  return !isUnseated(asked.error) && actions.some(({ waiting }) => waiting);
}
