import { useCallback, useMemo, useSyncExternalStore } from 'react';
import type { Campaign, View } from 'tablelog/client';

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A browser has six connections for all its tabs, so a hidden tab gives up its stream, and catches up later. */
export function useLive(campaign: Campaign): View {
  const live = useMemo(() => campaign.live(), [campaign]);
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const subscribe = useCallback(
    (listener: () => void) => (hidden ? () => undefined : live.subscribe(listener)),
    [live, hidden],
  );
  return useSyncExternalStore(subscribe, live.current);
}
