import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { GAMES } from './games';
import type { Sheet } from './parts/shapes';
import { ReadingContext } from './parts/value';
import { hasNumbers, Modifiers, Resources, Standing, Wounds } from './sheet-common';
import { termFor } from './value-text';

/** The few things on a sheet that change in play, for a screen that has no room for the board. */
export function Vitals({ sheet, state }: { sheet: Sheet; state: State }): ReactNode {
  const reading = {
    character: sheet.id,
    changed: [],
    onWhy: undefined,
    termFor,
    unused: state.unused?.fields,
  };
  return (
    <ReadingContext value={reading}>
      <div className="board board-vitals" role="group" aria-label={`${sheet.name} at a glance`}>
        <div className="board-run board-head">
          <b>{sheet.name}</b>
          <Standing sheet={sheet} />
          <Wounds sheet={sheet} tabStop={false} />
        </div>
        {hasNumbers(sheet) && (
          <div className="board-run">
            {GAMES.map(({ noun, sheet: part }) => part?.Vitals && <part.Vitals key={noun} sheet={sheet} />)}
            <Resources sheet={sheet} />
          </div>
        )}
        <Modifiers sheet={sheet} />
      </div>
    </ReadingContext>
  );
}
