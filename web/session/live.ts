import { useCallback, useMemo, useSyncExternalStore } from 'react';
import type { Campaign, LiveView, View } from 'tablelog/client';

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export function useHidden(): boolean {
  return useSyncExternalStore(onVisibility, () => document.hidden);
}

/** A stream learns of a lost network only by its silence. So it is opened again, which works if the server is local. */
function follow(live: LiveView, listener: () => void): () => void {
  let stop = live.subscribe(listener);
  const reconnect = (): void => {
    stop();
    stop = live.subscribe(listener);
  };
  addEventListener('offline', reconnect);
  return () => {
    removeEventListener('offline', reconnect);
    stop();
  };
}

/** A browser has six connections for all its tabs, so a hidden tab gives up its stream, and catches up later. */
export function useLive(campaign: Campaign): View {
  const live = useMemo(() => campaign.live(), [campaign]);
  const hidden = useHidden();
  const subscribe = useCallback(
    (listener: () => void) => (hidden ? () => undefined : follow(live, listener)),
    [live, hidden],
  );
  return useSyncExternalStore(subscribe, live.current);
}
