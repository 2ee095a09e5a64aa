import { useCallback, useEffect, useRef, useState } from 'react';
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

export interface Whereabouts {
  place: Place;
  /** It shows at once, and is written to the address when the moves have paused. */
  move: (place: Place) => void;
  /** A move that the browser's Back returns from. */
  jump: (place: Place) => void;
}

/** The place in the address. */
export function usePlace(): Whereabouts {
  const search = useSearch();
  const [unwritten, setUnwritten] = useState<Place>();
  const latest = useRef<Place>(undefined);
  const move = useCallback((place?: Place) => {
    latest.current = place;
    setUnwritten(place);
  }, []);
  const write = useCallback(() => {
    if (latest.current) navigate(linkTo(latest.current), { replace: true });
    move(undefined);
  }, [move]);
  const jump = useCallback(
    (place: Place) => {
      write();
      if (linkTo(place) !== location.href) navigate(linkTo(place));
    },
    [write],
  );
  useEffect(() => {
    const timer = unwritten && setTimeout(write, REST_MS);
    return () => clearTimeout(timer);
  }, [unwritten, write]);
  useEffect(() => {
    const drop = (): void => move(undefined);
    addEventListener('popstate', drop);
    return () => removeEventListener('popstate', drop);
  }, [move]);
  return { place: unwritten ?? placeIn(search), move, jump };
}
