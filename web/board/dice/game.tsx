import type { TableEvent } from 'tablelog/client';
import { Die } from '../parts/die';
import type { Drawn, Game } from '../parts/game';
import { Entered, sidesOf } from '../parts/roll';

function drawn(event: TableEvent, before: () => readonly TableEvent[]): Drawn | undefined {
  // The faces of Fudge dice are not what they read as, and the sentence has those.
  if (event.type !== 'formula.rolled' || event.data.thrown.includes('dF')) return undefined;
  const { dice, dropped, source, total } = event.data;
  const sides = sidesOf(dice, before());
  const picture = (
    <>
      <span className="board-dice">
        {dice.map((value, index) => (
          <Die
            key={index}
            value={value}
            sides={sides[index]}
            fate={dropped.includes(index) ? 'dropped' : undefined}
          />
        ))}
        <Entered source={source} />
      </span>
      <span className="board-total">
        <span className="muted">total</span> {total}
      </span>
    </>
  );
  return { title: 'Roll', picture };
}

export const dice: Game = { noun: 'dice', commands: { 'dice.roll': { deed: 'Roll' } }, drawn };
