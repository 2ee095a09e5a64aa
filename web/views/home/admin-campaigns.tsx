import { useInfiniteQuery } from '@tanstack/react-query';
import { LogOut, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Tablelog, TablelogError } from 'tablelog/client';
import { keepAdminKey, useAdminKey } from '../../session/keyring';
import { Empty, Failure, Loading } from '../../ui/states';
import { AdminKeyForm } from './admin-key-form';
import { CampaignRow } from './campaign-row';
import { DemoButton } from './demo-button';
import { ImportButton } from '../../session/import-button';
import { KeptSeats } from './kept-seats';
import { NewCampaign } from './new-campaign';

/** Every campaign on the server, and the ways to make another. */
export function AdminCampaigns({ admin }: { admin: Tablelog }): ReactNode {
  const [creating, setCreating] = useState(false);
  const pages = useInfiniteQuery({
    queryKey: ['campaigns', useAdminKey()],
    queryFn: ({ pageParam, signal }) => admin.campaigns({ after: pageParam || undefined }, { signal }),
    initialPageParam: '',
    getNextPageParam: ({ campaigns, more }) => (more ? campaigns.at(-1)?.id : undefined),
    gcTime: 0,
  });
  if (pages.isPending) return <Loading />;
  if (pages.error instanceof TablelogError && ['unauthenticated', 'forbidden'].includes(pages.error.code))
    return (
      <>
        <KeptSeats />
        <Failure error={new Error("That is not this server's admin key.")} />
        <AdminKeyForm />
      </>
    );
  if (pages.isError) return <Failure error={pages.error} onRetry={pages.refetch} />;

  const campaigns = pages.data.pages.flatMap((page) => page.campaigns);
  return (
    <>
      <section className="card stack home-welcome">
        <h2>Every roll, remembered</h2>
        <p>
          Run a game from here, replay any session step by step, and see the odds of a move before anyone
          plays it. The demo has two sessions, a fight, and all three magic systems.
        </p>
        <div className="row">
          <DemoButton admin={admin} primary={campaigns.length === 0} />
          <button className={campaigns.length > 0 ? 'primary' : undefined} onClick={() => setCreating(true)}>
            <Plus /> New campaign
          </button>
          <ImportButton admin={admin} />
        </div>
      </section>
      <section className="stack">
        <div className="row home-heading">
          <h2>Campaigns</h2>
          <button className="quiet" onClick={() => keepAdminKey(undefined)}>
            <LogOut /> Forget the admin key
          </button>
        </div>
        {campaigns.length === 0 ? (
          <Empty title="No campaign yet">Load the demo, or start your own.</Empty>
        ) : (
          <ul className="card bare home-list">
            {campaigns.map((campaign) => (
              <CampaignRow key={campaign.id} admin={admin} campaign={campaign} onDeleted={pages.refetch} />
            ))}
          </ul>
        )}
        {pages.hasNextPage && (
          <button disabled={pages.isFetching} onClick={() => void pages.fetchNextPage()}>
            Show more
          </button>
        )}
      </section>
      {creating && <NewCampaign admin={admin} onClose={() => setCreating(false)} />}
    </>
  );
}
