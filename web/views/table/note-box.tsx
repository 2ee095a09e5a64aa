import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../../board/parts/wording';
import { useSitting } from '../../session/sitting';
import { itemsOf, textOf } from '../../ui/values';
import { Failure } from '../../ui/states';
import { useDraft } from './use-draft';
import { useSend } from './use-send';

/** Someone who has left the table stays picked, so that a whisper never turns into a note for all. */
function Hearers({ to, onChange }: { to: string[]; onChange: (to: string[]) => void }): ReactNode {
  const { seat, table } = useSitting();
  const others = Object.values(table.state.characters)
    .filter(({ id }) => !to.includes(id) && !seat.characters.includes(id))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  if (to.length + others.length === 0) return null;
  return (
    <div className="table-hearers">
      {to.length > 0 && <span className="muted">Only for the GM and</span>}
      {to.map((id) => (
        <button
          key={id}
          type="button"
          aria-label={`Leave out ${nameOf(table.state, id)}`}
          onClick={() => onChange(to.filter((other) => other !== id))}
        >
          {nameOf(table.state, id)} <X aria-hidden />
        </button>
      ))}
      {others.length > 0 && (
        <select aria-label="Whisper to" value="" onChange={({ target }) => onChange([...to, target.value])}>
          <option value="">{to.length > 0 ? 'And to…' : 'Whisper to…'}</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function NoteBox(): ReactNode {
  const { seat, online } = useSitting();
  const { values, change } = useDraft('note', {});
  const [text, secret, to] = [textOf(values.text), values.secret === true, itemsOf(values.to).map(textOf)];
  const isWhisper = to.length > 0;
  // A run of secret notes, or of whispers, stays so.
  const { send, isBusy, failure } = useSend(() => change({ secret, to }));
  return (
    <form
      className="table-note"
      onSubmit={(event) => {
        event.preventDefault();
        send(() => ({ type: 'note.add', text, ...(isWhisper ? { to } : { secret }) }));
      }}
    >
      <input
        aria-label="Note"
        placeholder={isWhisper ? 'Write a whisper…' : 'Write a note…'}
        autoComplete="off"
        readOnly={isBusy}
        value={text}
        onChange={({ target }) => change({ ...values, text: target.value })}
      />
      <button disabled={isBusy || !online || text.trim() === ''}>{isWhisper ? 'Whisper' : 'Add note'}</button>
      {!isWhisper && (
        <label className="row muted">
          <input
            type="checkbox"
            checked={secret}
            onChange={({ target }) => change({ ...values, secret: target.checked })}
          />
          {seat.role === 'gm' ? 'Secret from the players' : 'Secret, between you and the GM'}
        </label>
      )}
      <Hearers to={to} onChange={(hearers) => change({ ...values, to: hearers })} />
      <Failure error={failure} />
    </form>
  );
}
