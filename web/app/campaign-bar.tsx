import { Dices, History, Radio, WifiOff, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useSitting } from '../session/sitting';

const VIEWS = [
  { path: '/replay', name: 'Replay', Icon: History },
  { path: '/table', name: 'Table', Icon: Dices },
  { path: '/design', name: 'Design', Icon: Workflow },
];

export function CampaignBar(): ReactNode {
  const { seat, table, online } = useSitting();
  const [here] = useLocation();
  const isAwaited = table.actions.some(({ waiting }) => waiting);
  return (
    <>
      <nav className="frame-views" aria-label="Views">
        {VIEWS.map(({ path, name, Icon }) => (
          <Link key={path} href={path} aria-current={here.startsWith(path) ? 'page' : undefined}>
            <Icon /> {name}
            {path === '/table' && isAwaited && here !== path && <span className="chip warn">Your turn</span>}
          </Link>
        ))}
      </nav>
      <div className="frame-seat">
        <span className="muted">{seat.name}</span>
        <span role="status" className={online ? 'chip good' : 'chip bad'}>
          {online ? <Radio /> : <WifiOff />}
          {online ? 'Live' : 'Offline, reconnecting'}
        </span>
      </div>
    </>
  );
}
