import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useSitting } from '../../session/sitting';
import { useViewer } from './viewer';

/** The dialogs' readings that quote the story, and have no edition in their keys. */
const QUOTING = ['recap', 'rewind'];

/** Rises with each rewind or erasure, which changes the steps that were already read. */
export function useEdition(): number {
  const { campaign, scope } = useViewer();
  const { table, online } = useSitting();
  const queries = useQueryClient();
  const head = table.seq;
  const checked = useRef(head);
  const [edition, setEdition] = useState(0);
  useEffect(() => {
    if (!online || head <= checked.current) return undefined;
    const leaving = new AbortController();
    const range = { after: checked.current, before: head + 1, limit: 1000 };
    campaign.eventPage({ ...range, kind: 'history' }, { signal: leaving.signal }).then(
      ({ events, more }) => {
        checked.current = head;
        if (events.length === 0 && !more) return;
        setEdition(head);
        for (const name of QUOTING) void queries.resetQueries({ queryKey: [scope, name] });
      },
      // The next command brings another look at the same seqs.
      () => undefined,
    );
    return () => leaving.abort();
  }, [campaign, scope, queries, head, online]);
  return edition;
}
