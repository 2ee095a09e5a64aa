import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Campaign, type State, type Step, TablelogError } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { useLeaving } from '../../session/use-leaving';
import { Failure, Loaded } from '../../ui/states';
import { Changes, changeTexts } from './changes';
import type { Moment } from './use-moment';
import { useViewer } from './viewer';

type Steps = readonly Pick<Step, 'lastSeq' | 'text'>[];

interface Preview {
  takenBack: Steps;
  restored: Steps;
  /** The lists have only their latest steps. */
  more: boolean;
  changes: string[];
}

async function previewOf(
  campaign: Campaign,
  to: number,
  present: { seq: number; state: State },
  signal: AbortSignal,
): Promise<Preview> {
  const [verdict, { state, changes = [] }] = await Promise.all([
    campaign.dryRun({ type: 'history.rewind', to }, { signal }),
    campaign.state({ at: to, from: present.seq }, { signal }),
  ]);
  if (!verdict.accepted) throw new Error(verdict.detail);
  const { takenBack = [], restored = [], more = false } = verdict;
  const stays = (path: string): boolean => /^(seats|session)\b/.test(path);
  const everyone = { ...state, characters: { ...present.state.characters, ...state.characters } };
  return {
    ...{ takenBack, restored, more },
    changes: changeTexts(
      changes.filter(({ path }) => !stays(path)),
      everyone,
    ),
  };
}

interface RewindFormProps {
  moment: Moment;
  onDone: () => void;
  onClose: () => void;
}

export function RewindForm({ moment, onDone, onClose }: RewindFormProps): ReactNode {
  const { campaign, table } = useSitting();
  const { scope } = useViewer();
  // The preview is of one present, and the server refuses the rewind at any other.
  const [seen, setSeen] = useState(table);
  const [reason, setReason] = useState('');
  const to = moment.seq;
  const preview = useQuery({
    queryKey: [scope, 'rewind', to, seen.seq],
    queryFn: ({ signal }) => previewOf(campaign, to, seen, signal),
  });
  const leaving = useLeaving();
  const rewind = useMutation({
    mutationFn: () =>
      campaign.send(
        { type: 'history.rewind', to, reason: reason.trim() || undefined },
        { ifMatch: seen.seq, signal: leaving() },
      ),
    onSuccess: onDone,
  });
  const isStale = rewind.error instanceof TablelogError && rewind.error.code === 'stale';
  const isBehind = isStale || (table.seq > seen.seq && !rewind.isPending);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        rewind.mutate();
      }}
    >
      <p>
        The game goes back to just after: <strong>{moment.step?.text ?? 'its beginning'}</strong>
      </p>
      <Loaded query={preview}>{(found) => <Undone {...found} />}</Loaded>
      <p className="muted">
        Nothing is deleted: rewound play stays in the story, and a rewind can be rewound. Seats and sessions
        stay as they are.
      </p>
      <label className="field">
        <span>Reason, which the table will see (optional)</span>
        <input autoFocus value={reason} maxLength={200} onChange={({ target }) => setReason(target.value)} />
      </label>
      {isBehind ? (
        <div className="notice warn failure" role="alert">
          <p>Play has gone on since this list was made.</p>
          <button
            type="button"
            onClick={() => {
              rewind.reset();
              setSeen(table);
            }}
          >
            Look again
          </button>
        </div>
      ) : (
        <Failure error={rewind.error} />
      )}
      <div className="row end">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button className="danger" disabled={!preview.data || isBehind || rewind.isPending}>
          Rewind
        </button>
      </div>
    </form>
  );
}

function StepList({ title, steps }: { title: string; steps: Steps }): ReactNode {
  return (
    <section aria-label={title} tabIndex={0}>
      <h3 className="eyebrow">{title}</h3>
      <ol className="bare">
        {steps.map(({ lastSeq, text }) => (
          <li key={lastSeq}>{text}</li>
        ))}
      </ol>
      {steps.length === 0 && <p className="muted">No play.</p>}
    </section>
  );
}

function Undone({ takenBack, restored, more, changes }: Preview): ReactNode {
  return (
    <div className="replay-undone">
      {(takenBack.length > 0 || restored.length === 0) && (
        <StepList title="What is undone" steps={takenBack} />
      )}
      {restored.length > 0 && <StepList title="What comes back" steps={restored} />}
      <section aria-label="What changes" tabIndex={0}>
        <h3 className="eyebrow">What changes</h3>
        <Changes texts={changes} most={60} />
        {changes.length === 0 && <p className="muted">Nothing on the sheets.</p>}
      </section>
      {more && <p className="notice warn">There is too much to list. These are only the latest steps.</p>}
    </div>
  );
}
