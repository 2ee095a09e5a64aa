import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Session } from 'tablelog/client';
import { Board, type AskedValue } from '../../board/board';
import type { Moment } from './use-moment';
import { useViewer } from './viewer';
import { WhyDialog } from './why-dialog';

interface BoardPaneProps {
  moment: Moment;
  sessions: readonly Session[];
  onJump: (seq: number) => void;
}

/** Scrolls to what has just changed, unless some of it is in sight already. */
function showChange(board: HTMLElement | null): void {
  const pane = board?.parentElement;
  if (!pane) return;
  const { top, bottom, height } = pane.getBoundingClientRect();
  const marks = [...board.querySelectorAll('.board-changed')].map((mark) => mark.getBoundingClientRect());
  const [first] = marks;
  if (first && !marks.some((mark) => mark.top >= top && mark.bottom <= bottom))
    pane.scrollBy({ top: first.top - top - Math.max(0, height - first.height) / 2 });
}

/** It is drawn again only when another moment has come, and not for each move of a drag. */
export const BoardPane = memo(function BoardPane({ moment, sessions, onJump }: BoardPaneProps): ReactNode {
  const { seat } = useViewer();
  const { state, step, seq } = moment;
  const [asked, setAsked] = useState<{ value: AskedValue; name: string; at: number }>();
  const changed = useMemo(() => step?.changes.map(({ path }) => path), [step]);
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => showChange(board.current), [step?.lastSeq]);
  return (
    <div ref={board}>
      <Board
        state={state}
        changed={changed}
        own={seat.characters}
        onWhy={(value) =>
          setAsked({ value, name: state.characters[value.character ?? '']?.name ?? '', at: seq })
        }
      />
      {asked && (
        <WhyDialog
          {...asked}
          sessions={sessions}
          onClose={() => setAsked(undefined)}
          onJump={(cause) => {
            setAsked(undefined);
            onJump(cause);
          }}
        />
      )}
    </div>
  );
});
