import './erase-dialog.css';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Seat, Step, TableEvent } from 'tablelog/client';
import { Confirm } from '../ui/confirm';
import { useSitting } from './sitting';

/** Whether the step is a note that still has its words, and the seat is its writer's or a GM's. */
export function mayErase(seat: Seat, step: Step, events: readonly TableEvent[]): boolean {
  const isErased = events.some((event) => event.type === 'note.added' && event.data.erased);
  return step.type === 'note.add' && !isErased && (seat.role === 'gm' || seat.id === step.seat);
}

export function EraseDialog({ step, onClose }: { step: Step; onClose: () => void }): ReactNode {
  const { campaign } = useSitting();
  const erase = useMutation({
    mutationFn: () => campaign.send({ type: 'history.erase', seqs: [step.lastSeq] }),
  });
  return (
    <Confirm title="Erase this note?" deed="Erase for good" mutation={erase} onClose={onClose}>
      <p className="erased-words">{step.text}</p>
      <p className="muted">
        Its words leave the campaign for everyone, and no undo brings them back. Exports, forks and backups
        that were made before now keep them.
      </p>
    </Confirm>
  );
}
