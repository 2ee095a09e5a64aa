import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode, Ref } from 'react';
import { useSitting } from '../../session/sitting';
import { Loaded } from '../../ui/states';
import { CharacterMenu } from './menu';
import { type Offer, offersOf } from './offers';

/** A GM's own list leaves out the characters who have a player, so theirs are asked for by name. */
export function useOffersOf(character: string | undefined): UseQueryResult<Offer[]> {
  const { campaign, table, scope } = useSitting();
  return useQuery({
    queryKey: [scope, 'offers', character, table.seq],
    queryFn: async ({ signal }) => offersOf((await campaign.actions({ character }, { signal })).actions),
    placeholderData: (earlier, query) => (query?.queryKey[2] === character ? earlier : undefined),
    enabled: character !== undefined,
    gcTime: 0,
  });
}

interface ActForProps {
  character: string | undefined;
  offers: UseQueryResult<Offer[]>;
  onPick: (character: string) => void;
  ref: Ref<HTMLSelectElement>;
}

export function ActFor({ character = '', offers, onPick, ref }: ActForProps): ReactNode {
  const { characters } = useSitting().table.state;
  const sheets = Object.values(characters).toSorted((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  const name = characters[character]?.name;
  if (sheets.length === 0) return null;
  return (
    <section className="table-section" aria-label="Act for a character">
      <label className="table-act-for">
        <span className="eyebrow">Act for</span>
        <select ref={ref} value={character} onChange={({ target }) => onPick(target.value)}>
          <option value="">Pick a character</option>
          {sheets.map((sheet) => (
            <option key={sheet.id} value={sheet.id}>
              {sheet.name}
            </option>
          ))}
        </select>
      </label>
      {name !== undefined && (
        <Loaded query={offers}>{(own) => <CharacterMenu name={name} offers={own} />}</Loaded>
      )}
    </section>
  );
}
