import { X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { CommandReply } from 'tablelog/client';
import type { Sheet } from '../../board/parts/shapes';
import { groupsAmong } from '../../board/parts/wording';
import { useSitting } from '../../session/sitting';
import { onceAPress } from '../../ui/once-a-press';
import { Failure } from '../../ui/states';
import type { Fields } from '../../ui/values';
import { inWords } from '../../ui/words';
import { useSend } from './use-send';

const AMOUNT = /^(?:([1-9]\d{0,5})|\d{0,2}d\d{1,3}(?: *[+-] *\d{1,3})?)$/i;
const LONGEST_NAME = 200;

function storyOf({ events }: CommandReply): string {
  const told = events.filter(({ telling }) => telling !== 'bookkeeping');
  return told.map(({ text }) => text).join(' ') || 'Nothing changes.';
}

/** The effects that a GM lands on someone in passing, each with one press. "Apply effects" has all the others. */
export function ByHand({ sheet }: { sheet: Sheet }): ReactNode {
  const { table, online } = useSitting();
  const [amount, setAmount] = useState('');
  const [name, setName] = useState('');
  const [isForGroup, setForGroup] = useState(false);
  const [story, setStory] = useState('');
  const [complains, setComplains] = useState(false);
  const complaint = useId();
  const { send, failure } = useSend((reply) => setStory(storyOf(reply)));
  const group = groupsAmong(table.state, Object.keys(table.state.characters)).find(({ ids }) =>
    ids.includes(sheet.id),
  );

  function apply(effect: Fields): void {
    setStory('');
    send(() => ({
      type: 'gm.apply',
      effects: [{ ...effect, to: isForGroup && group ? group.ids : sheet.id }],
    }));
  }
  function applyAmount(effect: Fields): void {
    const [typed, number] = AMOUNT.exec(amount.trim() || '1') ?? [];
    setComplains(!typed);
    if (typed) apply({ ...effect, amount: number ? Number(number) : typed });
  }
  const byAmount = (label: string, effect: Fields): ReactNode => (
    <button key={label} disabled={!online} onClick={onceAPress(() => applyAmount(effect))}>
      {label}
    </button>
  );
  const byName = (label: string, type: string): ReactNode => (
    <button
      disabled={!online || name.trim() === ''}
      onClick={onceAPress(() => apply({ type, name: name.trim() }))}
    >
      {label}
    </button>
  );
  // Each row is a form, so that Enter presses its first button.
  return (
    <section className="table-section table-by-hand" aria-label="By hand">
      <form className="table-buttons">
        <input
          aria-label="Amount"
          aria-invalid={complains}
          aria-describedby={complains ? complaint : undefined}
          placeholder="1, or 2d6"
          size={8}
          autoComplete="off"
          value={amount}
          onChange={({ target }) => setAmount(target.value)}
        />
        {byAmount('Wound', { type: 'wound' })}
        {sheet.armor > 0 && byAmount('Damage, less armor', { type: 'damage' })}
        {byAmount('Heal', { type: 'heal' })}
        {Object.keys(sheet.resources).flatMap((resource) => [
          byAmount(`+ ${inWords(resource)}`, { type: 'gain', resource }),
          byAmount(`− ${inWords(resource)}`, { type: 'lose', resource }),
        ])}
      </form>
      {complains && (
        <p id={complaint} className="form-complaint" role="alert">
          Give a whole number from 1, or dice such as 2d6.
        </p>
      )}
      <form className="table-buttons">
        <input
          aria-label="A condition or an item"
          placeholder="A condition or an item"
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {byName('Mark', 'mark')}
        {byName('Give', 'gain-item')}
        {[...new Set(sheet.conditions.map((mark) => mark.name))].map((mark) => (
          <button
            key={mark}
            disabled={!online}
            aria-label={`Clear ${mark}`}
            onClick={onceAPress(() => apply({ type: 'clear-mark', name: mark }))}
          >
            {mark} <X />
          </button>
        ))}
      </form>
      {group && (
        <label className="row">
          <input
            type="checkbox"
            checked={isForGroup}
            onChange={({ target }) => setForGroup(target.checked)}
          />
          {group.name}
        </label>
      )}
      <Failure error={failure} />
      <p className="muted" role="status">
        {!complains && story}
      </p>
    </section>
  );
}
