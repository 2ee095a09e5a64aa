import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog';
import { Failure } from '../../../ui/states';
import { useWorkshop } from '../workshop/workshop';
import { addDraft, idOf, keptDrafts, withFreeId } from './draft';

type Load = () => Promise<string>;

interface FreshStart {
  /** Begins a new pack, which gets an id of its own. */
  startFrom: (load: Load) => void;
  /** Goes on with a pack that exists, under its id. */
  carryOn: (load: Load) => void;
  /** The failure, while there is one. */
  asking: ReactNode;
}

export function usePackIds(): string[] {
  return useWorkshop().sitting?.table.state.packs.map(({ id }) => id) ?? [];
}

/** Opens a text as another draft. */
export function useFreshStart(onStarted?: () => void): FreshStart {
  const inPlay = usePackIds();
  const { mutate, error, reset } = useMutation({ mutationFn: (load: Load) => load() });
  function start(text: string): void {
    addDraft(text);
    onStarted?.();
  }
  function startNew(text: string): void {
    start(withFreeId(text, [...inPlay, ...keptDrafts().map((draft) => idOf(draft.text))]));
  }
  return {
    startFrom: (load) => mutate(load, { onSuccess: startNew }),
    carryOn: (load) => mutate(load, { onSuccess: start }),
    asking: error && (
      <Dialog title="It could not be opened" onClose={reset}>
        <Failure error={error} />
      </Dialog>
    ),
  };
}
