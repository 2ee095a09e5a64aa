import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Campaign } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { type Latest, latestAt, type Played } from './latest';

/** What each sitting read last, so that it need only read on. */
const kept = new WeakMap<Campaign, Latest>();

/** The last few commands, the latest first. */
export function useLatest(): UseQueryResult<Played[]> {
  const { campaign, seat, table, online, scope } = useSitting();
  useEffect(() => {
    // The server that comes back may hold another log, restored from a backup.
    if (!online) kept.delete(campaign);
  }, [campaign, online]);
  return useQuery({
    queryKey: [scope, 'latest', table.seq],
    placeholderData: keepPreviousData,
    gcTime: 0,
    async queryFn({ signal }) {
      const latest = await latestAt(campaign, { seq: table.seq, seat }, kept.get(campaign), signal);
      kept.set(campaign, latest);
      return latest.played;
    },
  });
}
