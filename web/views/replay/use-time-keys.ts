import { useEffect, useEffectEvent } from 'react';

const STRIDES: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
};

/** The ways to move through time. */
export interface Travel {
  /** With no seq, to the present. */
  go: (seq?: number) => void;
  step: (by: number) => void;
  toStart: () => void;
}

function isTaken({
  target,
  key,
  defaultPrevented,
  altKey,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): boolean {
  if (defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return true;
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input:not([type=range]), select, textarea')) return true;
  // The sheets have to be scrolled by keyboard too.
  return target.closest('.replay-board') !== null && key !== 'ArrowLeft' && key !== 'ArrowRight';
}

export function useTimeKeys({ go, step, toStart }: Travel): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isTaken(event)) return;
    const stride = STRIDES[event.key];
    if (stride) step(stride);
    else if (event.key === 'Home') toStart();
    else if (event.key === 'End') go();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
