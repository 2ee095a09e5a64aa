import { useEffect, useRef } from 'react';

/** Gives a signal that is aborted when the component goes, so that closing a dialog stops what it began. */
export function useLeaving(): () => AbortSignal | undefined {
  const leaving = useRef<AbortController>(undefined);
  useEffect(() => {
    const controller = new AbortController();
    leaving.current = controller;
    return () => controller.abort();
  }, []);
  return () => leaving.current?.signal;
}
