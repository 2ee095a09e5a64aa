import './table.css';
import './play.css';
import { Hand, LayoutGrid, ScrollText, WifiOff } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { SittingContext, useSitting } from '../../session/sitting';
import { Board } from '../../board/board';
import { StateContext } from '../../board/parts/value';
import { Aiming } from './aiming';
import { Dialogs } from './dialogs';
import { DiceBox } from './dice-box';
import { Awaited } from './due';
import { Feed } from './feed';
import { NoteBox } from './note-box';
import { PlayPane } from './play-pane';
import { isUndoOrRedo, UndoBar } from './undo-bar';
import { Warnings } from './warnings';

const PANES = [
  { id: 'play', name: 'Play', Icon: Hand },
  { id: 'board', name: 'Board', Icon: LayoutGrid },
  { id: 'latest', name: 'Latest', Icon: ScrollText },
];

export default function TableView(): ReactNode {
  const sitting = useSitting();
  // What the bar offers is not listed again in the panes.
  const rest = useMemo(() => {
    const actions = sitting.table.actions.filter((action) => !isUndoOrRedo(action));
    return { ...sitting, table: { ...sitting.table, actions } };
  }, [sitting]);
  return (
    <div className="under-undo-bar">
      {sitting.seat.role !== 'spectator' && <UndoBar />}
      <SittingContext value={rest}>
        <StateContext value={sitting.table.state}>
          <Aiming>
            <Panes />
          </Aiming>
        </StateContext>
      </SittingContext>
    </div>
  );
}

/** A wide screen shows every pane. A narrower one shows those that its tabs pick. */
function Panes(): ReactNode {
  const { seat, table, online } = useSitting();
  const plays = seat.role !== 'spectator';
  const [pane, setPane] = useState(plays ? 'play' : 'latest');
  const isAwaited = table.actions.some(({ waiting }) => waiting);
  return (
    <div className={plays ? 'table' : 'table watching'} data-pane={pane}>
      {!online && (
        <p className="notice bad table-offline" role="alert">
          <WifiOff /> You are offline, and this is the table as you last saw it. What you type is kept.
        </p>
      )}
      <Warnings>
        <Dialogs>
          {plays && (
            <section className="table-pane play" aria-label="Play">
              <PlayPane />
            </section>
          )}
          <section className="table-pane sheets" aria-label="Board" tabIndex={0}>
            <Board state={table.state} own={seat.characters} />
          </section>
        </Dialogs>
      </Warnings>
      <section className="table-pane latest" aria-label="Latest" tabIndex={0}>
        {plays ? <NoteBox /> : <p className="notice">You are watching, and see what the whole table sees.</p>}
        {plays ? <DiceBox /> : <Awaited />}
        <Feed />
      </section>
      <nav className="table-tabs" aria-label="Panes">
        {PANES.filter(({ id }) => plays || id !== 'play').map(({ id, name, Icon }) => (
          <button
            key={id}
            className={`quiet to-${id}`}
            aria-pressed={pane === id}
            onClick={() => setPane(id)}
          >
            <Icon /> {name}
            {id === 'play' && isAwaited && pane !== id && <span className="chip warn">Your turn</span>}
          </button>
        ))}
      </nav>
    </div>
  );
}
