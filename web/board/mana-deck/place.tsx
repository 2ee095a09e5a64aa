import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';
import { counted } from '../../ui/words';
import { Cards } from './cards';
import { type Changed, Marked, touches, within } from '../parts/changed';
import { Panel, Row } from '../parts/panel';
import { type Colour, COLOURS } from './colours';

type Place = NonNullable<State['places']>[string];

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
function PlacePanel({ place, changed }: { place: Place; changed: Changed }): ReactNode {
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

export function Places({ state, changed }: { state: State; changed: Changed }): ReactNode {
  return Object.values(state.places ?? {}).map((place) => (
    <PlacePanel key={place.id} place={place} changed={within(changed, `places.${place.id}`)} />
  ));
}
