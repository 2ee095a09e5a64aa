import type { ReactNode } from 'react';
import type { TableEvent } from 'tablelog/client';
import { firstOf } from './games';

function rollerOf({ data, characters }: TableEvent): string | undefined {
  return characters?.find(({ id }) => 'character' in data && id === data.character)?.name;
}

/** Draws the dice, bands and cards among these events, and nothing if there are none. */
export function Rolls({ events }: { events: readonly TableEvent[] }): ReactNode {
  const rolls = events.flatMap((event, index) => {
    const roll = firstOf(({ drawn }) => drawn?.(event, () => events.slice(0, index)));
    return roll ? { ...roll, seq: event.seq, who: rollerOf(event) } : [];
  });
  if (rolls.length === 0) return null;
  return (
    <span className="board-rolls">
      {rolls.map(({ seq, who, title, picture }) => (
        <span key={seq} className="board-roll" role="group" aria-label={who ? `${title} by ${who}` : title}>
          {rolls.length > 1 && <b className="board-roller">{who}</b>}
          {picture}
        </span>
      ))}
    </span>
  );
}
