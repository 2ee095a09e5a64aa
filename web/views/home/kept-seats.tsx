import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { forgetKeys, type Key, useKeys } from '../../session/keyring';
import { enterCampaign } from '../../session/links';

/** The seats whose links this browser has opened. */
export function KeptSeats(): ReactNode {
  const keys = useKeys();
  if (keys.length === 0) return null;
  return (
    <section className="stack">
      <h2>Your seats</h2>
      <ul className="card bare home-list">
        {keys.map((key) => (
          <li key={key.token}>
            <strong>{key.label?.campaign ?? 'A campaign not yet opened'}</strong>
            <OpenSeat seat={key} />
            <button
              className="quiet icon"
              aria-label={`Forget this seat in ${key.label?.campaign ?? 'this campaign'}`}
              onClick={() => {
                if (confirm('Forget this seat? Only its link will open it again.'))
                  forgetKeys(({ token }) => token === key.token);
              }}
            >
              <X />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function OpenSeat({ seat }: { seat: Key }): ReactNode {
  const { label } = seat;
  return (
    <button onClick={() => enterCampaign(seat, 'table')}>{label ? `Open as ${label.seat}` : 'Open'}</button>
  );
}
