import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSitting } from '../app/sitting';
import { Board } from '../board/board';
import { Rolls } from '../board/rolls';

export default function TableView(): ReactNode {
  const { campaign, seat, table, scope } = useSitting();
  const recent = useQuery({
    queryKey: [scope, 'recent', table.seq],
    queryFn: ({ signal }) => campaign.eventPage({ before: table.seq + 1, limit: 200 }, { signal }),
  });
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(20rem, 1fr))', gap: '1rem', padding: '1rem' }}>
      <Board state={table.state} own={seat.characters} />
      <div><Rolls events={recent.data?.events ?? []} /></div>
    </div>
  );
}
