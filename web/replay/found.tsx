import type { ReactNode } from 'react';

export function placeOf(search: string, text: string): number {
  return text.toLowerCase().indexOf(search.toLowerCase());
}

/** A sentence, with what was searched for marked in it. */
export function Found({ text, search = '' }: { text: string; search?: string }): ReactNode {
  const start = search ? placeOf(search, text) : -1;
  if (start < 0) return text;
  const end = start + search.length;
  return (
    <>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </>
  );
}
