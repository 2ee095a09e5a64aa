import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../parts/states';
import { useLook } from '../address';
import { useWorkshop } from '../workshop';
import { AttunementOdds, ClashOdds, DrawOdds } from './game-odds';
import { MoveOdds } from './move-odds';

export function OddsPanel({ machine }: { machine: string }): ReactNode {
  if (machine === 'combat-round') return <ClashOdds />;
  if (machine === 'essence-round') return <AttunementOdds />;
  return machine === 'mana-casting' ? <DrawOdds /> : <OddsOfMove move={machine} />;
}

function OddsOfMove({ move }: { move: string }): ReactNode {
  const { design, rules } = useWorkshop();
  const [look, changeLook] = useLook();
  const { advantage, disadvantage } = look;
  const odds = useQuery({
    queryKey: [...rules, 'odds', move, advantage, disadvantage],
    queryFn: ({ signal }) => design.odds(move, { advantage, disadvantage }, { signal }),
    placeholderData: keepPreviousData,
  });
  return <Loaded query={odds}>{(data) => <MoveOdds odds={data} roll={look} onRoll={changeLook} />}</Loaded>;
}
