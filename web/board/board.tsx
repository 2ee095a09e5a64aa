import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import type { State } from 'tablelog/client';
import { BattlePanel } from './battle';
import { within } from './changed';
import { FightPanel } from './fight';
import { MovePanel } from './open-move';
import { PlacePanel } from './place';
import { Bonds, Scene } from './scene';
import { Sheets } from './sheets';
import type { SheetValue } from './value';
import './pieces.css';
import './rolls.css';
import './board.css';
import './fight.css';

export type { SheetValue };

interface BoardProps {
  state: State;
  /** The paths of a replay step's changes, which are marked. */
  changed?: readonly string[];
  /** With it, each value on a sheet is a button. */
  onWhy?: (value: SheetValue) => void;
  /** The characters whose sheets come first. */
  own?: readonly string[];
}

/** The fights, the battles and the sheets, as they stand in one state. */
export function Board({ state, changed = [], onWhy, own = [] }: BoardProps): ReactNode {
  // A new handler at each moment would have every sheet drawn again.
  const latest = useRef(onWhy);
  useEffect(() => {
    latest.current = onWhy;
  });
  const ask = useCallback((value: SheetValue) => latest.current?.(value), []);

  const flows = Object.values(state.flows).toSorted((a, b) => a.seq - b.seq);
  const inFlow = (id: string): readonly string[] => within(changed, `flows.${id}`);
  return (
    <div className="board">
      <Scene state={state} changed={changed} />
      {flows
        .filter((flow) => flow.kind === 'combat')
        .map((fight) => (
          <FightPanel key={fight.id} state={state} fight={fight} changed={inFlow(fight.id)} />
        ))}
      {flows
        .filter((flow) => flow.kind === 'essence')
        .map((battle) => (
          <BattlePanel key={battle.id} state={state} battle={battle} changed={inFlow(battle.id)} />
        ))}
      {flows
        .filter((flow) => flow.kind === 'move')
        .map((move) => (
          <MovePanel key={move.id} state={state} move={move} changed={inFlow(move.id)} />
        ))}
      {Object.values(state.places ?? {}).map((place) => (
        <PlacePanel key={place.id} place={place} changed={within(changed, `places.${place.id}`)} />
      ))}
      <Bonds state={state} changed={changed} />
      <Sheets state={state} changed={within(changed, 'characters')} onWhy={onWhy && ask} own={own} />
    </div>
  );
}
