import { useQuery, useQueryClient } from '@tanstack/react-query';
import { lazy, type ReactNode, useEffect, useId, useMemo } from 'react';
import { TablelogError } from 'tablelog/client';
import { Link, Redirect, Route, Switch } from 'wouter';
import { Empty, Failure, Loading } from '../parts/states';
import { CampaignBar } from './campaign-bar';
import { Frame } from './frame';
import { forgetKeys, labelKey, useKeyOf, useKeys } from './keyring';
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
  const isRefused = error instanceof TablelogError && [401, 403, 404].includes(error.status ?? 0);
  const hasOpened = useKeys().some((key) => key.token === token && key.label);
  // A link that never worked is kept only for as long as this page says so.
  useEffect(() => {
    if (!isRefused) return undefined;
    const forget = (): void => forgetKeys((key) => key.token === token && !key.label);
    addEventListener('pagehide', forget);
    return () => {
      removeEventListener('pagehide', forget);
      forget();
    };
  }, [isRefused, token]);
  const advice = hasOpened
    ? 'The seat has a newer link, or it or its campaign is gone. Ask your GM for a link.'
    : 'It may be cut short, or replaced by a newer one. Ask your GM for a link.';
  return (
    <Frame title="No seat">
      <Empty title={hasOpened ? 'This link no longer opens a seat' : 'This link opens no seat'}>
        <p>{isRefused ? advice : error.message}</p>
        <Link href="~/" className="button" onClick={() => forgetKeys((key) => key.token === token)}>
          {hasOpened ? 'Forget this seat' : 'Go to the campaigns'}
        </Link>
      </Empty>
    </Frame>
  );
}
