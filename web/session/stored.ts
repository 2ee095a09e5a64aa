import { useSyncExternalStore } from 'react';

type Shelf = 'localStorage' | 'sessionStorage';

const listeners = new Set<() => void>();
/** Stands in where the browser refuses storage, as some do in private windows. */
const unsaved = new Map<string, string>();

export function read(shelf: Shelf, name: string): string | undefined {
  try {
    return window[shelf].getItem(`tablelog.${name}`) ?? unsaved.get(shelf + name);
  } catch {
    return unsaved.get(shelf + name);
  }
}

export function write(shelf: Shelf, name: string, text: string | undefined): void {
  unsaved.delete(shelf + name);
  try {
    if (text === undefined) window[shelf].removeItem(`tablelog.${name}`);
    else window[shelf].setItem(`tablelog.${name}`, text);
  } catch {
    if (text !== undefined) unsaved.set(shelf + name, text);
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export function useStored(shelf: Shelf, name: string): string | undefined {
  return useSyncExternalStore(subscribe, () => read(shelf, name));
}
