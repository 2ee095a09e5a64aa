import type { ReactNode } from 'react';
import type { Mark } from './parts/shapes';
import { untilText } from './parts/wording';

interface LastingProps {
  until: Mark['until'];
  className?: string;
  children: ReactNode;
}

/** A condition, a mark or a modifier, with when it ends. */
export function Lasting({ until, className, children }: LastingProps): ReactNode {
  return (
    <span className={className} title={untilText(until)}>
      {children}
      {until !== 'cleared' && <span className="for-touch"> · this {until}</span>}
    </span>
  );
}
