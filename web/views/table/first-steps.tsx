import { Check } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { useSitting } from '../../session/sitting';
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
  const hasGuests = Object.keys(seats).length > 1;
  const isUnderWay = hasGuests || Object.keys(flows).length > 0 || session.number > 1;
  const adding = offers.find(({ type }) => type === 'character.add');
  if (hasCharacters && isUnderWay) return null;
  return (
    <section className="card stack" aria-label="Set the table">
      <h2>Set the table</h2>
      <ol className="bare table-steps">
        <li>
          <StepMark number={1} isDone={hasCharacters} />
          <p>Add the characters. A name is enough to begin with.</p>
          <button className={hasCharacters ? undefined : 'primary'} onClick={() => adding && open(adding)}>
            New character
          </button>
        </li>
        <li>
          <StepMark number={2} isDone={hasGuests} />
          <p>Give each player a seat, with a link to send or a QR code for their phone.</p>
          <button className={hasCharacters ? 'primary' : undefined} onClick={onSeats}>
            Hand out links
          </button>
        </li>
      </ol>
    </section>
  );
}

function StepMark({ number, isDone }: { number: number; isDone: boolean }): ReactNode {
  return (
    <span className={isDone ? 'chip good' : 'chip'}>{isDone ? <Check aria-label="Done" /> : number}</span>
  );
}
