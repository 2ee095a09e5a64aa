import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import type { State } from 'tablelog/client';
import { Clocks } from './clocks';
import { ENCOUNTERS, titleOf } from './encounters';
import { GAMES } from './games';
import { within } from './parts/changed';
import { flowsOf } from './parts/shapes';
import { type AskedValue, StateContext } from './parts/value';
import { Proposals } from './proposals';
import { Bonds, Scene } from './scene';
import { Sheets } from './sheets';

export type { AskedValue };

interface BoardProps {
  state: State;
  /** The paths of a replay step's changes, which are marked. */
  changed?: readonly string[];
  /** With it, each clock and each value on a sheet is a button. */
  onWhy?: (value: AskedValue) => void;
  /** The characters whose sheets come first. */
  own?: readonly string[];
}

/** The games' panels and the sheets, as they stand in one state. */
export function Board({ state, changed = [], onWhy, own = [] }: BoardProps): ReactNode {
  // A new handler at each moment would have every sheet drawn again.
  const latest = useRef(onWhy);
  useEffect(() => {
    latest.current = onWhy;
  });
  const ask = useCallback((value: AskedValue) => latest.current?.(value), []);

  const flows = flowsOf(state);
  return (
    <div className="board">
      <Scene state={state} changed={changed} />
      {ENCOUNTERS.flatMap((encounter) =>
        flows
          .filter(({ kind }) => kind === encounter.kind)
          .map((flow) => (
            <encounter.Panel
              key={flow.id}
              state={state}
              flow={flow}
              title={titleOf(encounter, flow)}
              changed={within(changed, `flows.${flow.id}`)}
            />
          )),
      )}
      {GAMES.map(({ noun, Panels }) => Panels && <Panels key={noun} state={state} changed={changed} />)}
      <Clocks state={state} changed={changed} onWhy={onWhy} />
      <Bonds state={state} changed={changed} />
      <StateContext value={state}>
        <Proposals state={state} />
        <Sheets state={state} changed={within(changed, 'characters')} onWhy={onWhy && ask} own={own} />
      </StateContext>
    </div>
  );
}
