import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised, signed } from '../parts/words';
import { Die } from './die';

export const STANDARD_BANDS = [
  { id: 'miss', name: 'a miss', short: 'Miss', tone: 'bad' },
  { id: 'mixed', name: 'a mixed success', short: 'Mixed', tone: 'warn' },
  { id: 'strong', name: 'a strong hit', short: 'Strong', tone: 'good' },
];

/** A roll names only the band that it hit, so a pack's own band has no strip to lie on. */
export function Band({ name }: { name: string }): ReactNode {
  if (!STANDARD_BANDS.some((band) => band.name === name))
    return <span className="chip cool">{capitalised(name)}</span>;
  return (
    <span className="board-bands" role="img" aria-label={name}>
      {STANDARD_BANDS.map((band) => (
        <span key={band.id} className={band.name === name ? `board-hit ${band.tone}` : undefined}>
          {band.short}
        </span>
      ))}
    </span>
  );
}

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

interface SumProps {
  source: Source;
  dice: readonly number[];
  kept: readonly number[];
  sides: readonly number[];
  modifiers: readonly { value: number; reason: string }[];
  total: number;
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
export function Sum({ dice, kept, sides, modifiers, total, source }: SumProps): ReactNode {
  const dropped = droppedOf(dice, kept);
  return (
    <>
      <span className="board-dice">
        {dice.map((value, index) => (
          <Die key={index} value={value} sides={sides[index]} fate={dropped[index] ? 'dropped' : undefined} />
        ))}
        <Entered source={source} />
      </span>
      {modifiers.map(({ value, reason }, index) => (
        <span key={index} className="muted">
          <b>{signed(value)}</b> {reason}
        </span>
      ))}
      <span className="board-total">
        <span className="muted">=</span> {total}
      </span>
    </>
  );
}
