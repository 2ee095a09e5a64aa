import './tools.css';
import { ArrowDownUp, GitFork, type LucideIcon, ScrollText, ShieldCheck, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Session } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import { AuditDialog } from './audit-dialog';
import { ForkDialog } from './fork-dialog';
import { RecapDialog } from './recap-dialog';
import { RewindDialog } from './rewind-dialog';
import { TransferDialog } from './transfer-dialog';
import type { Moment } from './use-moment';
import { useViewer } from './viewer';

type Tool = 'rewind' | 'fork' | 'recap' | 'transfer' | 'audit';

interface ToolsProps {
  /** The moment on show. */
  moment?: Moment;
  sessions: readonly Session[];
  onRewound: () => void;
}

export function Tools({ moment, sessions, onRewound }: ToolsProps): ReactNode {
  const isGm = useViewer().seat.role === 'gm';
  const head = useSitting().table.seq;
  // A dialog keeps the moment that it was opened at, though play goes on behind it.
  const [open, setOpen] = useState<{ tool: Tool; moment?: Moment }>();
  const close = (): void => setOpen(undefined);
  const seq = moment?.seq ?? 0;
  const button = (tool: Tool, name: string, Icon: LucideIcon, can = true): ReactNode => (
    <button className="quiet" title={name} disabled={!can} onClick={() => setOpen({ tool, moment })}>
      <Icon /> <span>{name}</span>
    </button>
  );
  return (
    <>
      <div className="replay-tools" role="group" aria-label="Tools">
        {isGm && button('rewind', 'Rewind to here', Undo2, seq > 0 && seq < head)}
        {isGm && button('fork', 'Fork from here', GitFork, seq > 0)}
        {button('recap', 'Recap', ScrollText)}
        {button('transfer', isGm ? 'Export and import' : 'Export', ArrowDownUp)}
        {button('audit', 'Audit', ShieldCheck)}
      </div>
      {open?.tool === 'rewind' && open.moment && (
        <RewindDialog
          moment={open.moment}
          onClose={close}
          onDone={() => {
            close();
            onRewound();
          }}
        />
      )}
      {open?.tool === 'fork' && open.moment && <ForkDialog moment={open.moment} onClose={close} />}
      {open?.tool === 'recap' && (
        <RecapDialog sessions={sessions} first={open.moment?.step?.session} onClose={close} />
      )}
      {open?.tool === 'transfer' && <TransferDialog onClose={close} />}
      {open?.tool === 'audit' && <AuditDialog onClose={close} />}
    </>
  );
}
