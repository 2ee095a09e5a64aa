import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../parts/words';
import { Cards } from './cards';
import { type Changed, Marked, touches } from './changed';
import { Panel, Row } from './panel';
import type { Colour, Place } from './shapes';

const COLOURS: Colour[] = ['W', 'U', 'B', 'R', 'G', 'C'];

function Pile({
  label,
  pile,
  changed,
}: {
  label: string;
  pile: Record<string, number>;
  changed: (colour: Colour) => boolean;
}): ReactNode {
  const shown = COLOURS.filter((colour) => pile[colour] || changed(colour));
  return (
    <Row label={label}>
      {shown.length === 0 && (
        <Marked when={false} className="muted">
          Empty
        </Marked>
      )}
      {shown.map((colour) => (
        <Marked key={colour} when={changed(colour)}>
          <Cards cards={[colour]} /> <b>{pile[colour] ?? 0}</b>
        </Marked>
      ))}
    </Row>
  );
}

/** A player is told neither the deck nor the discard. */
export function PlacePanel({ place, changed }: { place: Place; changed: Changed }): ReactNode {
  const { name, deck, discard } = place;
  const size = Object.values(deck ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <Panel
      title={name}
      icon={<MapPin aria-hidden />}
      changed={changed}
      aside={
        <small className="muted">
          {deck ? `${counted(size, 'card')} to draw` : 'Only the GM sees its deck'}
        </small>
      }
    >
      {deck && (
        <div className="board-grid board-piles">
          <Pile label="Deck" pile={deck} changed={(colour) => touches(changed, `deck.${colour}`)} />
          <Pile
            label="Discard"
            pile={discard ?? {}}
            changed={(colour) => touches(changed, `discard.${colour}`)}
          />
        </div>
      )}
    </Panel>
  );
}
