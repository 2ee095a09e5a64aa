import type { ReactNode } from 'react';
import type { TableEvent } from 'tablelog/client';
import { Cards } from './cards';
import { Die } from './die';
import { Band, Entered, Sum } from './roll';
import './pieces.css';
import './rolls.css';

interface Drawn {
  title: string;
  picture: ReactNode;
}

/** Only `dice.rolled`, which comes just before a move's roll, says what size its dice were. */
function sidesOf(dice: readonly number[], before: readonly TableEvent[]): number[] {
  const thrown = before.findLast((event) => event.type === 'dice.rolled')?.data.dice ?? [];
  return thrown.map(({ value }) => value).join() === dice.join() ? thrown.map(({ sides }) => sides) : [];
}

function drawn(event: TableEvent, before: () => readonly TableEvent[]): Drawn | undefined {
  if (event.type === 'move.rolled') {
    const { data } = event;
    const picture = (
      <>
        <Sum {...data} sides={sidesOf(data.dice, before())} />
        <Band name={data.bandName} />
      </>
    );
    return { title: 'Roll', picture };
  }
  if (event.type === 'combat.rolled') {
    const { data } = event;
    const picture = <Sum {...data} dice={[data.die]} kept={[data.die]} sides={[20]} />;
    return { title: 'Roll', picture };
  }
  if (event.type === 'essence.attuned') {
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
  if (event.type === 'mana.drawn' && event.data.cards.length > 0) {
    const picture = (
      <span className="board-dice">
        <Cards cards={event.data.cards} />
        <Entered source={event.data.source} />
      </span>
    );
    return { title: 'Draw', picture };
  }
  return undefined;
}

function rollerOf({ data, characters }: TableEvent): string | undefined {
  return characters?.find(({ id }) => 'character' in data && id === data.character)?.name;
}

/** Draws the dice, bands and cards among these events, and nothing if there are none. */
export function Rolls({ events }: { events: readonly TableEvent[] }): ReactNode {
  const rolls = events.flatMap((event, index) => {
    const roll = drawn(event, () => events.slice(0, index));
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
