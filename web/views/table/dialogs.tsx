import { type ReactNode, useMemo, useState } from 'react';
import { habitsOf } from '../../board/habits';
import { type Taps, TapsContext, type Thing } from '../../board/parts/taps';
import { useSitting } from '../../session/sitting';
import { Dialog } from '../../ui/dialog';
import { CharacterDialog } from './character-dialog';
import { OfferButtons, OpenOffer } from './offer-buttons';
import { OfferForm } from './offer-form';
import { isAbout, type Offer, offersOf } from './offers';
import { useDiscard } from './use-draft';
import { useOffersOf } from './use-offers-of';
import { useSend } from './use-send';
import { thingName } from './wording';

interface Opened {
  /** What was tapped on the board. */
  thing?: Thing;
  /** The form that lies over it. */
  offer?: Offer;
}

/** Whatever a tap on the board or a button opens, one at a time. It stays, whatever becomes of the button. */
export function Dialogs({ children }: { children: ReactNode }): ReactNode {
  const { seat, table } = useSitting();
  const [{ thing, offer }, setOpened] = useState<Opened>({});
  const offers = useMemo(() => offersOf(table.actions), [table.actions]);
  const sheet = thing && 'character' in thing ? table.state.characters[thing.character] : undefined;
  const theirs = useOffersOf(sheet?.id);
  const ticking = useSend(() => undefined);
  const discard = useDiscard();

  // Or an undo of a removal would open their dialog again.
  if (thing && 'character' in thing && !sheet && !offer) setOpened({});

  const taps: Taps = {
    open(tapped) {
      if ('character' in tapped) return seat.role === 'gm' ? () => setOpened({ thing: tapped }) : undefined;
      const own = offers.filter((one) => isAbout(one, tapped));
      return own.length > 0
        ? () => setOpened({ thing: tapped, offer: own.find(({ waiting }) => waiting) })
        : undefined;
    },
    tick(clock) {
      const { filled = 0, segments = 0 } = table.state.clocks?.[clock] ?? {};
      const mayTick =
        filled < segments && offers.some((one) => one.type === 'clock.tick' && one.clock === clock);
      return mayTick ? () => ticking.send(() => ({ type: 'clock.tick', clock })) : undefined;
    },
  };

  /** A GM who acts for a character is brought back to them, since one deed leads to the next. */
  const leaveForm = (): void => setOpened(sheet ? { thing } : {});
  /** An edit that is closed is given up. What was being written anew is kept for later. */
  function abandon({ type, key }: Offer): void {
    if (habitsOf(type).present) discard(key);
    leaveForm();
  }
  const current = offer && [...offers, ...theirs.offers].find(({ key }) => key === offer.key);
  const others = thing && !sheet ? offers.filter((one) => isAbout(one, thing) && one !== current) : [];
  const rest = others.length > 0 && <OfferButtons offers={others} most={Infinity} />;
  return (
    <OpenOffer value={(picked) => setOpened({ thing, offer: picked })}>
      <TapsContext value={taps}>{children}</TapsContext>
      {ticking.failure && (
        <div className="notice bad table-warnings" role="alert">
          <div>The clock may not have ticked. {ticking.failure.message}</div>
          <button onClick={ticking.reset}>Dismiss</button>
        </div>
      )}
      {offer ? (
        <Dialog key={offer.key} title={offer.title} onClose={() => abandon(offer)}>
          <OfferForm inDialog offer={current ?? offer} isGone={!current} onSent={leaveForm} />
          {rest && (
            <div className="table-instead" role="group" aria-label="Or instead">
              <p className="eyebrow">Or instead</p>
              {rest}
            </div>
          )}
        </Dialog>
      ) : sheet ? (
        <CharacterDialog sheet={sheet} {...theirs} onClose={() => setOpened({})} />
      ) : (
        thing &&
        !('character' in thing) && (
          <Dialog title={thingName(table.state, thing)} onClose={() => setOpened({})}>
            {rest || <p className="muted">The table has moved on, and there is nothing to do with it now.</p>}
          </Dialog>
        )
      )}
    </OpenOffer>
  );
}
