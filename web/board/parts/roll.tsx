import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableEvent } from 'tablelog/client';
import { inWords, signed } from '../../ui/words';
import { Die } from './die';

type Source = 'server' | 'entered';

/** Marks dice or cards that were real ones. */
export function Entered({ source }: { source: Source }): ReactNode {
  if (source === 'server') return null;
  return (
    <span className="board-entered" role="img" aria-label="Entered by hand" title="Entered by hand">
      <Hand aria-hidden />
    </span>
  );
}

/** Only `dice.rolled`, which comes just before a roll's result, says what size its dice were. */
export function sidesOf(dice: readonly number[], before: readonly TableEvent[]): number[] {
  const thrown = before.findLast((event) => event.type === 'dice.rolled')?.data.dice ?? [];
  return thrown.map(({ value }) => value).join() === dice.join() ? thrown.map(({ sides }) => sides) : [];
}

interface SumProps {
  source: Source;
  dice: readonly number[];
  kept: readonly number[];
  sides: readonly number[];
  modifiers: readonly { value: number; reason: string }[];
  total: number;
  /** For dice that are more than a sum: how they come to their part of the total. */
  working?: string;
  named?: Record<string, number[]>;
  /** The modifiers counted the dice, and are not added. */
  pooled?: true;
}

/** Of a pool that was thrown twice, one whole throw is kept. Otherwise the later of two equal dice is dropped. */
function droppedOf(dice: readonly number[], kept: readonly number[]): boolean[] {
  const isThrow = (from: number): boolean => kept.every((value, index) => dice[from + index] === value);
  if (dice.length === 2 * kept.length && !isThrow(0) && isThrow(kept.length))
    return dice.map((_, index) => index < kept.length);
  let next = 0;
  return dice.map((value) => {
    if (value !== kept[next]) return true;
    next += 1;
    return false;
  });
}

/** Dice, what is added to them, and what they come to. */
export function Sum({
  dice,
  kept,
  sides,
  modifiers,
  total,
  source,
  working,
  named = {},
  pooled,
}: SumProps): ReactNode {
  const dropped = Object.keys(named).length > 0 ? [] : droppedOf(dice, kept);
  const isPlain = working === undefined || /^\[[^+\]-]*\]$/.test(working);
  return (
    <>
      <span className="board-dice">
        {dice.map((value, index) => (
          <Die key={index} value={value} sides={sides[index]} fate={dropped[index] ? 'dropped' : undefined} />
        ))}
        <Entered source={source} />
      </span>
      {!isPlain && <span className="muted">{working}</span>}
      {!pooled &&
        modifiers.map(({ value, reason }, index) => (
          <span key={index} className="muted">
            <b>{signed(value)}</b> {reason}
          </span>
        ))}
      <span className="board-total">
        <span className="muted">=</span> {total}
      </span>
      {Object.entries(named).map(([name, values]) => (
        <span key={name} className="muted">
          {inWords(name)} <b>{values.join(', ')}</b>
        </span>
      ))}
    </>
  );
}
