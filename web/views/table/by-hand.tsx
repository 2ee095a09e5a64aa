import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Sheet } from '../../board/parts/shapes';
import { groupsAmong } from '../../board/parts/wording';
import { useSitting } from '../../session/sitting';
import { Failure } from '../../ui/states';
import type { Fields } from '../../ui/values';
import { inWords } from '../../ui/words';
import { useLatest } from './use-latest';
import { useSend } from './use-send';

/** The effects that a GM lands on someone in passing, each with one press. "Apply effects" has all the others. */
export function ByHand({ sheet }: { sheet: Sheet }): ReactNode {
  const { table, online } = useSitting();
  const [amount, setAmount] = useState('');
  const [name, setName] = useState('');
  const [isForGroup, setForGroup] = useState(false);
  const [openedAt] = useState(table.seq);
  const { send, failure } = useSend(() => setName(''));
  const last = useLatest().data?.find(({ step }) => step.type === 'gm.apply' && step.lastSeq > openedAt);
  const group = groupsAmong(table.state, Object.keys(table.state.characters)).find(({ ids }) =>
    ids.includes(sheet.id),
  );
  const to = isForGroup && group ? group.ids : sheet.id;
  const apply = (effect: Fields): void => send(() => ({ type: 'gm.apply', effects: [{ ...effect, to }] }));

  const typed = amount.trim() || '1';
  const byAmount = (label: string, effect: Fields): ReactNode => (
    <button
      key={label}
      disabled={!online}
      onClick={() => apply({ ...effect, amount: /^\d+$/.test(typed) ? Number(typed) : typed })}
    >
      {label}
    </button>
  );
  const byName = (label: string, type: string): ReactNode => (
    <button disabled={!online || name.trim() === ''} onClick={() => apply({ type, name: name.trim() })}>
      {label}
    </button>
  );
  return (
    <section className="table-section table-by-hand" aria-label="By hand">
      <div className="table-buttons">
        <input
          aria-label="Amount"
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
      </div>
      <div className="table-buttons">
        <input
          aria-label="A condition or an item"
          placeholder="A condition or an item"
          autoComplete="off"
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
            onClick={() => apply({ type: 'clear-mark', name: mark })}
          >
            {mark} <X />
          </button>
        ))}
      </div>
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
        {!failure && last?.step.text}
      </p>
    </section>
  );
}
