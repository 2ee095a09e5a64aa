import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReplyOf, Tablelog } from 'tablelog/client';
import { forgetKeys, useKeys } from '../app/keyring';
import { enterCampaign } from '../app/links';
import { Confirm } from '../parts/confirm';
import { counted } from '../parts/words';
import { OpenSeat } from './kept-seats';

interface RowProps {
  admin: Tablelog;
  campaign: ReplyOf<'GET /v1/campaigns'>['campaigns'][number];
  onDeleted: () => unknown;
}

export function CampaignRow({
  admin,
  campaign: { id, name, createdAt, seq },
  onDeleted,
}: RowProps): ReactNode {
  const keys = useKeys().filter((key) => key.id === id);
  const [asking, setAsking] = useState<'seat' | 'delete'>();
  const takeSeat = useMutation({
    mutationFn: () => admin.replaceGmToken(id),
    onSuccess: ({ token }) => {
      forgetKeys((key) => key.id === id && key.label?.role === 'gm');
      enterCampaign({ id, token }, 'replay');
    },
  });
  const erase = useMutation({
    mutationFn: () => admin.deleteCampaign(id),
    onSuccess: () => {
      forgetKeys((key) => key.id === id);
      return onDeleted();
    },
  });
  const close = (): void => setAsking(undefined);

  return (
    <li>
      <div>
        <strong>{name}</strong>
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
      {asking === 'seat' && (
        <Confirm title="Take the GM's seat?" deed="Take the seat" mutation={takeSeat} onClose={close}>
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
