import {
  keepPreviousData,
  queryOptions,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { State, Step, TableEvent } from 'tablelog/client';
import type { Story, StoryReader } from './story-reader';
import { useViewer, type Viewer } from './viewer';

/** How soon another moment is asked for: after one that has come, and in place of one that has not. */
const PACE_MS = 60;
const PATIENCE_MS = 400;
const PREFETCH_MS = 120;

export interface Moment {
  asked: number;
  /** The end of the last command by the seq that was asked for. */
  seq: number;
  state: State;
  /** The last step that the seat had seen by then. */
  step?: Step;
  events: TableEvent[];
}

async function readMoment(
  { campaign }: Viewer,
  at: number,
  known: Promise<Step | undefined> | undefined,
  signal: AbortSignal,
): Promise<Moment> {
  const told = async (): Promise<Pick<Moment, 'step' | 'events'>> => {
    const step = (await known) ?? (await campaign.replay({ before: at + 1, limit: 1 }, { signal })).steps[0];
    if (!step) return { events: [] };
    const range = { after: step.firstSeq - 1, before: step.lastSeq + 1, limit: 1000 };
    return { step, events: (await campaign.eventPage(range, { signal })).events };
  };
  const [{ seq, state }, rest] = await Promise.all([campaign.state({ at }, { signal }), told()]);
  return { asked: at, seq, state, ...rest };
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The library infers it, with the key's type.
export function momentQuery(
  viewer: Viewer,
  edition: number,
  at: number,
  find?: () => Promise<Step | undefined>,
) {
  return queryOptions({
    queryKey: [viewer.scope, 'moment', edition, at],
    queryFn: ({ signal }) => readMoment(viewer, at, find?.(), signal),
    staleTime: Infinity,
    gcTime: 15_000,
  });
}

/** The table at a seq. The last one stays until the next has come, and a drag asks for only some that it passes. */
export function useMoment(
  at: number,
  { reader, stretch }: Story & { reader: StoryReader },
  edition: number,
  isFiltered: boolean,
): UseQueryResult<Moment> {
  const viewer = useViewer();
  const queries = useQueryClient();
  const [asked, setAsked] = useState(at);
  const askedAt = useRef(0);
  const steps = stretch?.steps ?? [];
  const index = steps.findIndex(({ lastSeq }) => lastSeq === asked);
  // Under a filter, the story's last step by a seq need not be the last that was played.
  const find = isFiltered && index < 0 ? undefined : () => reader.stepBy(asked);
  const moment = useQuery({
    ...momentQuery(viewer, edition, asked, find),
    placeholderData: keepPreviousData,
  });

  const { isFetching } = moment;
  useEffect(() => {
    if (at === asked) return undefined;
    const wait = askedAt.current + (isFetching ? PATIENCE_MS : PACE_MS) - performance.now();
    const ask = (): void => {
      askedAt.current = performance.now();
      setAsked(at);
    };
    // A timer that each move of a drag set anew might never run.
    if (wait <= 0) ask();
    const timer = wait > 0 ? setTimeout(ask, wait) : undefined;
    return () => clearTimeout(timer);
  }, [at, asked, isFetching]);

  const [earlier, later] =
    index < 0 || isFetching || at !== asked ? [] : [steps[index - 1], steps[index + 1]];
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const step of [earlier, later])
        if (step)
          queries
            .query(momentQuery(viewer, edition, step.lastSeq, () => Promise.resolve(step)))
            .catch(() => undefined);
    }, PREFETCH_MS);
    return () => clearTimeout(timer);
  }, [queries, viewer, edition, earlier, later]);
  return moment;
}
