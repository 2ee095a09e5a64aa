import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { Session } from 'tablelog/client';
import type { AskedValue } from '../../board/board';
import { Dialog } from '../../ui/dialog';
import { Empty, Failure, Loading } from '../../ui/states';
import { sessionName } from './rows';
import { useViewer } from './viewer';

const AT_A_TIME = 20;

interface WhyDialogProps {
  value: AskedValue;
  /** Whose sheet it is on. A clock is on nobody's. */
  name: string;
  at: number;
  sessions: readonly Session[];
  onJump: (seq: number) => void;
  onClose: () => void;
}

export function WhyDialog({ value, name, at, sessions, onJump, onClose }: WhyDialogProps): ReactNode {
  const { campaign, scope } = useViewer();
  const { title, ...place } = value;
  const why = useInfiniteQuery({
    queryKey: [scope, 'why', place, at],
    queryFn: ({ pageParam: before, signal }) =>
      campaign.why({ ...place, at, before, limit: AT_A_TIME }, { signal }),
    initialPageParam: at + 1,
    getNextPageParam: ({ more, next }) => (more ? next : undefined),
    staleTime: Infinity,
  });
  const { data, error, hasNextPage, isFetching, fetchNextPage } = why;
  const causes = data?.pages.flatMap((page) => page.causes) ?? [];
  const last = data?.pages.at(-1);
  // A page that is not full only ran out of seqs to look through.
  const isSearching = hasNextPage && !error && (last?.causes.length ?? 0) < AT_A_TIME;
  useEffect(() => {
    if (isSearching && !isFetching) void fetchNextPage();
  }, [isSearching, isFetching, fetchNextPage, last]);

  return (
    <Dialog title={`Why? ${title.includes(name) ? title : `${name}'s ${title}`}`} onClose={onClose}>
      {causes.length > 0 && (
        <ol className="bare replay-causes" aria-label="Causes, the latest first">
          {causes.map(({ seq, text, from, to, step, session }) => (
            <li key={seq}>
              <button onClick={() => onJump(step.lastSeq)}>
                <span>
                  {text}
                  {step.text !== text && <small>{step.text}</small>}
                  <small>{sessionName(session, sessions)}</small>
                </span>
                {typeof to === 'number' && (
                  <span className="chip cool">{typeof from === 'number' ? `${from} → ${to}` : to}</span>
                )}
              </button>
            </li>
          ))}
        </ol>
      )}
      <Failure error={error} onRetry={data ? fetchNextPage : why.refetch} />
      {(isFetching || isSearching) && (
        <Loading>Looking back… {last && `${Math.floor(100 * (1 - last.next / at))}%`}</Loading>
      )}
      {hasNextPage && !isFetching && !isSearching && !error && (
        <button onClick={() => void fetchNextPage()}>Look further back</button>
      )}
      {data && !hasNextPage && causes.length === 0 && <Empty title="Nothing has changed it" />}
    </Dialog>
  );
}
