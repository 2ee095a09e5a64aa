import type { TableEvent } from 'tablelog/client';
import type { Drawn } from '../parts/game';
import { sidesOf, Sum } from '../parts/roll';
import { Band } from './band';

export function drawn(event: TableEvent, before: () => readonly TableEvent[]): Drawn | undefined {
  if (event.type !== 'move.rolled') return undefined;
  const { data } = event;
  const picture = (
    <>
      <Sum {...data} sides={sidesOf(data.dice, before())} />
      <Band name={data.bandName} tone={data.tone} />
    </>
  );
  return { title: 'Roll', picture };
}
