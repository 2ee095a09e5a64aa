import { Users } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { habitsOf } from '../../board/habits';
import { Vitals } from '../../board/vitals';
import { useSitting } from '../../session/sitting';
import { Awaited, Due, Suggested } from './due';
import { LastPlayed } from './feed';
import { FirstSteps } from './first-steps';
import { FlowMenus, GmTools, PlayerMenus } from './menu';
import { isForNewcomer, NoCharacter, ToApprove } from './newcomers';
import { type Offer, offersOf, splitOffers } from './offers';
import { Seats } from './seats/seats';

/** Notes have a box of their own, and are erased in the feed. Undo and redo go one step, and the replay goes further. */
const DONE_ELSEWHERE = ['note.add', 'history.erase', 'history.rewind'];

/** What waits on this seat, whom else the table waits on, and what else the seat can do. */
export function PlayPane(): ReactNode {
  const { seat, table } = useSitting();
  const isGm = seat.role === 'gm';
  const [showsSeats, setShowsSeats] = useState(false);
  const offers = useMemo(
    () => offersOf(table.actions.filter(({ type }) => !DONE_ELSEWHERE.includes(type))),
    [table.actions],
  );
  const { turns, suggested, rest } = splitOffers(offers);
  const outsideFlows = rest.filter(({ flow }) => flow === undefined);
  const own = isGm ? [] : seat.characters.flatMap((id) => table.state.characters[id] ?? []);
  return (
    <>
      {own.length > 0 && (
        <div className="table-vitals">
          {own.map((sheet) => (
            <Vitals key={sheet.id} sheet={sheet} state={table.state} />
          ))}
        </div>
      )}
      {isGm && <FirstSteps offers={offers} onSeats={() => setShowsSeats(true)} />}
      {!isGm && <NoCharacter offers={suggested} />}
      <Suggested offers={suggested.filter((offer) => !isForNewcomer(offer))} />
      <Due turns={turns} />
      {isGm && <ToApprove offers={suggested.filter(isForNewcomer)} />}
      <Awaited />
      <LastPlayed />
      <FlowMenus offers={rest} />
      {isGm ? (
        <GmTools offers={outsideFlows.filter(isGmTool)}>
          <button onClick={() => setShowsSeats(true)}>
            <Users /> Seats and links
          </button>
        </GmTools>
      ) : (
        <PlayerMenus offers={outsideFlows} />
      )}
      {showsSeats && <Seats onClose={() => setShowsSeats(false)} />}
    </>
  );
}

/** What characters do themselves is found by tapping them. */
const isGmTool = ({ type }: Offer): boolean => !type.startsWith('item.') && !habitsOf(type).isOwnDeed;
