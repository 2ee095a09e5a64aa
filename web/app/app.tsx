import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { Home } from '../views/home/home';
import { Empty } from '../ui/states';
import { CampaignPage } from './campaign-page';
import { Frame } from './frame';

const DesignView = lazy(() => import('../views/design/design-view'));
const ManualView = lazy(() => import('../views/manual/manual-view'));

// The client retries by itself, and the server may be on this machine while the network is down.
const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false, gcTime: 60_000 },
    mutations: { networkMode: 'always' },
  },
});

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <Switch>
        <Route path="/">
          <Frame title="Tablelog">
            <Home />
          </Frame>
        </Route>
        <Route path="/campaigns/:id" nest>
          {({ id }) => <CampaignPage id={id} />}
        </Route>
        <Route path="/design/manual/*">
          {({ '*': page }) => (
            <Frame title="Manual">
              <ManualView page={page} />
            </Frame>
          )}
        </Route>
        <Route path="/design" nest>
          <Frame title="Design">
            <DesignView />
          </Frame>
        </Route>
        <Route>
          <Frame title="Not found">
            <Empty title="There is no such page">
              <Link href="/">Go to the campaigns</Link>
            </Empty>
          </Frame>
        </Route>
      </Switch>
    </QueryClientProvider>
  );
}
