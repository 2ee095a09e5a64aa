import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { type Action, Draft } from 'tablelog/client';
import { habitsOf } from '../../board/habits';
import { useSitting } from '../../session/sitting';
import { formOf } from '../../forms/action-form';
import { refusedField } from '../../forms/refused-field';
import { asksNothing } from '../../forms/shape/shape';
import { ShapeForm } from '../../forms/shape-form';
import { type Fields, isSame, only } from '../../ui/values';
import { Failure, Loading } from '../../ui/states';
import { useAim } from './aiming';
import type { Offer } from './offers';
import { Bands, Outlook } from './outlook';
import { Situation } from './situation';
import { useAnswers } from './use-answers';
import { useSend } from './use-send';
import { deedOf } from './wording';

interface OfferFormProps {
  offer: Offer;
  /** In a dialog, which has the title. Otherwise the form brings its own. */
  inDialog?: boolean;
  /** The table has moved on, and no longer offers it. */
  isGone?: boolean;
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

  if (action)
    return (
      <Asking {...props} action={action} isCurrent={action === fetched.data && !fetched.isPlaceholderData} />
    );
  if (!online) return <p className="muted">{offer.title}: this opens once you are back online.</p>;
  return fetched.error ? <Failure error={fetched.error} onRetry={fetched.refetch} /> : <Loading />;
}

interface AskingProps extends OfferFormProps {
  action: Action;
  /** It was fetched at the table's present seq. An older one may have the same id, and yet an old revision. */
  isCurrent: boolean;
}

function Asking({ offer, action, isCurrent, inDialog, isGone, onSent }: AskingProps): ReactNode {
  const { campaign, table, online } = useSitting();
  const form = useMemo(() => formOf(action, table.state), [action, table.state]);
  const { shape, values, change, discard } = useAnswers(offer.key, action, form);
  useAim(inDialog ? undefined : shape, values, change);
  const { isRoll, ifPossible = '', asksFirst } = habitsOf(action.type);
  const [sentAt, setSentAt] = useState<number>();
  const [submitted, setSubmitted] = useState<Fields>();
  const { send, isBusy, failure, detail } = useSend(() => {
    discard();
    onSent?.();
  }, form.shape);
  const isAsSubmitted = isSame(values, submitted);
  const caution = asksFirst?.(form.commandOf(values), table.state);
  const [askedAbout, setAskedAbout] = useState<Fields>();
  const asking = isSame(values, askedAbout) ? caution : undefined;
  const refused = detail && submitted ? refusedField(detail, table.state, shape, submitted) : undefined;
  function submit(answers: Fields): void {
    if (caution && !asking) {
      setAskedAbout(values);
      return;
    }
    setSubmitted(values);
    setSentAt(table.seq);
    send(async () => {
      const current = isCurrent ? form : formOf(await campaign.action(offer.id), table.state);
      const command = current.commandOf(answers);
      const { [ifPossible]: wish, ...without } = command;
      if (!wish || isSame(answers, form.start)) return command;
      return (await campaign.dryRun(new Draft(command))).accepted ? command : without;
    });
  }

  const isOneClick = !inDialog && !isRoll && asksNothing(form.shape);
  const deed = isOneClick ? action.title : deedOf(action);
  const isSpent = sentAt === table.seq && !failure;
  return (
    <div className={isOneClick ? 'table-offer one-click' : 'table-offer'}>
      {!inDialog && deed !== action.title && <h3>{action.title}</h3>}
      {inDialog && form.about && <p className="muted">{form.about}</p>}
      <Situation action={action} />
      {isRoll ? (
        <Outlook action={action} picks={only(values, ['attribute', 'target'])} bands={form.bands} />
      ) : (
        <Bands bands={form.bands} />
      )}
      <ShapeForm
        shape={shape}
        values={values}
        refused={isAsSubmitted ? refused : undefined}
        onChange={change}
        onSubmit={submit}
      >
        <div className="stack table-send">
          {!refused && <Failure error={failure} />}
          {asking && (
            <p className="notice warn" role="alert">
              {asking.question}
            </p>
          )}
          {isGone && !isBusy && !isSpent && (
            <p className="notice warn" role="status">
              The table has moved on, and this can't be done now.
            </p>
          )}
          <button
            className={asking ? 'danger' : 'primary'}
            disabled={isBusy || isSpent || isGone === true || !online}
            // The second half of a double click may land on the next form's button.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {asking?.deed ?? deed}
          </button>
        </div>
      </ShapeForm>
    </div>
  );
}
