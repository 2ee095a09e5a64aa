import type { ReactNode } from 'react';
import { entryOf } from '../parts/shapes';
import { type Colour, COLOUR_NAMES } from './colours';

const symbolName = (symbol: string): string => entryOf(COLOUR_NAMES, symbol) ?? symbol;

export function Cards({ cards }: { cards: readonly Colour[] }): ReactNode {
  if (cards.length === 0) return <span className="muted">none</span>;
  return (
    <span className="board-cards" role="img" aria-label={cards.map(symbolName).join(', ')}>
      {cards.map((colour, index) => (
        <i key={index} className="board-land" data-colour={colour} title={symbolName(colour)}>
          {colour}
        </i>
      ))}
    </span>
  );
}

/** Mana that is no card: a cost such as `{2}{R}`, or what a permanent has made. */
export function Mana({ of }: { of: string }): ReactNode {
  const symbols = of.match(/\d+|[A-Z]/g) ?? [];
  if (symbols.length === 0) return <span className="muted">none</span>;
  return (
    <span className="board-cards" role="img" aria-label={symbols.map(symbolName).join(', ')}>
      {symbols.map((symbol, index) => (
        <i key={index} className="board-mana" data-colour={symbol}>
          {symbol}
        </i>
      ))}
    </span>
  );
}
