import { Clock3, Ellipsis } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import type { State } from 'tablelog/client';
import { onceAPress } from '../ui/once-a-press';
import { type Changed, JustChanged, Marked, ringed, touches, within } from './parts/changed';
import { Clock } from './parts/gauges';
import { Panel } from './parts/panel';
import { entryOf } from './parts/shapes';
import { TapsContext } from './parts/taps';
import type { Reading } from './parts/value';

interface ClocksProps {
  state: State;
  changed: Changed;
  onWhy: Reading['onWhy'];
}

export function Clocks({ state, changed: all, onWhy }: ClocksProps): ReactNode {
  const taps = useContext(TapsContext);
  const clocks = Object.values(state.clocks ?? {}).toSorted((a, b) => a.name.localeCompare(b.name));
  const changed = within(all, 'clocks');
  const isOneGone = changed.some((path) =>
    path ? !entryOf(state.clocks, path.split('.')[0] ?? '') : clocks.length === 0,
  );
  if (clocks.length === 0 && !isOneGone) return null;
  return (
    <Panel title="Clocks" icon={<Clock3 aria-hidden />} changed={changed.filter(Boolean)}>
      <div className="board-run board-clocks">
        {clocks.map(({ id, name, filled, segments, secret }) => {
          const isChanged = touches(all, `clocks.${id}`);
          const className = ringed('board-piece board-item', isChanged);
          const face = (
            <>
              <Clock filled={filled} of={segments} />
              {name}
              <b aria-hidden>
                {filled}/{segments}
              </b>
              {filled === segments && <span className="chip warn">Full</span>}
              {secret && <span className="chip">Secret</span>}
              <JustChanged when={isChanged} />
            </>
          );
          const [tick, open] = [taps?.tick(id), taps?.open({ clock: id })];
          const onTap = onWhy ? () => onWhy({ clock: id, title: name }) : (tick ?? open);
          return (
            <span key={id} className="board-run">
              {onTap ? (
                <button
                  type="button"
                  className={className}
                  title={tick && 'Tick it'}
                  onClick={onceAPress(onTap)}
                >
                  {tick && <span className="unseen">Tick </span>}
                  {face}
                </button>
              ) : (
                <span className={className}>{face}</span>
              )}
              {open && (
                <button type="button" className="quiet icon" aria-label={`More for ${name}`} onClick={open}>
                  <Ellipsis />
                </button>
              )}
            </span>
          );
        })}
        {isOneGone && (
          <Marked when className="muted">
            A clock is put away
          </Marked>
        )}
      </div>
    </Panel>
  );
}
