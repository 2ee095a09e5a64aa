import { memo, type ReactNode, useMemo, useState } from 'react';
import type { Session } from 'tablelog/client';
import { Board, type SheetValue } from '../board/board';
import type { Moment } from './use-moment';
import { useViewer } from './viewer';
import { WhyDialog } from './why-dialog';

interface BoardPaneProps {
  moment: Moment;
  sessions: readonly Session[];
  onJump: (seq: number) => void;
}

/** It is drawn again only when another moment has come, and not for each move of a drag. */
export const BoardPane = memo(function BoardPane({ moment, sessions, onJump }: BoardPaneProps): ReactNode {
  const { seat } = useViewer();
  const { state, step, seq } = moment;
  const [asked, setAsked] = useState<{ value: SheetValue; name: string; at: number }>();
  const changed = useMemo(() => step?.changes.map(({ path }) => path), [step]);
  return (
    <>
      <Board
        state={state}
        changed={changed}
        own={seat.characters}
        onWhy={(value) => setAsked({ value, name: state.characters[value.character]?.name ?? '', at: seq })}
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
    </>
  );
});
