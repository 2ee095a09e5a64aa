import { useQuery } from '@tanstack/react-query';
import { useSitting } from '../../session/sitting';
import { type Offer, offersOf } from './offers';

/** All that is about one character. A GM's own list leaves out what a player would do, so that is asked for by name. */
export function useOffersOf(character: string | undefined): { offers: Offer[]; isPending: boolean } {
  const { campaign, table, scope } = useSitting();
  const { data, isPending } = useQuery({
    queryKey: [scope, 'offers', character, table.seq],
    queryFn: async ({ signal }) => (await campaign.actions({ character }, { signal })).actions,
    placeholderData: (earlier, query) => (query?.queryKey[2] === character ? earlier : undefined),
    enabled: character !== undefined,
    gcTime: 0,
  });
  const listed =
    character === undefined ? [] : offersOf(table.actions).filter((offer) => offer.character === character);
  const theirs = offersOf(data ?? []).filter(({ key }) => listed.every((offer) => offer.key !== key));
  return { offers: [...theirs, ...listed], isPending };
}
