import { Users } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { habitsOf } from '../../board/habits';
import { useSitting } from '../../session/sitting';
import { Dialog } from '../../ui/dialog';
import { ActFor, useOffersOf } from './act-for';
import { Awaited, Due, Suggested } from './due';
import { LastPlayed } from './feed';
import { FirstSteps } from './first-steps';
import { FlowMenus, GmTools, PlayerMenus } from './menu';
import { isForNewcomer, NoCharacter, ToApprove } from './newcomers';
import { OpenOffer } from './offer-buttons';
import { OfferForm } from './offer-form';
import { type Offer, offersOf, splitOffers } from './offers';
import { Seats } from './seats/seats';
import { useDiscard } from './use-draft';

/** Notes have a box of their own, and are erased in the feed. Undo and redo go one step, and the replay goes further. */
const DONE_ELSEWHERE = ['note.add', 'history.erase', 'history.rewind'];

/** What waits on this seat, whom else the table waits on, and what else the seat can do. */
export function PlayPane(): ReactNode {
  const { seat, table } = useSitting();
  const isGm = seat.role === 'gm';
  const [opened, setOpened] = useState<Offer>();
  const [showsSeats, setShowsSeats] = useState(false);
  const [picked, setPicked] = useState('');
  const picker = useRef<HTMLSelectElement>(null);
  const character = Object.hasOwn(table.state.characters, picked) ? picked : undefined;
  const discard = useDiscard();
  const theirs = useOffersOf(character);

  const offers = useMemo(
    () => offersOf(table.actions.filter(({ type }) => !DONE_ELSEWHERE.includes(type))),
    [table.actions],
  );
  const { turns, suggested, rest } = splitOffers(offers);
  const outsideFlows = rest.filter(({ flow }) => flow === undefined);
  const current = opened && [...offers, ...(theirs.data ?? [])].find(({ key }) => key === opened.key);

  /** An edit that is closed is given up. What was being written anew is kept for later. */
  function abandon({ type, key }: Offer): void {
    if (habitsOf(type).present) discard(key);
    setOpened(undefined);
  }
  function actFor(id: string): void {
    setPicked(id);
    picker.current?.focus();
  }
  return (
    <OpenOffer value={setOpened}>
      {isGm && <FirstSteps offers={offers} onSeats={() => setShowsSeats(true)} />}
      {!isGm && <NoCharacter offers={suggested} />}
      <Suggested offers={suggested.filter((offer) => !isForNewcomer(offer))} />
      <Due turns={turns} />
      {isGm && <ToApprove offers={suggested.filter(isForNewcomer)} />}
      <Awaited onActFor={isGm ? actFor : undefined} />
      {turns.length === 0 && <LastPlayed />}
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
        <Dialog key={opened.key} title={opened.title} onClose={() => abandon(opened)}>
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
const isGmTool = ({ type }: Offer): boolean => !type.startsWith('item.') && !habitsOf(type).isOwnDeed;
