import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { enterCampaign } from '../app/links';
import { useSitting } from '../app/sitting';
import { Dialog } from '../parts/dialog';
import { Failure } from '../parts/states';
import type { Moment } from './use-moment';

export function ForkDialog({ moment, onClose }: { moment: Moment; onClose: () => void }): ReactNode {
  const { campaign, table } = useSitting();
  const [name, setName] = useState(`${table.state.name.slice(0, 190)} (fork)`);
  const fork = useMutation({
    mutationFn: () => campaign.fork({ at: moment.seq, name: name.trim() }),
    onSuccess: (grant) => enterCampaign(grant, 'replay'),
  });
  return (
    <Dialog title="Fork from here" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          fork.mutate();
        }}
      >
        <p>
          A new campaign goes on from just after:{' '}
          <strong>{moment.step?.text ?? `event ${moment.seq}`}</strong>
        </p>
        <p className="muted">This one stays as it is. Players need new links for the fork.</p>
        <label className="field">
          <span>Name</span>
          <input required maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <Failure error={fork.error} />
        <div className="row end">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button className="primary" disabled={fork.isPending}>
            {fork.isPending ? 'Forking…' : 'Fork'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
