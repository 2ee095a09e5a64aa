import './seats.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Grant } from 'tablelog/client';
import { useSitting } from '../../../session/sitting';
import { useOnce } from '../../../session/use-once';
import { Dialog } from '../../../ui/dialog';
import { Loaded } from '../../../ui/states';
import { Reach } from './reach';
import { SeatForm } from './seat-form';
import { SeatRow } from './seat-row';

export function Seats({ onClose }: { onClose: () => void }): ReactNode {
  const { campaign, table, scope } = useSitting();
  const [tokens, setTokens] = useState<ReadonlyMap<string, string>>(new Map());
  const [isAdding, setAdding] = useState(Object.keys(table.state.seats).length === 1);
  const once = useOnce();
  const listed = useQuery({
    queryKey: [scope, 'seats', table.seq],
    queryFn: ({ signal }) => campaign.seats({ signal }),
    placeholderData: keepPreviousData,
  });
  const keep = ({ id, token }: Grant): void => setTokens((kept) => new Map(kept).set(id, token));
  return (
    <Dialog title="Seats and links" onClose={onClose}>
      <Loaded query={listed}>
        {({ seats }) => (
          <ul className="bare table-seats">
            {seats.map((seat) => (
              <li key={seat.id} className="stack">
                <SeatRow seat={seat} token={tokens.get(seat.id)} onToken={keep} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {isAdding ? (
        <section className="stack" aria-label="A new seat">
          <h3>A new seat</h3>
          <SeatForm
            save={(seat) => once(seat, (keyed) => campaign.addSeat(seat, keyed)).then(keep)}
            onClose={() => setAdding(false)}
          />
        </section>
      ) : (
        <button className="table-seats-button" onClick={() => setAdding(true)}>
          <Plus /> Add a seat
        </button>
      )}
      <Reach />
    </Dialog>
  );
}
