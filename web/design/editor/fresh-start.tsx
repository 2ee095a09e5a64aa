import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from '../../parts/dialog';
import { Failure } from '../../parts/states';
import { downloadDraft, keepDraft, useDraft } from './draft';

type Load = () => Promise<string>;

interface FreshStart {
  startFrom: (load: Load) => void;
  /** The question or the failure, while there is one. */
  asking: ReactNode;
}

/** Puts another text in the draft's place, but asks first if there is a draft to lose. */
export function useFreshStart(onStarted?: () => void): FreshStart {
  const draft = useDraft();
  const fresh = useMutation({ mutationFn: (load: Load) => load() });
  const { data, error, reset } = fresh;
  function start(text: string): void {
    keepDraft(text);
    reset();
    onStarted?.();
  }
  function onSuccess(text: string): void {
    if (!draft?.trim() || draft === text) start(text);
  }
  return {
    startFrom: (load) => fresh.mutate(load, { onSuccess }),
    asking: error ? (
      <Dialog title="It could not be opened" onClose={reset}>
        <Failure error={error} />
      </Dialog>
    ) : (
      data !== undefined &&
      draft && (
        <Dialog title="Replace your draft?" onClose={reset}>
          <p>The pack editor keeps one draft, and this would take its place.</p>
          <div className="row end">
            <button onClick={() => downloadDraft(draft)}>
              <Download /> Download it first
            </button>
            <button onClick={reset}>Keep it</button>
            <button className="danger" onClick={() => start(data)}>
              Replace it
            </button>
          </div>
        </Dialog>
      )
    ),
  };
}
