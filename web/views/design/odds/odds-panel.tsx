import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../../ui/states';
import { useLook } from '../workshop/address';
import { gameMachineOf, useWorkshop } from '../workshop/workshop';
import { MoveOdds } from './move-odds';

export function OddsPanel({ machine }: { machine: string }): ReactNode {
  const { design, rules } = useWorkshop();
  const own = gameMachineOf(machine);
  if (!own) return <OddsOfMove move={machine} />;
  return own.Odds && <own.Odds design={design} rules={rules} />;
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
