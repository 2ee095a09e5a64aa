import { type ReactNode, useContext } from 'react';
import { Cards, Mana } from './cards';
import { entryOf, type Sheet } from '../parts/shapes';
import { Line, Stat, StateContext, Things, Value } from '../parts/value';

function Whereabouts({ id = '' }: { id: string | undefined }): ReactNode {
  const place = entryOf(useContext(StateContext)?.places, id)?.name;
  return (
    <Value path="mage.place" omit={!place}>
      <span className="muted">At</span> {place ?? 'no place'}
    </Value>
  );
}

export function MageVitals({ sheet: { mage } }: { sheet: Sheet }): ReactNode {
  if (!mage) return null;
  return (
    <>
      <Stat path="mage.life">{mage.life}</Stat>
      <Value path="mage.hand" omit={mage.hand.length === 0}>
        <span className="muted">Hand</span> <Cards cards={mage.hand} />
      </Value>
    </>
  );
}

export function Mage({ sheet: { mage } }: { sheet: Sheet }): ReactNode {
  if (!mage) return null;
  return (
    <>
      <div className="board-run">
        <Stat path="mage.life">{mage.life}</Stat>
        <Stat path="mage.skill">{mage.skill}</Stat>
        <Whereabouts id={mage.place} />
      </div>
      <Line label="Hand" path="mage.hand" empty={mage.hand.length === 0}>
        <Value path="mage.hand">
          <Cards cards={mage.hand} />
        </Value>
      </Line>
      <Line label="Kept" path="mage.kept" empty={mage.kept.length === 0}>
        <Value path="mage.kept">
          <Cards cards={mage.kept} />
        </Value>
      </Line>
      <Line label="Floating" path="mage.floating" empty={mage.floating.length === 0}>
        <Value path="mage.floating">
          <Mana of={mage.floating.join()} />
        </Value>
      </Line>
      <Things path="mage.permanents" label="In play" things={mage.permanents}>
        {({ name, tapped, tapFor, sacrificeFor }, path) => (
          <Value key={path} path={path} title={name} className="board-item">
            {name}
            {tapped && <small className="chip">Tapped</small>}
            {tapFor && !tapped && (
              <small className="muted">
                taps for <Mana of={tapFor} />
              </small>
            )}
            {sacrificeFor && (
              <small className="muted">
                sacrifice for <Mana of={sacrificeFor} />
              </small>
            )}
          </Value>
        )}
      </Things>
      <Line label="Spell book" path="mage.spellBook" empty={mage.spellBook.length === 0}>
        <Value path="mage.spellBook" className="board-list board-book">
          {mage.spellBook.length === 0 && <span className="muted">none</span>}
          {mage.spellBook.map(({ name, cost, permanent }) => (
            <span key={name}>
              <span className="board-grow">
                {name} {permanent && <small className="muted">Permanent</small>}
              </span>
              <Mana of={cost} />
            </span>
          ))}
        </Value>
      </Line>
    </>
  );
}
