import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, useEffect, useId, useMemo } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { Empty, Failure, Loading } from '../parts/states';
import { CampaignBar } from './campaign-bar';
import { Frame } from './frame';
import { forgetKeys, labelKey, useKeyOf } from './keyring';
import { useLive } from './live';
import { server } from './server';
import { type Sitting, SittingContext } from './sitting';

const ReplayView = lazy(() => import('../replay/replay-view'));
const TableView = lazy(() => import('../table/table-view'));
const DesignView = lazy(() => import('../design/design-view'));

export function CampaignPage({ id }: { id: string }): ReactNode {
  const key = useKeyOf(id);
  if (key) return <Seated key={key.token} id={id} token={key.token} />;
  return (
    <Frame title="No seat">
      <Empty title="This browser has no seat in that campaign">
        <p>Open the link that your GM gave you, and then this one again.</p>
        <Link href="~/">Go to the campaigns</Link>
      </Empty>
    </Frame>
  );
}

function Seated({ id, token }: { id: string; token: string }): ReactNode {
  const scope = useId();
  const campaign = useMemo(() => server.campaign({ id, token }), [id, token]);
  const view = useLive(campaign);
  const { table, status } = view;
  const held = useQuery({
    queryKey: [scope, 'seat'],
    queryFn: ({ signal }) => campaign.seat({ signal }),
    enabled: table !== undefined,
  });
  const seat = held.data && (table?.state.seats[held.data.id] ?? held.data);
  const sitting = useMemo(
    () => seat && table && { campaign, seat, table, online: status !== 'offline', scope },
    [campaign, seat, table, status, scope],
  );

  const [name, seatName, role] = [table?.state.name, seat?.name, seat?.role];
  useEffect(() => {
    if (name && seatName && role) labelKey(token, { campaign: name, seat: seatName, role });
  }, [token, name, seatName, role]);

  if (view.status === 'ended') return <Unseated token={token} error={view.error} />;
  if (sitting) return <Views sitting={sitting} />;
  return (
    <Frame title="Tablelog">
      {held.error ? (
        <Failure error={held.error} onRetry={held.refetch} />
      ) : (
        <Loading>{status === 'offline' ? "The server can't be reached. Still trying…" : undefined}</Loading>
      )}
    </Frame>
  );
}

function Views({ sitting }: { sitting: Sitting }): ReactNode {
  return (
    <SittingContext value={sitting}>
      <Frame title={sitting.table.state.name} bar={<CampaignBar />}>
        <Switch>
          <Route path="/replay">
            <ReplayView />
          </Route>
          <Route path="/table">
            <TableView />
          </Route>
          <Route path="/design" nest>
            <DesignView />
          </Route>
          <Redirect href={sitting.seat.role === 'player' ? '/table' : '/replay'} replace />
        </Switch>
      </Frame>
    </SittingContext>
  );
}

function Unseated({ token, error }: { token: string; error: Error }): ReactNode {
  return (
    <Frame title="No seat">
      <Empty title="This link no longer opens a seat">
        <p>{error.message}</p>
        <Link href="~/" className="button" onClick={() => forgetKeys((key) => key.token === token)}>
          Forget this seat
        </Link>
      </Empty>
    </Frame>
  );
}
