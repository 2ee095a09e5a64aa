import { Eraser, Redo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from 'tablelog/client';
import { mayErase } from '../../session/erase-dialog';
import { MomentLink } from './moment-link';
import type { OpenTool } from './tools';
import type { Moment } from './use-moment';
import { useViewer } from './viewer';

interface StepToolsProps {
  step: Step;
  /** There while the row is opened out. */
  moment?: Moment;
  onJump: (seq: number) => void;
  onTool: (open: OpenTool) => void;
}

/** What a row offers for its own step. */
export function StepTools({ step, moment, onJump, onTool }: StepToolsProps): ReactNode {
  const { seat, borrowed } = useViewer();
  if (moment && !borrowed && mayErase(seat, step, moment.events))
    return (
      <div className="row replay-step-tools">
        <button onClick={() => onTool({ tool: 'erase', step })}>
          <Eraser /> Erase
        </button>
      </div>
    );
  if (step.wentTo === undefined) return null;
  return (
    <div className="row replay-step-tools">
      {seat.role === 'gm' && !step.rewound && (
        <button onClick={() => onTool({ tool: 'take-back', at: step.firstSeq - 1 })}>
          <Redo2 /> Take this rewind back
        </button>
      )}
      <MomentLink at={step.wentTo} onJump={onJump}>
        Where it went
      </MomentLink>
    </div>
  );
}
