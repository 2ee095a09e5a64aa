import { type ReactNode, useContext, useState } from 'react';
import type { State } from 'tablelog/client';
import { type Changed, touches, within } from './parts/changed';
import { sidesOf } from './seating';
import { SheetView } from './sheet';
import { TapsContext, TargetButton } from './parts/taps';
import { groupsAmong } from './parts/wording';
import { moveAmongValues, type Reading } from './parts/value';

/** With more characters than this, there is a box to find one. */
const SCANNABLE = 16;

interface SheetsProps {
  state: State;
  changed: Changed;
  onWhy: Reading['onWhy'];
  own: readonly string[];
}

export function Sheets({ state, changed, onWhy, own }: SheetsProps): ReactNode {
  const [typed, setTyped] = useState('');
  const isInPlay = useContext(TapsContext) !== undefined;
  const all = Object.values(state.characters);
  if (all.length === 0) return <p className="board-nobody muted">No characters yet.</p>;

  const sought = all.length > SCANNABLE ? typed.trim().toLowerCase() : '';
  const shown = all.filter(({ id, name }) => name.toLowerCase().includes(sought) || touches(changed, id));
  return (
    <>
      {all.length > SCANNABLE && (
        <input
          type="search"
          aria-label="Find a character"
          placeholder={`Find one of ${all.length} characters`}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      {shown.length === 0 && <p className="board-nobody muted">Nobody has that name.</p>}
      {sidesOf(shown, own, state.flows, isInPlay).map(({ id, title, cards }) => (
        <section key={id} className="board-side" aria-label={title}>
          <h2 className="eyebrow">{title}</h2>
          <div className="board-grid">
            {cards.map((sheets) => (
              <div
                key={sheets[0]?.id}
                className={sheets.length > 1 ? 'card board-card board-mob' : 'card board-card'}
                onKeyDown={moveAmongValues}
              >
                {sheets.map((sheet, index) => (
                  <SheetView
                    key={sheet.id}
                    sheet={sheet}
                    changed={within(changed, sheet.id)}
                    onWhy={onWhy}
                    own={own.includes(sheet.id)}
                    downtime={state.downtime}
                    unused={state.unused?.fields}
                    tabStop={index === 0}
                  />
                ))}
                {groupsAmong(
                  state,
                  sheets.map((sheet) => sheet.id),
                ).map(({ name, ids }) => (
                  <TargetButton key={name} name={name} ids={ids}>
                    {name}
                  </TargetButton>
                ))}
              </div>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
