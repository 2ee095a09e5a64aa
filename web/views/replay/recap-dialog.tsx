import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Session } from 'tablelog/client';
import { CopyButton } from '../parts/copy-button';
import { Dialog } from '../parts/dialog';
import { Loaded } from '../parts/states';
import { sessionName } from './rows';
import { useViewer } from './viewer';

interface RecapDialogProps {
  sessions: readonly Session[];
  /** The session to offer first; by default, the open one. */
  first?: number;
  onClose: () => void;
}

export function RecapDialog({ sessions, first, onClose }: RecapDialogProps): ReactNode {
  const { campaign, seat, scope } = useViewer();
  const [session, setSession] = useState(first);
  // The version that is safe to post comes first.
  const [version, setVersion] = useState<'gm' | 'players'>('players');
  const recap = useQuery({
    queryKey: [scope, 'recap', session, version],
    queryFn: ({ signal }) => campaign.recap({ session, version }, { signal }),
    gcTime: 0,
  });
  return (
    <Dialog title="Recap" onClose={onClose} wide>
      <div className="row">
        <select
          aria-label="Session"
          value={session ?? sessions.at(-1)?.number}
          onChange={({ target }) => setSession(Number(target.value))}
        >
          {sessions.map(({ number }) => (
            <option key={number} value={number}>
              {sessionName(number, sessions)}
            </option>
          ))}
        </select>
        {seat.role === 'gm' && (
          <select
            aria-label="Version"
            value={version}
            onChange={({ target }) => setVersion(target.value === 'gm' ? 'gm' : 'players')}
          >
            <option value="players">For the players</option>
            <option value="gm">For the GM</option>
          </select>
        )}
        {version === 'gm' ? (
          <span className="chip warn">Holds secrets</span>
        ) : (
          <span className="chip good">Safe to post</span>
        )}
      </div>
      <Loaded query={recap}>
        {(markdown) => (
          <>
            <textarea
              className="replay-recap"
              aria-label="The recap, as Markdown"
              readOnly
              value={markdown}
            />
            <div className="row end">
              <CopyButton className="primary" text={markdown}>
                Copy the recap
              </CopyButton>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
