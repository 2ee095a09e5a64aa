import { Check } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { useSitting } from '../app/sitting';
import { OpenOffer } from './offer-buttons';
import type { Offer } from './offers';

/** Guides a GM until somebody else has a seat, or play has begun without one. */
export function FirstSteps({
  offers,
  onSeats,
}: {
  offers: readonly Offer[];
  onSeats: () => void;
}): ReactNode {
  const { characters, seats, flows, session } = useSitting().table.state;
  const open = useContext(OpenOffer);
  const hasCharacters = Object.keys(characters).length > 0;
  const isUnderWay = Object.keys(seats).length > 1 || Object.keys(flows).length > 0 || session.number > 1;
  const adding = offers.find(({ type }) => type === 'character.add');
  if (hasCharacters && isUnderWay) return null;
  return (
    <section className="card stack" aria-label="Set the table">
      <h2>Set the table</h2>
      <ol className="bare table-steps">
        <li>
          <span className={hasCharacters ? 'chip good' : 'chip'}>
            {hasCharacters ? <Check aria-label="Done" /> : 1}
          </span>
          <p>Add the characters. A name is enough to begin with.</p>
          <button className={hasCharacters ? undefined : 'primary'} onClick={() => adding && open(adding)}>
            New character
          </button>
        </li>
        <li>
          <span className="chip">2</span>
          <p>Give each player a seat, and send them its link.</p>
          <button className={hasCharacters ? 'primary' : undefined} onClick={onSeats}>
            Hand out links
          </button>
        </li>
      </ol>
    </section>
  );
}
