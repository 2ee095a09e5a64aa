import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { use } from 'react';
import type { Design, ReplyOf } from 'tablelog/client';
import { GAMES } from '../../../board/games';
import { server } from '../../../session/server';
import { type Sitting, SittingContext } from '../../../session/sitting';

export type Machine = ReplyOf<'GET /v1/machines'>['machines'][number];

/** The rules that the view is about: a campaign's, or else the built-in ones. */
export interface Workshop {
  design: Design;
  sitting?: Sitting;
  /** Leads every query key. It changes with the packs in play, so that answers follow them. */
  rules: readonly unknown[];
}

export function useWorkshop(): Workshop {
  const sitting = use(SittingContext);
  if (!sitting) return { design: server.design, rules: ['built-in'] };
  const { packs, settings } = sitting.table.state;
  const versions = packs.map(({ id, version }) => [id, version]);
  return { design: sitting.campaign.design, sitting, rules: [sitting.scope, 'design', versions, settings] };
}

export function useMachines(): UseQueryResult<Machine[]> {
  const { design, rules } = useWorkshop();
  return useQuery({
    queryKey: [...rules, 'machines'],
    queryFn: async ({ signal }) => (await design.machines({ signal })).machines,
    placeholderData: (before) => before,
  });
}

export function gameMachineOf(id: string): (typeof GAMES)[number]['machine'] {
  return GAMES.find(({ machine }) => machine?.id === id || machine?.inner?.includes(id))?.machine;
}

/** No move may have the id of a game's own machine. */
export const isMove = ({ id }: Machine): boolean => !gameMachineOf(id);
