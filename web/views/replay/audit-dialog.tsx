import { useQuery } from '@tanstack/react-query';
import { ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReplyOf } from 'tablelog/client';
import { CopyButton } from '../../ui/copy-button';
import { Dialog } from '../../ui/dialog';
import { Loaded, Loading } from '../../ui/states';
import { counted } from '../../ui/words';
import { MomentLink } from './moment-link';
import { useViewer } from './viewer';

interface AuditDialogProps {
  onJump: (seq: number) => void;
  onClose: () => void;
}

export function AuditDialog({ onJump, onClose }: AuditDialogProps): ReactNode {
  const { campaign, scope } = useViewer();
  const [typed, setTyped] = useState('');
  const [noted, setNoted] = useState<string>();
  const audit = useQuery({
    queryKey: [scope, 'audit', noted],
    queryFn: ({ signal }) => campaign.audit({ head: noted }, { signal }),
    gcTime: 0,
  });
  return (
    <Dialog title="Audit" onClose={onClose}>
      {audit.isPending ? (
        <Loading>Checking every event…</Loading>
      ) : (
        <Loaded query={audit}>{(verdict) => <Verdict verdict={verdict} onJump={onJump} />}</Loaded>
      )}
      <form
        className="replay-aside replay-noted"
        onSubmit={(event) => {
          event.preventDefault();
          setNoted(typed.trim() || undefined);
        }}
      >
        <label className="field">
          <span>A hash that you noted earlier</span>
          <input
            value={typed}
            pattern="\s*[0-9a-fA-F]{64}\s*"
            title="64 digits and letters from a to f"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button>Check</button>
      </form>
      <p className="muted">
        This is the server's own word. To check without trusting it, run <code>tablelog verify</code> on an
        export.
      </p>
    </Dialog>
  );
}

interface VerdictProps {
  verdict: ReplyOf<'GET /v1/campaigns/{campaign}/audit'>;
  onJump: (seq: number) => void;
}

function Verdict({ verdict, onJump }: VerdictProps): ReactNode {
  if (!verdict.ok) {
    const { seq, reason } = verdict.fault;
    return (
      <div className="notice bad" role="alert">
        <ShieldAlert />
        <p>
          The audit fails
          {seq !== undefined && (
            <>
              {' '}
              at{' '}
              <MomentLink at={seq} onJump={onJump}>
                this moment
              </MomentLink>
            </>
          )}
          . {reason}
        </p>
      </div>
    );
  }
  const { head, hidden, erased, notedAt, dice } = verdict;
  return (
    <>
      <div className="notice good" role="status">
        <ShieldCheck />
        <p>
          The chain holds: {counted(head.seq, 'event')}
          {hidden > 0 && `, ${hidden} of them hidden from this seat`}.
          {notedAt !== undefined && (
            <>
              {' '}
              Nothing has changed up to{' '}
              <MomentLink at={notedAt} onJump={onJump}>
                the moment whose hash you noted
              </MomentLink>
              .
            </>
          )}
          {erased !== undefined && ` The words of ${counted(erased, 'note')} have been erased.`}
        </p>
      </div>
      <ul className="bare replay-dice" aria-label="Dice" tabIndex={0}>
        {dice.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p>
        Note this hash, or post it in your group's chat. It will show later that nothing so far was rewritten.
      </p>
      <div className="replay-noted">
        <code>{head.hash}</code>
        <CopyButton text={head.hash}>Copy the hash</CopyButton>
      </div>
    </>
  );
}
