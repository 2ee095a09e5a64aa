import { type ReactNode, useMemo } from 'react';
import { useSitting } from '../../session/sitting';
import { Empty } from '../../ui/states';
import { Replay } from './replay';
import { usePlace } from './use-place';
import { ViewerContext } from './viewer';

export default function ReplayView(): ReactNode {
  const { campaign: own, seat: ownSeat, table, scope } = useSitting();
  const { place, move, jump } = usePlace();
  // A GM's link can reach a player, who gets the moment through their own eyes.
  const as = ownSeat.role === 'gm' && place.as !== ownSeat.id ? place.as : undefined;
  const seat = as ? Object.values(table.state.seats).find(({ id }) => id === as) : ownSeat;
  const campaign = useMemo(() => (as ? own.as(as) : own), [own, as]);
  const viewer = useMemo(
    // What a seat may see of the past depends on the characters that it has now.
    () =>
      seat && {
        campaign,
        seat,
        borrowed: Boolean(as),
        scope: [scope, seat.id, ...seat.characters].join(' '),
      },
    [campaign, seat, as, scope],
  );
  if (!viewer)
    return (
      <Empty title="That seat is no longer at the table">
        <button onClick={() => move({ at: place.at })}>See this moment as the GM</button>
      </Empty>
    );
  return (
    <ViewerContext value={viewer}>
      {/* The key leaves nothing on screen that was read through other eyes. */}
      <Replay key={viewer.scope} {...{ place, move, jump }} />
    </ViewerContext>
  );
}
