import { Users } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useSitting } from '../app/sitting';
import { Dialog } from '../parts/dialog';
import { Empty } from '../parts/states';
import { ActFor, useOffersOf } from './act-for';
import { Awaited, Due } from './due';
import { LastPlayed } from './feed';
import { FirstSteps } from './first-steps';
import { FlowMenus, GmTools, PlayerMenus } from './menu';
import { OpenOffer } from './offer-buttons';
import { OfferForm } from './offer-form';
import { type Offer, offersOf, splitOffers } from './offers';
import { Seats } from './seats/seats';

/** What waits on this seat, whom else the table waits on, and what else the seat can do. */
export function PlayPane(): ReactNode {
  const { seat, table } = useSitting();
  const isGm = seat.role === 'gm';
  const [opened, setOpened] = useState<Offer>();
  const [showsSeats, setShowsSeats] = useState(false);
  const [picked, setPicked] = useState('');
  const picker = useRef<HTMLSelectElement>(null);
  const character = Object.hasOwn(table.state.characters, picked) ? picked : undefined;
  const theirs = useOffersOf(character);

  // Notes have a box of their own.
  const offers = useMemo(
    () => offersOf(table.actions.filter(({ type }) => type !== 'note.add')),
    [table.actions],
  );
  const { due, rest } = splitOffers(offers);
  const outsideFlows = rest.filter(({ flow }) => flow === undefined);
  const current = opened && [...offers, ...(theirs.data ?? [])].find(({ key }) => key === opened.key);

  function actFor(id: string): void {
    setPicked(id);
    picker.current?.focus();
  }
  return (
    <OpenOffer value={setOpened}>
      {isGm && <FirstSteps offers={offers} onSeats={() => setShowsSeats(true)} />}
      <Due offers={due} />
      <Awaited onActFor={isGm ? actFor : undefined} />
      {due.length === 0 && <LastPlayed />}
      {seat.role === 'player' && seat.characters.length === 0 && (
        <Empty title="You have no character yet">Your GM can give this seat one.</Empty>
      )}
      <FlowMenus offers={rest} />
      {isGm ? (
        <>
          <ActFor ref={picker} character={character} offers={theirs} onPick={setPicked} />
          <GmTools offers={outsideFlows.filter(isGmTool)} />
          <button className="table-seats-button" onClick={() => setShowsSeats(true)}>
            <Users /> Seats and links
          </button>
        </>
      ) : (
        <PlayerMenus offers={outsideFlows} />
      )}
      {showsSeats && <Seats onClose={() => setShowsSeats(false)} />}
      {opened && (
        <Dialog key={opened.key} title={opened.title} onClose={() => setOpened(undefined)}>
          <OfferForm
            inDialog
            offer={current ?? opened}
            isGone={!current}
            onSent={() => setOpened(undefined)}
          />
        </Dialog>
      )}
    </OpenOffer>
  );
}

/** What characters do themselves is under "Act for". */
const OWN_DEEDS = /^(move\.declare|item\.|mana\.(cast|draw|keep|return|release|sacrifice|tap)$)/;

const isGmTool = ({ type }: Offer): boolean => !OWN_DEEDS.test(type);
