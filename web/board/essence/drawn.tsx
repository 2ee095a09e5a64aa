import type { TableEvent } from 'tablelog/client';
import { Die } from '../parts/die';
import type { Drawn } from '../parts/game';
import { Entered } from '../parts/roll';

export function drawn(event: TableEvent): Drawn | undefined {
  if (event.type !== 'essence.attuned') return undefined;
  const { dice, needs, successes, source } = event.data;
  const picture = (
    <>
      <span className="board-dice">
        {dice.map((value, index) => (
          <Die key={index} value={value} sides={6} fate={value <= needs ? 'success' : 'failure'} />
        ))}
        <Entered source={source} />
      </span>
      <span className="muted">{needs} or less</span>
      <span className="chip arcane">
        {successes} {successes === 1 ? 'success' : 'successes'}
      </span>
    </>
  );
  return { title: 'Attunement', picture };
}
