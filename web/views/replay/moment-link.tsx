import type { ReactNode } from 'react';
import { linkTo } from './use-place';
import { useViewer } from './viewer';

interface MomentLinkProps {
  at: number;
  onJump: (seq: number) => void;
  children: ReactNode;
}

export function MomentLink({ at, onJump, children }: MomentLinkProps): ReactNode {
  const { seat, borrowed } = useViewer();
  return (
    <a
      href={linkTo({ at, as: borrowed ? seat.id : undefined })}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        onJump(at);
      }}
    >
      {children}
    </a>
  );
}
