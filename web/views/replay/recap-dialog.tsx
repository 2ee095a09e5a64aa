import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Session } from 'tablelog/client';
import { CopyButton } from '../../ui/copy-button';
import { Dialog } from '../../ui/dialog';
import { Loaded } from '../../ui/states';
import { sessionName } from './rows';
import { useViewer } from './viewer';

interface RecapDialogProps {
  sessions: readonly Session[];
  onClose: () => void;
}

export function RecapDialog({ sessions, onClose }: RecapDialogProps): ReactNode {
  const { campaign, seat, scope } = useViewer();
  const [session, setSession] = useState<number | 'last'>('last');
  const [length, setLength] = useState<'brief' | 'full'>('brief');
  const [format, setFormat] = useState<'markdown' | 'text'>('markdown');
  // The version that is safe to post comes first.
  const [version, setVersion] = useState<'gm' | 'players'>('players');
  const recap = useQuery({
    queryKey: [scope, 'recap', session, version, length, format],
    queryFn: ({ signal }) => campaign.recap({ session, version, length, format }, { signal }),
    gcTime: 0,
  });
  return (
    <Dialog title="Recap" onClose={onClose} wide>
      <div className="row">
        <select
          aria-label="Session"
          value={session}
          onChange={({ target }) => setSession(target.value === 'last' ? 'last' : Number(target.value))}
        >
          <option value="last">The last session played</option>
          {sessions.map(({ number }) => (
            <option key={number} value={number}>
              {sessionName(number, sessions)}
            </option>
          ))}
        </select>
        <select
          aria-label="Length"
          value={length}
          onChange={({ target }) => setLength(target.value === 'full' ? 'full' : 'brief')}
        >
          <option value="brief">In brief</option>
          <option value="full">In full</option>
        </select>
        <select
          aria-label="Format"
          value={format}
          onChange={({ target }) => setFormat(target.value === 'text' ? 'text' : 'markdown')}
        >
          <option value="markdown">Markdown</option>
          <option value="text">Plain text</option>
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
        {(text) => (
          <>
            <textarea
              className="replay-recap"
              aria-label={`The recap, as ${format === 'text' ? 'plain text' : 'Markdown'}`}
              readOnly
              value={text}
            />
            <div className="row end">
              <CopyButton className="primary" text={text}>
                Copy the recap
              </CopyButton>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
