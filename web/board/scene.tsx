import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { signed } from '../ui/words';
import { type Changed, Marked, touches, within } from './parts/changed';
import { Lasting } from './lasting';
import { Row } from './parts/panel';
import { entryOf } from './parts/shapes';
import { nameOf } from './parts/wording';

/** When it is, and what hangs over the scene. */
export function Scene({ state, changed }: { state: State; changed: Changed }): ReactNode {
  const { session, scene, day, downtime } = state;
  if (session.number === 0) return null;
  const marksChanged = touches(changed, 'scene.marks');
  return (
    <div className="board-run board-scene" role="group" aria-label="The scene">
      <Marked when={touches(changed, 'session.number')}>Session {session.number}</Marked>
      <Marked when={touches(changed, 'scene.number')}>Scene {scene.number}</Marked>
      <Marked when={touches(changed, 'day')}>Day {day}</Marked>
      {(downtime || touches(changed, 'downtime')) && (
        <Marked when={touches(changed, 'downtime')} className="chip cool">
          {downtime ? 'Downtime' : 'Downtime is over'}
        </Marked>
      )}
      {scene.marks.map(({ name, until }, index) => (
        <Marked key={index} when={marksChanged} className="chip warn">
          <Lasting until={until}>{name}</Lasting>
        </Marked>
      ))}
      {marksChanged && scene.marks.length === 0 && <Marked when>No marks on the scene</Marked>}
    </div>
  );
}

export function Bonds({ state, changed }: { state: State; changed: Changed }): ReactNode {
  const bonds = Object.entries(state.bonds ?? {});
  const ended = within(changed, 'bonds').some((key) => key && !entryOf(state.bonds, key.split('.')[0] ?? ''));
  if (bonds.length === 0 && !ended) return null;
  return (
    <div className="card board-panel">
      <Row label="Bonds">
        {bonds.map(([key, bond]) => (
          <Marked key={key} when={touches(changed, `bonds.${key}`)} className="board-item">
            {nameOf(state, bond.character)} with {nameOf(state, bond.with)} <b>{signed(bond.value)}</b>
          </Marked>
        ))}
        {ended && (
          <Marked when className="muted">
            A bond has ended
          </Marked>
        )}
      </Row>
    </div>
  );
}
