import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { PackPreview } from 'tablelog/client';
import { Empty, Loading } from '../../../ui/states';
import { Downloads, type Draw } from '../workshop/downloads';
import { MoveOdds } from '../odds/move-odds';
import { Overview } from '../overview/overview';
import { ViewSwitch } from '../overview/view-switch';
import type { Roll } from '../workshop/roll';

const Diagram = lazy(() => import('../../../diagram/diagram'));

interface PreviewPaneProps {
  preview: PackPreview;
  /** The draft has had errors since. */
  isBehind: boolean;
  /** The move that was picked, which the preview may not have caught up with. */
  move?: string;
  onMove: (move: string) => void;
  roll: Roll;
  onRoll: (change: Partial<Roll>) => void;
}

const TOO_LARGE = 'This move is too large to draw';

export function PreviewPane({ preview, isBehind, move, onMove, roll, onRoll }: PreviewPaneProps): ReactNode {
  const { moves, shown } = preview;
  const [isFull, setFull] = useState(false);
  if (!shown)
    return (
      <Empty title="No move to draw">
        <p>Add a move to the pack, or alter one.</p>
      </Empty>
    );

  const name = moves.find(({ id }) => id === shown.move)?.name ?? 'The move';
  const draw: Draw = (format) =>
    shown[format] ? Promise.resolve(shown[format]) : Promise.reject(new Error(`${TOO_LARGE}.`));
  return (
    <>
      <div className="row design-preview-head">
        <select
          aria-label="Move to draw"
          value={moves.some(({ id }) => id === move) ? move : shown.move}
          onChange={({ target }) => onMove(target.value)}
        >
          {moves.map(({ id, name: title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <ViewSwitch isFull={isFull} onChange={setFull} />
        <Downloads file={shown.move} draw={draw} />
      </div>
      <div className="design-canvas">
        <Suspense fallback={<Loading />}>
          {!isFull && shown.chart ? (
            <Overview key={shown.move} chart={shown.chart} />
          ) : shown.svg ? (
            <Diagram svg={shown.svg} label={name} machine={shown.move} />
          ) : (
            <Empty title={TOO_LARGE} />
          )}
        </Suspense>
        {isBehind && <span className="chip warn design-behind">As it last was without errors</span>}
      </div>
      {shown.odds && (
        <div className="design-panel">
          <MoveOdds odds={shown.odds} roll={roll} onRoll={onRoll} />
        </div>
      )}
    </>
  );
}
