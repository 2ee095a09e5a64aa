import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableEvent } from 'tablelog/client';
import { Cards } from './cards';
import { Die } from './die';
import { Band, Sum } from './roll';
import './pieces.css';
import './rolls.css';

interface Drawn {
  title: string;
  source: 'server' | 'entered';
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
    return { title: 'Roll', source: data.source, picture };
  }
  if (event.type === 'combat.rolled') {
    const { die, modifiers, total, source } = event.data;
    const picture = <Sum dice={[die]} kept={[die]} sides={[20]} modifiers={modifiers} total={total} />;
    return { title: 'Roll', source, picture };
  }
  if (event.type === 'essence.attuned') {
    const { dice, needs, successes, source } = event.data;
    const picture = (
      <>
        <span className="board-dice">
          {dice.map((value, index) => (
            <Die key={index} value={value} sides={6} fate={value <= needs ? 'success' : 'failure'} />
          ))}
        </span>
        <span className="muted">{needs} or less</span>
        <span className="chip arcane">
          {successes} {successes === 1 ? 'success' : 'successes'}
        </span>
      </>
    );
    return { title: 'Attunement', source, picture };
  }
  if (event.type === 'mana.drawn' && event.data.cards.length > 0)
    return { title: 'Draw', source: event.data.source, picture: <Cards cards={event.data.cards} /> };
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
      {rolls.map(({ seq, who, title, source, picture }) => (
        <span key={seq} className="board-roll" role="group" aria-label={who ? `${title} by ${who}` : title}>
          {rolls.length > 1 && <b className="board-roller">{who}</b>}
          {picture}
          {source === 'entered' && (
            <span className="board-entered" role="img" aria-label="Entered by hand" title="Entered by hand">
              <Hand aria-hidden />
            </span>
          )}
        </span>
      ))}
    </span>
  );
}
