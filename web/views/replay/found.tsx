import { Fragment, type ReactNode } from 'react';
import { matchesIn } from './matches';

/** A sentence, with what was searched for marked in it. */
export function Found({ text, search }: { text: string; search?: string }): ReactNode {
  const matches = search ? matchesIn(text, search) : [];
  return (
    <>
      {matches.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(matches[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(matches.at(-1)?.end ?? 0)}
    </>
  );
}
