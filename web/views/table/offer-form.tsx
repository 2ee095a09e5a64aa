import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import type { Action } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import { formOf } from '../forms/action-form';
import { asksNothing } from '../forms/shape';
import { ShapeForm } from '../forms/shape-form';
import type { Fields } from '../forms/values';
import { Failure, Loading } from '../parts/states';
import type { Offer } from './offers';
import { Bands, Outlook, ROLLS } from './outlook';
import { Situation } from './situation';
import { useDraft } from './use-draft';
import { useSend } from './use-send';
import { deedOf } from './wording';

interface OfferFormProps {
  offer: Offer;
  /** In a dialog, which has the title. Otherwise the form brings its own. */
  inDialog?: boolean;
  /** The table has moved on, and no longer offers it. */
  isGone?: boolean;
  /** Something else is more likely what the table wants. */
  isSecondary?: boolean;
  onSent?: () => void;
}

export function OfferForm(props: OfferFormProps): ReactNode {
  const { campaign, table, scope, online } = useSitting();
  const { offer, isGone = false } = props;
  const fetched = useQuery({
    queryKey: [scope, 'action', offer.id, table.seq],
    queryFn: ({ signal }) => campaign.action(offer.id, { signal }),
    placeholderData: keepPreviousData,
    enabled: online && !isGone,
    gcTime: 0,
  });
  // A fetch that fails must not take away a form that is being filled in.
  const [action, setAction] = useState(fetched.data);
  if (fetched.data && fetched.data !== action) setAction(fetched.data);

  if (action) return <Asking {...props} action={action} />;
  if (!online) return <p className="muted">{offer.title}: this opens once you are back online.</p>;
  return fetched.error ? <Failure error={fetched.error} onRetry={fetched.refetch} /> : <Loading />;
}

function Asking({
  offer,
  action,
  inDialog,
  isGone,
  isSecondary,
  onSent,
}: OfferFormProps & { action: Action }): ReactNode {
  const { campaign, table, online } = useSitting();
  const form = useMemo(() => formOf(action, table.state), [action, table.state]);
  const { values, change, discard } = useDraft(offer.key, form.start);
  const [sentAt, setSentAt] = useState<number>();
  const { send, isBusy, failure } = useSend(() => {
    discard();
    onSent?.();
  });
  function submit(answers: Fields): void {
    setSentAt(table.seq);
    send(async () => {
      const current = action.id === offer.id ? form : formOf(await campaign.action(offer.id), table.state);
      return current.commandOf(answers);
    });
  }

  const isRoll = ROLLS.includes(action.type);
  const isOneClick = !inDialog && !isRoll && asksNothing(form.shape);
  const isSpent = sentAt === table.seq && !failure;
  return (
    <div className={isOneClick ? 'table-offer one-click' : 'table-offer'}>
      {!inDialog && !isOneClick && <h3>{action.title}</h3>}
      {inDialog && form.about && <p className="muted">{form.about}</p>}
      <Situation action={action} />
      {isRoll ? <Outlook action={action} bands={form.bands} /> : <Bands bands={form.bands} />}
      <ShapeForm shape={form.shape} values={values} onChange={change} onSubmit={submit}>
        <div className="stack table-send">
          <Failure error={failure} />
          {isGone && !isBusy && !isSpent && (
            <p className="notice warn" role="status">
              The table has moved on, and this can't be done now.
            </p>
          )}
          <button
            className={isOneClick && isSecondary ? undefined : 'primary'}
            disabled={isBusy || isSpent || isGone === true || !online}
            // The second half of a double click may land on the next form's button.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {isOneClick ? action.title : deedOf(action.type)}
          </button>
        </div>
      </ShapeForm>
    </div>
  );
}
