import type { ReactNode } from 'react';

/** The paths that changed, counted from some part of the state. An empty path is that whole part. */
export type Changed = readonly string[];

export function within(changed: Changed, part: string): Changed {
  return changed.flatMap((path) => {
    if (path.startsWith(`${part}.`)) return path.slice(part.length + 1);
    return path === part || part.startsWith(`${path}.`) ? '' : [];
  });
}

/** What is new as a whole is marked once, and not in each of its parts. */
export const isNew = (changed: Changed): boolean => changed.includes('');

export function touches(changed: Changed, ...parts: string[]): boolean {
  return parts.some((part) => within(changed, part).length > 0);
}

/** The class that rings a thing and pins a diamond to its corner. */
export function ringed(className: string, changed: boolean): string {
  return changed ? `${className} board-changed` : className;
}

/** The same news for a screen reader. */
export function JustChanged({ when }: { when: boolean }): ReactNode {
  return when && <span className="unseen"> (just changed)</span>;
}

export function Marked({
  when,
  className = '',
  children,
}: {
  when: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={ringed(`board-piece ${className}`, when)}>
      {children}
      <JustChanged when={when} />
    </span>
  );
}
