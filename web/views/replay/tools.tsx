import './tools.css';
import { ArrowDownUp, GitFork, type LucideIcon, ScrollText, ShieldCheck, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Session, Step } from 'tablelog/client';
import { EraseDialog } from '../../session/erase-dialog';
import { useSitting } from '../../session/sitting';
import { AuditDialog } from './audit-dialog';
import { ForkForm } from './fork-form';
import { MomentDialog } from './moment-dialog';
import { RecapDialog } from './recap-dialog';
import { RewindForm } from './rewind-form';
import { TransferDialog } from './transfer-dialog';
import { useViewer } from './viewer';

type Tool = 'rewind' | 'take-back' | 'fork' | 'recap' | 'transfer' | 'audit';

/** A tool keeps the moment or the step that it was opened at, though play goes on behind it. */
export type OpenTool = { tool: Tool; at: number } | { tool: 'erase'; step: Step };

interface ToolsProps {
  /** The moment that is chosen, which may not be on show yet. */
  at: number;
  edition: number;
  sessions: readonly Session[];
  open?: OpenTool;
  onOpen: (open?: OpenTool) => void;
  onJump: (seq: number) => void;
  onRewound: () => void;
}

export function Tools({ at, edition, sessions, open, onOpen, onJump, onRewound }: ToolsProps): ReactNode {
  const isGm = useViewer().seat.role === 'gm';
  const head = useSitting().table.seq;
  const close = (): void => onOpen(undefined);
  const button = (tool: Tool, Icon: LucideIcon, name: string, rest = '', can = true): ReactNode => (
    <button className="quiet" title={name + rest} disabled={!can} onClick={() => onOpen({ tool, at })}>
      <Icon />{' '}
      <span>
        {name}
        <span className="replay-rest">{rest}</span>
      </span>
    </button>
  );
  return (
    <>
      <div className="replay-tools" role="group" aria-label="Tools">
        {isGm && button('rewind', Undo2, 'Rewind', ' to here', at < head)}
        {isGm && button('fork', GitFork, 'Fork', ' from here')}
        {button('recap', ScrollText, 'Recap')}
        {button('transfer', ArrowDownUp, 'Export', isGm ? ' and import' : '')}
        {button('audit', ShieldCheck, 'Audit')}
      </div>
      {(open?.tool === 'rewind' || open?.tool === 'take-back') && (
        <MomentDialog
          title={open.tool === 'rewind' ? 'Rewind to here' : 'Take this rewind back'}
          at={open.at}
          edition={edition}
          onClose={close}
          wide
        >
          {(moment) => (
            <RewindForm
              moment={moment}
              onClose={close}
              onDone={() => {
                close();
                onRewound();
              }}
            />
          )}
        </MomentDialog>
      )}
      {open?.tool === 'fork' && (
        <MomentDialog title="Fork from here" at={open.at} edition={edition} onClose={close}>
          {(moment) => <ForkForm moment={moment} onClose={close} />}
        </MomentDialog>
      )}
      {open?.tool === 'erase' && <EraseDialog step={open.step} onClose={close} />}
      {open?.tool === 'recap' && <RecapDialog sessions={sessions} onClose={close} />}
      {open?.tool === 'transfer' && <TransferDialog onClose={close} />}
      {open?.tool === 'audit' && (
        <AuditDialog
          onClose={close}
          onJump={(seq) => {
            close();
            onJump(seq);
          }}
        />
      )}
    </>
  );
}
