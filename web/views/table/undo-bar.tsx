import './undo-bar.css';
import { Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Action } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { Dialog } from '../../ui/dialog';
import { OfferForm } from './offer-form';
import { type Offer, offersOf } from './offers';

export const isUndoOrRedo = ({ type }: Action): boolean => type === 'history.undo' || type === 'history.redo';

/** It keeps its place with nothing to undo, so that the buttons under it do not move beneath a finger. */
export function UndoBar(): ReactNode {
  const offers = offersOf(useSitting().table.actions.filter(isUndoOrRedo));
  const [opened, setOpened] = useState<Offer>();
  const undo = offers.find(({ type }) => type === 'history.undo');
  const redo = offers.find(({ type }) => type === 'history.redo');
  const close = (): void => setOpened(undefined);
  return (
    <>
      <div className="undo-bar" role="group" aria-label="Undo and redo">
        <button className="quiet" disabled={!undo} title={undo?.title} onClick={() => setOpened(undo)}>
          <Undo2 /> <span>{undo?.title ?? 'Nothing to undo'}</span>
        </button>
        {redo && (
          <button className="quiet" title={redo.title} onClick={() => setOpened(redo)}>
            <Redo2 /> <span>{redo.title}</span>
          </button>
        )}
      </div>
      {opened && (
        <Dialog title={opened.title} onClose={close}>
          <OfferForm
            inDialog
            offer={opened}
            isGone={!offers.some(({ id }) => id === opened.id)}
            onSent={close}
          />
        </Dialog>
      )}
    </>
  );
}
