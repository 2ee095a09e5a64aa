import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSitting } from '../../session/sitting';
import { Failure } from '../../ui/states';
import { textOf } from '../../ui/values';
import { useDraft } from './use-draft';
import { useSend } from './use-send';

/** The quick way to roll. The action "Roll dice" also takes a reason, a character and real dice. */
export function DiceBox(): ReactNode {
  const { seat, online } = useSitting();
  const { values, change } = useDraft('dice', {});
  const [formula, secret] = [textOf(values.formula), values.secret === true];
  // The formula stays, since the next roll is often the same.
  const { send, isBusy, failure } = useSend(() => undefined);
  return (
    <form
      className="table-note"
      onSubmit={(event) => {
        event.preventDefault();
        send(() => ({ type: 'dice.roll', formula, secret }));
      }}
    >
      <input
        aria-label="Dice to roll"
        placeholder="2d6 + 1"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={formula}
        onChange={({ target }) => change({ secret, formula: target.value })}
      />
      <button disabled={isBusy || !online || formula.trim() === ''}>
        <Dices /> Throw
      </button>
      {formula !== '' && (
        <label className="row muted">
          <input
            type="checkbox"
            checked={secret}
            onChange={({ target }) => change({ formula, secret: target.checked })}
          />
          {seat.role === 'gm' ? 'Behind the screen' : 'Only for you and the GM'}
        </label>
      )}
      <Failure error={failure} />
    </form>
  );
}
