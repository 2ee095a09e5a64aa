import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ReplyOf, type Tablelog, TablelogError } from 'tablelog/client';
import { forgetKeys, keepKey, useKeys } from '../../session/keyring';
import { enterCampaign } from '../../session/links';
import { Confirm } from '../../ui/confirm';
import { Dialog } from '../../ui/dialog';
import { counted } from '../../ui/words';
import { OpenSeat } from './kept-seats';

interface RowProps {
  admin: Tablelog;
  campaign: ReplyOf<'GET /v1/campaigns'>['campaigns'][number];
  onDeleted: () => unknown;
}

const isGone = (error: unknown): boolean => error instanceof TablelogError && error.code === 'not-found';

export function CampaignRow({
  admin,
  campaign: { id, name, createdAt, seq, origin },
  onDeleted,
}: RowProps): ReactNode {
  const keys = useKeys().filter((key) => key.id === id);
  const [asking, setAsking] = useState<'seat' | 'delete'>();
  const takeSeat = useMutation({
    mutationFn: () => admin.replaceGmToken(id),
    onSuccess: ({ token }) => {
      forgetKeys((key) => key.id === id && key.label?.role === 'gm');
      // The old link has ended, so the new one is kept even after a Cancel.
      keepKey({ id, token });
    },
  });
  const dropRow = (): unknown => {
    forgetKeys((key) => key.id === id);
    return onDeleted();
  };
  const erase = useMutation({
    mutationFn: () =>
      admin.deleteCampaign(id).catch((error: unknown) => {
        if (!isGone(error)) throw error;
      }),
    onSuccess: dropRow,
  });
  const close = (): void => setAsking(undefined);

  return (
    <li>
      <div>
        <strong>{name}</strong>{' '}
        {origin && <span className="chip">{origin.way === 'fork' ? 'Fork' : 'Import'}</span>}
        {origin && origin.name !== name && <p className="muted">From {origin.name}</p>}
        <p className="muted">
          {counted(seq, 'event')} since{' '}
          {new Date(createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
        </p>
      </div>
      {keys.map((key) => (
        <OpenSeat key={key.token} seat={key} />
      ))}
      {!keys.some(({ label }) => (label?.role ?? 'gm') === 'gm') && (
        <button onClick={() => setAsking('seat')}>Take the GM&apos;s seat</button>
      )}
      <button className="quiet icon" aria-label={`Delete ${name}`} onClick={() => setAsking('delete')}>
        <Trash2 />
      </button>
      {isGone(takeSeat.error) && (
        <Dialog title={`${name} is gone`} onClose={dropRow}>
          <p>It has been deleted since this list was made.</p>
        </Dialog>
      )}
      {asking === 'seat' && !isGone(takeSeat.error) && (
        <Confirm
          title="Take the GM's seat?"
          deed="Take the seat"
          mutation={takeSeat}
          onDone={({ token }) => enterCampaign({ id, token }, 'table')}
          onClose={close}
        >
          This browser has no GM&apos;s link for {name}. Making one ends the old link, and any bot&apos;s
          token for that seat.
        </Confirm>
      )}
      {asking === 'delete' && (
        <Confirm title={`Delete ${name}?`} deed="Delete for good" mutation={erase} onClose={close}>
          Its whole log is erased, and can&apos;t be brought back. Export it first if you may want it again.
        </Confirm>
      )}
    </li>
  );
}
