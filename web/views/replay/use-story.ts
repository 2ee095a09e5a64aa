import { useEffect, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { useSitting } from '../app/sitting';
import type { Filter } from './filter';
import { type Story, StoryReader } from './story-reader';
import { useViewer } from './viewer';

/** Rises with each rewind, which changes what is marked as rewound in the steps that were already read. */
export function useEdition(): number {
  const { campaign } = useViewer();
  const head = useSitting().table.seq;
  const checked = useRef(head);
  const [edition, setEdition] = useState(0);
  useEffect(() => {
    if (head <= checked.current) return undefined;
    const leaving = new AbortController();
    const range = { after: checked.current, before: head + 1, limit: 1000 };
    campaign.eventPage({ ...range, kind: 'history.rewound' }, { signal: leaving.signal }).then(
      ({ events, more }) => {
        checked.current = head;
        if (events.length > 0 || more) setEdition(head);
      },
      // The next command brings another look at the same seqs.
      () => undefined,
    );
    return () => leaving.abort();
  }, [campaign, head]);
  return edition;
}

export function useStory(filter: Filter, edition: number): Story & { reader: StoryReader } {
  const { campaign } = useViewer();
  const { table, online } = useSitting();
  const { reader } = useMemo(
    () => ({
      edition,
      reader: new StoryReader((range, signal) => campaign.replay({ ...filter, ...range }, { signal })),
    }),
    [campaign, filter, edition],
  );
  const story = useSyncExternalStore(reader.subscribe, reader.current);
  // Before the story's own effects, which ask for seqs up to it.
  useLayoutEffect(() => reader.growTo(table.seq), [reader, table.seq]);
  useEffect(() => {
    if (online) reader.retry();
  }, [reader, online]);
  return { ...story, reader };
}
