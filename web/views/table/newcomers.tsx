import { type ReactNode, useContext } from 'react';
import { useSitting } from '../../session/sitting';
import { OfferButtons, OpenOffer } from './offer-buttons';
import type { Offer } from './offers';

const TYPES = ['character.propose', 'character.approve', 'character.decline'];

/** These have cards of their own. */
export const isForNewcomer = ({ type }: Offer): boolean => TYPES.includes(type);

/** A player's way to a character, and then the wait for the GM. */
export function NoCharacter({ offers }: { offers: readonly Offer[] }): ReactNode {
  const { seat, table } = useSitting();
  const open = useContext(OpenOffer);
  const { characters, proposals = {} } = table.state;
  const names = Object.values(proposals).map(({ sheet }) => sheet.name);
  if (names.length > 0)
    return (
      <p className="notice cool" role="status">
        Waiting for the GM to approve {new Intl.ListFormat('en-GB').format(names)}.
      </p>
    );
  if (seat.characters.some((id) => Object.hasOwn(characters, id))) return null;
  const proposing = offers.filter(({ type }) => type === 'character.propose');
  return (
    <section className="card stack" aria-label="Your character">
      <h2>You have no character yet</h2>
      <p>Write one for the GM to approve. A name is enough to begin with. The GM can also give you one.</p>
      {proposing.map((offer) => (
        <button
          key={offer.key}
          className={proposing.length === 1 ? 'primary' : undefined}
          onClick={() => open(offer)}
        >
          {offer.title}
        </button>
      ))}
    </section>
  );
}

/** The characters whom players have asked the GM to let in. */
export function ToApprove({ offers }: { offers: readonly Offer[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <section className="card stack" aria-label="Waiting for your approval">
      <h2 className="eyebrow">Waiting for your approval</h2>
      {[...Map.groupBy(offers, ({ character }) => character)].map(([character, own]) => (
        <OfferButtons key={character} offers={own} />
      ))}
    </section>
  );
}
