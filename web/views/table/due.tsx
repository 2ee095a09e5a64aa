import { Hourglass } from 'lucide-react';
import { Fragment, type ReactNode, useContext, useEffect, useRef } from 'react';
import { TapsContext } from '../../board/parts/taps';
import { useSitting } from '../../session/sitting';
import { OfferButtons } from './offer-buttons';
import { OfferForm } from './offer-form';
import { type Offer, ownFirst, type Turn } from './offers';
import { flowName, waitOf } from './wording';

/** Past this many of one type, they share a button. */
const MOST_SHOWN = 3;

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The other things that one character could do are all in view, since a player picks among them. */
function Instead({ lead: { character }, others }: Turn): ReactNode {
  const { characters } = useSitting().table.state;
  const isNear = (offer: Offer): boolean => offer.several ?? (!!character && offer.character === character);
  const [near, far] = [others.filter(isNear), others.filter((offer) => !isNear(offer))];
  return (
    <div className="table-instead" role="group" aria-label="Or instead">
      <p className="eyebrow">Or instead</p>
      {near.length > 0 && (
        <div className="table-moves">
          <OfferButtons offers={ownFirst(near)} name={characters[character ?? '']?.name} most={Infinity} />
        </div>
      )}
      {far.length > 0 && <OfferButtons offers={far} most={character ? 1 : MOST_SHOWN} />}
    </div>
  );
}

/** What the table can't go on without, from this seat. Each flow has one open form, and so one main button. */
export function Due({ turns }: { turns: readonly Turn[] }): ReactNode {
  const card = useRef<HTMLElement>(null);
  const first = turns[0]?.lead.key;
  // Whoever was looking through their moves would otherwise not see that they are asked for something.
  useEffect(() => {
    card.current?.parentElement?.scrollTo({ top: 0 });
  }, [first]);
  if (turns.length === 0) return null;
  return (
    <section ref={card} className="card table-due" aria-label="Waiting on you">
      <h2 className="eyebrow">Your turn</h2>
      {turns.map((turn) => (
        <Fragment key={turn.lead.key}>
          <OfferForm offer={turn.lead} />
          {turn.others.length > 0 && <Instead {...turn} />}
        </Fragment>
      ))}
    </section>
  );
}

/** What is worth a look now, though the table goes on without it. */
export function Suggested({ offers }: { offers: readonly Offer[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <section className="table-section table-suggested" aria-label="If you like">
      <h2 className="eyebrow">If you like</h2>
      <OfferButtons offers={offers} most={MOST_SHOWN} />
    </section>
  );
}

/** Whom else the table waits on. A GM can step in for them. */
export function Awaited(): ReactNode {
  const taps = useContext(TapsContext);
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
          const actFor = taps?.open({ character: who });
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
              {actFor && (
                <button className="quiet" aria-label={`Act for them: ${name}`} onClick={actFor}>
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
