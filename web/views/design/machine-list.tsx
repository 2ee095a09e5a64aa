import { FilePenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { machinePath } from './workshop/address';
import { isMove, type Machine } from './workshop/workshop';

/** A list of links where there is room, and a select where there is not. */
export function MachineList({ machines }: { machines: Machine[] }): ReactNode {
  const [here, navigate] = useLocation();
  const search = useSearch();
  const look = search && `?${search}`;
  const groups = [
    { name: 'Moves', members: machines.filter(isMove) },
    { name: 'Other machines', members: machines.filter((machine) => !isMove(machine)) },
  ];
  const isListed = machines.some(({ id }) => machinePath(id) === here);
  return (
    <nav className="design-nav" aria-label="Machines">
      <select
        aria-label="Machine"
        value={isListed ? here : ''}
        onChange={({ target }) => navigate(target.value + look)}
      >
        <option value="" disabled>
          Browse the machines…
        </option>
        {groups.map(({ name, members }) => (
          <optgroup key={name} label={name}>
            {members.map(({ id, title }) => (
              <option key={id} value={machinePath(id)}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Link href="/editor" className="button" aria-current={here === '/editor' ? 'page' : undefined}>
        <FilePenLine /> Pack editor
      </Link>
      {groups.map(({ name, members }) => (
        <section key={name}>
          <h2 className="eyebrow">{name}</h2>
          <ul className="bare" aria-label={name}>
            {members.map(({ id, title }) => (
              <li key={id}>
                <Link
                  href={machinePath(id) + look}
                  aria-current={machinePath(id) === here ? 'page' : undefined}
                >
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
