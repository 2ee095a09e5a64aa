import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Tablelog } from 'tablelog/client';
import { enterCampaign } from '../app/links';
import { Dialog } from '../parts/dialog';
import { Failure } from '../parts/states';

export function NewCampaign({ admin, onClose }: { admin: Tablelog; onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [realDice, setRealDice] = useState(false);
  const create = useMutation({
    mutationFn: () => admin.createCampaign({ name, dice: realDice ? 'table' : 'server' }),
    onSuccess: (grant) => enterCampaign(grant, 'table'),
  });
  return (
    <Dialog title="New campaign" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          create.mutate();
        }}
      >
        <label className="field">
          <span>Name</span>
          <input required maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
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
