import { replaceEqualDeep } from '@tanstack/react-query';
import { memo, type ReactNode, useContext } from 'react';
import { GAMES } from './games';
import { type Changed, isNew, Marked, touches } from './parts/changed';
import type { Sheet } from './parts/shapes';
import { hasNumbers, Modifiers, Numbers, Standing, Wounds } from './sheet-common';
import { Handle, TapsContext, TargetButton } from './parts/taps';
import { type Reading, ReadingContext, Value } from './parts/value';
import { termFor } from './value-text';

interface SheetProps {
  sheet: Sheet;
  changed: Changed;
  onWhy: Reading['onWhy'];
  own: boolean;
  downtime: boolean;
  unused: Reading['unused'];
  /** Its Wounds are where the Tab key lands in its card. */
  tabStop: boolean;
}

function SheetBody({ sheet, changed, onWhy, own, downtime, unused, tabStop }: SheetProps): ReactNode {
  const open = useContext(TapsContext)?.open({ character: sheet.id });
  return (
    <ReadingContext value={{ character: sheet.id, changed, onWhy, termFor, unused }}>
      <div
        className="board-sheet"
        role="group"
        aria-label={sheet.name}
        data-down={sheet.down || undefined}
        data-changed={changed.length > 0 || undefined}
        data-tappable={open && true}
        onClick={open}
      >
        <div className="board-run board-head">
          <h3>
            <Handle when={open}>
              <Marked when={touches(changed, 'name')}>{sheet.name}</Marked>
            </Handle>
          </h3>
          {own && <span className="chip cool">Yours</span>}
          {isNew(changed) && (
            <Marked when className="chip">
              New
            </Marked>
          )}
          <Standing sheet={sheet} />
          <Wounds sheet={sheet} tabStop={tabStop} />
          <TargetButton name={sheet.name} ids={[sheet.id]} />
        </div>
        <Value path="description" omit={!sheet.description} className="board-description muted">
          {sheet.description}
        </Value>
        {hasNumbers(sheet) && <Numbers sheet={sheet} downtime={downtime} />}
        {GAMES.map(({ noun, sheet: part }) => part?.Lines && <part.Lines key={noun} sheet={sheet} />)}
        <Modifiers sheet={sheet} />
      </div>
    </ReadingContext>
  );
}

/** Each moment's state is fetched afresh, so a sheet that has not changed is equal but never the same. */
export const SheetView = memo(SheetBody, (before, after) => replaceEqualDeep(before, after) === before);
