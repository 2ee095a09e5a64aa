import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog } from './dialog';
import { Failure } from './states';

interface ConfirmProps<Result> {
  title: string;
  /** The words on the button that does it. */
  deed: string;
  mutation: UseMutationResult<Result, Error, void>;
  /** What follows, unless the dialog was closed meanwhile. By default, it closes. */
  onDone?: (result: Result) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that can't be taken back. */
export function Confirm<Result>({
  title,
  deed,
  mutation,
  onClose,
  onDone = onClose,
  children,
}: ConfirmProps<Result>): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <div>{children}</div>
      <Failure error={mutation.error} />
      <div className="row end">
        <button onClick={onClose}>Cancel</button>
        <button
          className="danger"
          disabled={mutation.isPending}
          onClick={() => mutation.mutate(undefined, { onSuccess: onDone })}
        >
          {deed}
        </button>
      </div>
    </Dialog>
  );
}
