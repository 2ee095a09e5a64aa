import { useMutation } from '@tanstack/react-query';
import { Link2, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Grant, Seat } from 'tablelog/client';
import { useSitting } from '../../../session/sitting';
import { Confirm } from '../../../ui/confirm';
import { Failure } from '../../../ui/states';
import { Invitation } from './invitation';
import { ROLES, SeatForm } from './seat-form';

interface SeatRowProps {
  seat: Seat & { hasToken: boolean };
  /** Known only if it was made since the list was opened. */
  token?: string;
  onToken: (grant: Grant) => void;
}

export function SeatRow({ seat, token, onToken }: SeatRowProps): ReactNode {
  const { campaign, table, seat: own } = useSitting();
  const [doing, setDoing] = useState<'change' | 'relink' | 'remove'>();
  const relink = useMutation({ mutationFn: () => campaign.replaceToken(seat.id), onSuccess: onToken });
  const remove = useMutation({ mutationFn: () => campaign.removeSeat(seat.id) });
  const stop = (): void => setDoing(undefined);
  const { name } = seat;
  const isLinked = seat.hasToken || token !== undefined;
  const plays = seat.characters.flatMap((id) => table.state.characters[id]?.name ?? []).join(', ');

  if (doing === 'change')
    return (
      <SeatForm
        seat={seat}
        save={(changed) =>
          campaign.changeSeat(seat.id, { name: changed.name, characters: changed.characters })
        }
        onClose={stop}
      />
    );
  return (
    <>
      <div className="table-seat">
        <p>
          <b>{name}</b> {seat.id === own.id && <span className="chip">You</span>}
          {!isLinked && <span className="chip warn">No link yet</span>}
          <br />
          <span className="muted">
            {plays
              ? `Plays ${plays}`
              : seat.role === 'gm'
                ? 'Runs the game'
                : ROLES.find(({ id }) => id === seat.role)?.title}
          </span>
        </p>
        {seat.id !== own.id && (
          <button
            aria-label={`New link for ${name}`}
            disabled={relink.isPending}
            onClick={() => (isLinked ? setDoing('relink') : relink.mutate())}
          >
            <Link2 /> New link
          </button>
        )}
        <button className="quiet icon" aria-label={`Change ${name}`} onClick={() => setDoing('change')}>
          <Pencil />
        </button>
        {seat.id !== own.id && (
          <button className="quiet icon" aria-label={`Remove ${name}`} onClick={() => setDoing('remove')}>
            <Trash2 />
          </button>
        )}
      </div>
      {token && <Invitation name={name} token={token} />}
      {!doing && <Failure error={relink.error} />}
      {doing === 'relink' && (
        <Confirm title={`A new link for ${name}?`} deed="Replace the link" mutation={relink} onClose={stop}>
          Their old link stops working at once.
        </Confirm>
      )}
      {doing === 'remove' && (
        <Confirm title={`Remove ${name}?`} deed="Remove the seat" mutation={remove} onClose={stop}>
          Their link stops working. Their characters stay, for you to play.
        </Confirm>
      )}
    </>
  );
}
