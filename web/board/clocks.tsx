import { Clock3 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { type Changed, JustChanged, Marked, ringed, touches, within } from './parts/changed';
import { Clock } from './parts/gauges';
import { Panel } from './parts/panel';
import { entryOf } from './parts/shapes';
import type { Reading } from './parts/value';

interface ClocksProps {
  state: State;
  changed: Changed;
  onWhy: Reading['onWhy'];
}

export function Clocks({ state, changed: all, onWhy }: ClocksProps): ReactNode {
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
          return onWhy ? (
            <button
              key={id}
              type="button"
              className={className}
              onClick={() => onWhy({ clock: id, title: name })}
            >
              {face}
            </button>
          ) : (
            <span key={id} className={className}>
              {face}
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
