import { useQuery, useQueryClient } from '@tanstack/react-query';
import { lazy, type ReactNode, useEffect, useId, useMemo } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Failure, Loading } from '../ui/states';
import { CampaignBar } from './campaign-bar';
import { Frame } from './frame';
import { Seatless, Unseated } from './no-seat';
import { labelKey, useKeyOf } from '../session/keyring';
import { useLive } from '../session/live';
import { server } from '../session/server';
import { type Sitting, SittingContext } from '../session/sitting';
import { useTurn } from '../session/use-turn';

const ReplayView = lazy(() => import('../views/replay/replay-view'));
const TableView = lazy(() => import('../views/table/table-view'));
const DesignView = lazy(() => import('../views/design/design-view'));

export function CampaignPage({ id }: { id: string }): ReactNode {
  const key = useKeyOf(id);
  return key ? <Seated key={key.token} id={id} token={key.token} /> : <Seatless id={id} />;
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

  // What failed while the server was away is asked for again when it is back.
  const queries = useQueryClient();
  useEffect(() => {
    if (status === 'live')
      void queries.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
  }, [queries, status]);

  const [name, seatName, role] = [table?.state.name, seat?.name, seat?.role];
  useEffect(() => {
    if (name && seatName && role) labelKey(token, { campaign: name, seat: seatName, role });
  }, [token, name, seatName, role]);

  if (view.status === 'ended') return <Unseated id={id} token={token} error={view.error} />;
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
  const isAwaited = useTurn(sitting);
  return (
    <SittingContext value={sitting}>
      <Frame
        title={sitting.table.state.name}
        news={isAwaited ? 'Your turn' : undefined}
        bar={<CampaignBar />}
      >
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
          <Redirect href="/table" replace />
        </Switch>
      </Frame>
    </SittingContext>
  );
}
