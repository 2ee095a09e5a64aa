import { replaceEqualDeep } from '@tanstack/react-query';
import { memo, type ReactNode } from 'react';
import { type Changed, isNew, Marked, touches } from './changed';
import type { Sheet } from './shapes';
import { Academy, Workshop } from './sheet-academy';
import { Modifiers, Numbers, Standing, Wounds } from './sheet-common';
import { Essence } from './sheet-essence';
import { MagePart } from './sheet-mage';
import { type Reading, ReadingContext } from './value';

interface SheetProps {
  sheet: Sheet;
  changed: Changed;
  onWhy: Reading['onWhy'];
  own: boolean;
  downtime: boolean;
  /** The name of the place where a mage is. */
  place: string | undefined;
  /** Its Wounds are where the Tab key lands in its card. */
  tabStop: boolean;
}

function SheetBody({ sheet, changed, onWhy, own, downtime, place, tabStop }: SheetProps): ReactNode {
  return (
    <ReadingContext value={{ character: sheet.id, changed, onWhy }}>
      <div
        className="board-sheet"
        role="group"
        aria-label={sheet.name}
        data-down={sheet.down || undefined}
        data-changed={changed.length > 0 || undefined}
      >
        <div className="board-run board-head">
          <h3>
            <Marked when={touches(changed, 'name')}>{sheet.name}</Marked>
          </h3>
          {own && <span className="chip cool">Yours</span>}
          {isNew(changed) && (
            <Marked when className="chip">
              New
            </Marked>
          )}
          <Standing sheet={sheet} />
          <Wounds sheet={sheet} tabStop={tabStop} />
        </div>
        <Numbers sheet={sheet} downtime={downtime} />
        {sheet.essence && <Essence warrior={sheet.essence} />}
        {sheet.mage && <MagePart mage={sheet.mage} place={place} />}
        <Academy sheet={sheet} />
        <Workshop sheet={sheet} />
        <Modifiers sheet={sheet} />
      </div>
    </ReadingContext>
  );
}

/** Each moment's state is fetched afresh, so a sheet that has not changed is equal but never the same. */
export const SheetView = memo(SheetBody, (before, after) => replaceEqualDeep(before, after) === before);
