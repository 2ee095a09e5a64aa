import { type ReactNode, useState } from 'react';
import type { BodyOf, Tablelog } from 'tablelog/client';
import { useNewCampaign } from '../../session/use-new-campaign';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/states';

export function NewCampaign({ admin, onClose }: { admin: Tablelog; onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [realDice, setRealDice] = useState(false);
  const create = useNewCampaign('table', (asked: BodyOf<'POST /v1/campaigns'>, options) =>
    admin.createCampaign(asked, options),
  );
  return (
    <Dialog title="New campaign" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          create.mutate({ name, dice: realDice ? 'table' : 'server' });
        }}
      >
        <label className="field">
          <span>Name</span>
          <input
            required
            pattern=".*\S.*"
            maxLength={200}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <label className="row">
          <input type="checkbox" checked={realDice} onChange={({ target }) => setRealDice(target.checked)} />
          We may roll real dice, and type them in
        </label>
        <Failure error={create.error} />
        <div className="row end">
          <button className="primary" disabled={create.isPending}>
            Create
          </button>
        </div>
      </form>
    </Dialog>
  );
}
