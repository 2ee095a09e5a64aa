import type { ReactNode } from 'react';
import { useSitting } from '../app/sitting';
import { textOf } from '../forms/values';
import { Failure } from '../parts/states';
import { useDraft } from './use-draft';
import { useSend } from './use-send';

export function NoteBox(): ReactNode {
  const { seat, online } = useSitting();
  const { values, change } = useDraft('note', {});
  const [text, secret] = [textOf(values.text), values.secret === true];
  // A run of secret notes stays secret.
  const { send, isBusy, failure } = useSend(() => change({ secret }));
  return (
    <form
      className="table-note"
      onSubmit={(event) => {
        event.preventDefault();
        send(() => ({ type: 'note.add', text, secret }));
      }}
    >
      <input
        aria-label="Note"
        placeholder="Write a note…"
        autoComplete="off"
        readOnly={isBusy}
        value={text}
        onChange={({ target }) => change({ secret, text: target.value })}
      />
      <button disabled={isBusy || !online || text.trim() === ''}>Add note</button>
      <label className="row muted">
        <input
          type="checkbox"
          checked={secret}
          onChange={({ target }) => change({ text, secret: target.checked })}
        />
        {seat.role === 'gm' ? 'Secret from the players' : 'Secret, between you and the GM'}
      </label>
      <Failure error={failure} />
    </form>
  );
}
