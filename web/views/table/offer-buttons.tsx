import { createContext, type ReactNode, useContext, useState } from 'react';
import { habitsOf } from '../../board/habits';
import { Dialog } from '../../ui/dialog';
import { byType, type Offer } from './offers';
import { kindOf, withoutName } from './wording';

/** A pack can offer dozens of starting sheets, so even offers that stand apart fold up in the end. */
const MOST_APART = 4;

/** Opens an action's form in a dialog. */
export const OpenOffer = createContext<(offer: Offer) => void>(() => undefined);

interface OfferButtonsProps {
  offers: readonly Offer[];
  /** The name that a heading has given already. */
  name?: string;
  /** More than this many of one type share a button. */
  most?: number;
  /** Other buttons, for the end of the row. */
  children?: ReactNode;
}

export function OfferButtons({ offers, name, most = 1, children }: OfferButtonsProps): ReactNode {
  const open = useContext(OpenOffer);
  const [picking, setPicking] = useState<string>();
  const button = (offer: Offer): ReactNode => (
    <button
      key={offer.key}
      className={offer.waiting ? 'due' : undefined}
      onClick={() => {
        setPicking(undefined);
        open(offer);
      }}
    >
      {withoutName(offer.title, name)}
    </button>
  );
  return (
    <div className="table-buttons">
      {byType(offers).flatMap(([type, alike]) =>
        alike.length <= Math.max(most, habitsOf(type).apart ? MOST_APART : 0) ? (
          alike.map(button)
        ) : (
          <button key={type} aria-haspopup="dialog" onClick={() => setPicking(type)}>
            {kindOf(type)}… <span className="chip">{alike.length}</span>
          </button>
        ),
      )}
      {children}
      {picking && (
        <Dialog title={kindOf(picking)} onClose={() => setPicking(undefined)}>
          <div className="table-buttons listed">
            {offers.filter(({ type }) => type === picking).map(button)}
          </div>
        </Dialog>
      )}
    </div>
  );
}
