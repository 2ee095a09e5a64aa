import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Campaign, State, Step } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import { Dialog } from '../parts/dialog';
import { Failure, Loaded } from '../parts/states';
import { counted } from '../parts/words';
import { Changes, changeTexts } from './changes';
import type { Moment } from './use-moment';

const STEPS_SHOWN = 30;

interface Preview {
  undone: Step[];
  /** The events after those steps, which are undone too. */
  unlisted: number;
  changes: string[];
}

async function previewOf(
  campaign: Campaign,
  to: number,
  present: { seq: number; state: State },
  signal: AbortSignal,
): Promise<Preview> {
  const [{ steps, next, more }, { state, changes = [] }] = await Promise.all([
    campaign.replay({ after: to, before: present.seq + 1, limit: STEPS_SHOWN }, { signal }),
    campaign.state({ at: to, from: present.seq }, { signal }),
  ]);
  const stays = (path: string): boolean => /^(seats|session)\b/.test(path);
  const everyone = { ...state, characters: { ...present.state.characters, ...state.characters } };
  return {
    undone: steps.filter(({ rewound, type }) => !rewound && !type.startsWith('seat.')),
    unlisted: more ? present.seq - next : 0,
    changes: changeTexts(
      changes.filter(({ path }) => !stays(path)),
      everyone,
    ),
  };
}

interface RewindDialogProps {
  moment: Moment;
  onDone: () => void;
  onClose: () => void;
}

export function RewindDialog({ moment, onDone, onClose }: RewindDialogProps): ReactNode {
  const { campaign, table, scope } = useSitting();
  // The preview is of one present, and the server refuses the rewind at any other.
  const [seen, setSeen] = useState(table);
  const [reason, setReason] = useState('');
  const to = moment.seq;
  const preview = useQuery({
    queryKey: [scope, 'rewind', to, seen.seq],
    queryFn: ({ signal }) => previewOf(campaign, to, seen, signal),
  });
  const rewind = useMutation({
    mutationFn: () =>
      campaign.send(
        { type: 'history.rewind', to, reason: reason.trim() || undefined },
        { ifMatch: seen.seq },
      ),
    onSuccess: onDone,
  });
  const isBehind = table.seq > seen.seq && !rewind.isPending;
  return (
    <Dialog title="Rewind to here" onClose={onClose} wide>
      <p>
        The game goes back to just after: <strong>{moment.step?.text ?? `event ${to}`}</strong>
      </p>
      <Loaded query={preview}>{(found) => <Undone {...found} />}</Loaded>
      <p className="muted">
        Nothing is deleted: rewound play stays in the story, and a rewind can be rewound. Seats and sessions
        stay as they are.
      </p>
      <label className="field">
        <span>Reason, which the table will see (optional)</span>
        <input value={reason} maxLength={200} onChange={({ target }) => setReason(target.value)} />
      </label>
      {isBehind ? (
        <div className="notice warn failure" role="alert">
          <p>Play has gone on since this list was made.</p>
          <button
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
        <button onClick={onClose}>Cancel</button>
        <button
          className="danger"
          disabled={!preview.data || isBehind || rewind.isPending}
          onClick={() => rewind.mutate()}
        >
          Rewind
        </button>
      </div>
    </Dialog>
  );
}

function Undone({ undone, unlisted, changes }: Preview): ReactNode {
  return (
    <div className="replay-undone">
      <section aria-label="What is undone" tabIndex={0}>
        <h3 className="eyebrow">What is undone</h3>
        <ol className="bare">
          {undone.map(({ lastSeq, text }) => (
            <li key={lastSeq}>{text}</li>
          ))}
        </ol>
        {undone.length === 0 && unlisted === 0 && <p className="muted">No play.</p>}
      </section>
      <section aria-label="What changes" tabIndex={0}>
        <h3 className="eyebrow">What changes</h3>
        <Changes texts={changes} most={60} />
        {changes.length === 0 && <p className="muted">Nothing on the sheets.</p>}
      </section>
      {unlisted > 0 && (
        <p className="notice warn">The {counted(unlisted, 'event')} after these will be undone too.</p>
      )}
    </div>
  );
}
