import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSitting } from '../app/sitting';
import { OfferButtons } from './offer-buttons';
import { OfferForm } from './offer-form';
import { byType, type Offer } from './offers';
import { flowName, waitOf } from './wording';

/** Past this many of one type, open forms would push all else off the screen. */
const MOST_OPEN = 3;

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** What the table can't go on without, from this seat. */
export function Due({ offers }: { offers: readonly Offer[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <section className="card table-due" aria-label="Waiting on you">
      <h2 className="eyebrow">Waiting on you</h2>
      {byType(offers).flatMap(([type, alike]) =>
        alike.length <= MOST_OPEN ? (
          alike.map((offer) => <OfferForm key={offer.key} offer={offer} isSecondary={offer !== offers[0]} />)
        ) : (
          <OfferButtons key={type} offers={alike} most={type === 'combat.pass' ? 1 : Infinity} />
        ),
      )}
    </section>
  );
}

/** Whom else the table waits on. With `onActFor`, a GM can step in for them. */
export function Awaited({ onActFor }: { onActFor?: (character: string) => void }): ReactNode {
  const { seat, table } = useSitting();
  const { state, waiting } = table;
  const played = Object.values(state.seats).flatMap(({ role, characters }) =>
    role === 'player' ? characters : [],
  );
  const others = waiting.filter((wait) =>
    seat.role === 'gm'
      ? played.includes(wait.for)
      : seat.role === 'spectator' || !seat.characters.includes(wait.for),
  );
  const turns = new Map(others.map((wait) => [`${wait.for} ${wait.flow}`, wait]));
  if (turns.size === 0) return null;
  return (
    <section aria-label="Waiting on others" className="table-section">
      <h2 className="eyebrow">The table waits on</h2>
      <ul className="bare table-awaited">
        {[...turns].map(([key, { for: who, flow }]) => {
          const name = state.characters[who]?.name ?? 'The GM';
          const deeds = others
            .filter((wait) => wait.for === who && wait.flow === flow)
            .map(({ type }) => waitOf(type));
          return (
            <li key={key}>
              <Hourglass />
              <p>
                <b>{name}</b> to {EITHER.format(new Set(deeds))}{' '}
                <span className="muted">· {flowName(state, flow)}</span>
              </p>
              {onActFor && (
                <button className="quiet" aria-label={`Act for ${name}`} onClick={() => onActFor(who)}>
                  Act for them
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
