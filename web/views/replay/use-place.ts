import { useCallback, useEffect, useState } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';

/** Browsers limit how often a page may change its address. */
const REST_MS = 400;

export interface Place {
  /** With none, the replay follows live play. */
  at?: number;
  /** The id of a borrowed seat. */
  as?: string;
}

function placeIn(search: string): Place {
  const query = new URLSearchParams(search);
  const at = query.get('at') ?? '';
  return { at: /^\d+$/.test(at) ? Number(at) : undefined, as: query.get('as') ?? undefined };
}

export function linkTo({ at, as }: Place): string {
  const link = new URL(location.pathname, location.origin);
  if (at !== undefined) link.searchParams.set('at', String(at));
  if (as) link.searchParams.set('as', as);
  return link.href;
}

/** The place in the address. A move shows at once, and is written there when the moves have paused. */
export function usePlace(): [Place, (place: Place) => void] {
  const search = useSearch();
  const [unwritten, setUnwritten] = useState<Place>();
  const write = useCallback((place: Place) => {
    navigate(linkTo(place), { replace: true });
    setUnwritten((latest) => (latest === place ? undefined : latest));
  }, []);
  useEffect(() => {
    const timer = unwritten && setTimeout(() => write(unwritten), REST_MS);
    return () => clearTimeout(timer);
  }, [unwritten, write]);
  return [unwritten ?? placeIn(search), setUnwritten];
}
