import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../ui/dialog';
import { deleteDraft, downloadDraft, type Draft, openDraft, titleOf } from './draft';

export function DraftPicker({ drafts, open }: { drafts: Draft[]; open: Draft }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <div className="row design-drafts">
      <select aria-label="Draft" value={open.key} onChange={({ target }) => openDraft(target.value)}>
        {(drafts.length > 0 ? drafts : [open]).map(({ key, text }) => (
          <option key={key} value={key}>
            {titleOf(text)}
          </option>
        ))}
      </select>
      <button
        className="quiet icon"
        aria-label="Delete this draft"
        disabled={drafts.length === 0}
        onClick={() => setAsking(true)}
      >
        <Trash2 />
      </button>
      {isAsking && (
        <Dialog title="Delete this draft?" onClose={close}>
          <p>{titleOf(open.text)} goes from this browser. What is installed stays in play.</p>
          <div className="row end">
            <button onClick={() => downloadDraft(open.text)}>
              <Download /> Download it first
            </button>
            <button onClick={close}>Keep it</button>
            <button
              className="danger"
              onClick={() => {
                deleteDraft(open);
                close();
              }}
            >
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
