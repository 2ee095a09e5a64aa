import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useSitting } from '../app/sitting';
import { Board } from '../board/board';
import { Loaded } from '../parts/states';

export default function ReplayView(): ReactNode {
  const { campaign, table, scope } = useSitting();
  const [address] = useSearchParams();
  const at = Number(address.get('at') ?? table.seq);
  const moment = useQuery({
    queryKey: [scope, 'moment', at],
    queryFn: () => Promise.all([campaign.state({ at }), campaign.replay({ before: at + 1, limit: 1 })]),
  });
  return (
    <Loaded query={moment}>
      {([{ state }, { steps }]) => (
        <Board state={state} changed={steps[0]?.changes.map(({ path }) => path)} onWhy={() => undefined} />
      )}
    </Loaded>
  );
}
