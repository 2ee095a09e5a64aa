import { useEffect, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';
import { useSitting } from '../../session/sitting';
import type { Filter } from './filter';
import { type Story, StoryReader } from './story-reader';
import { useViewer } from './viewer';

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
