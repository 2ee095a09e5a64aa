import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Unavailable } from 'tablelog/client';
import { Fold } from '../../forms/controls/fold';
import { refusalText } from '../../forms/refusal-text';
import { useSitting } from '../../session/sitting';
import { Loaded } from '../../ui/states';
import { withoutName } from './wording';

/** What a character cannot do now, or with none, the seat itself. Each has the server's reason. */
export function Missing({ character }: { character?: string }): ReactNode {
  return (
    <Fold title="Why is something missing?">
      <Reasons character={character} />
    </Fold>
  );
}

/** Without the action's own name, so that all which are barred for one reason can share it. */
function reasonFor({ title, why }: Unavailable, name: string | undefined): string {
  const short = withoutName(title, name);
  return why.startsWith(`${short} `) ? `It${why.slice(short.length)}` : why;
}

function Reasons({ character }: { character?: string }): ReactNode {
  const { campaign, table, scope } = useSitting();
  const name = table.state.characters[character ?? '']?.name;
  const query = useQuery({
    queryKey: [scope, 'unavailable', character, table.seq],
    async queryFn({ signal }) {
      const { unavailable } = await campaign.unavailable({ character }, { signal });
      const own = unavailable.filter((one) => one.character === character);
      // A fight has its own way into a move, which fails for the same reason as the plain one.
      const plain = own.filter(
        ({ move, flow }) => !move || !flow || !own.some((other) => other.move === move && !other.flow),
      );
      return [...Map.groupBy(plain, (one) => reasonFor(one, name))];
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(reasons) =>
        reasons.length === 0 ? (
          <p className="muted">Nothing is held back just now.</p>
        ) : (
          <dl className="table-missing">
            {reasons.map(([why, barred]) => (
              <div key={why}>
                <dt>{[...new Set(barred.map(({ title }) => withoutName(title, name)))].join(' · ')}</dt>
                <dd className="muted">{refusalText(why, table.state)}</dd>
              </div>
            ))}
          </dl>
        )
      }
    </Loaded>
  );
}
