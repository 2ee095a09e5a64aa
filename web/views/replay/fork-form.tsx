import { type ReactNode, useState } from 'react';
import { useSitting } from '../../session/sitting';
import { useNewCampaign } from '../../session/use-new-campaign';
import { Failure } from '../../ui/states';
import type { Moment } from './use-moment';

export function ForkForm({ moment, onClose }: { moment: Moment; onClose: () => void }): ReactNode {
  const { campaign, table } = useSitting();
  const [name, setName] = useState(`${table.state.name.slice(0, 190)} (fork)`);
  const fork = useNewCampaign('replay', (asked: { at: number; name: string }, options) =>
    campaign.fork(asked, options),
  );
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        fork.mutate({ at: moment.seq, name: name.trim() });
      }}
    >
      <p>
        A new campaign goes on from just after: <strong>{moment.step?.text ?? 'its beginning'}</strong>
      </p>
      <p className="muted">This one stays as it is. Players need new links for the fork.</p>
      <label className="field">
        <span>Name</span>
        <input
          autoFocus
          required
          pattern=".*\S.*"
          title="Give it a name."
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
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
  );
}
