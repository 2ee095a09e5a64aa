import type { ReactNode } from 'react';

/** Past this many, a count is quicker read than drawn. */
const MOST_PIPS = 12;

interface PipsProps {
  /** The kind `wound` is styled by the class `board-wounds`. */
  kind: string;
  filled: number;
  of?: number | undefined;
  numbered?: boolean;
}

export function Pips({ kind, filled, of, numbered }: PipsProps): ReactNode {
  const count = Math.max(filled, of ?? 0);
  if (count === 0 || count > MOST_PIPS) return <b>{of ? `${filled}/${of}` : filled}</b>;
  return (
    <span
      className={`board-pips board-${kind}s`}
      role="img"
      aria-label={of ? `${filled} of ${of}` : String(filled)}
    >
      {Array.from({ length: count }, (_, index) => (
        <i key={index} className={index < filled ? 'board-filled' : undefined} />
      ))}
      {numbered && (
        <b>
          {filled}/{of}
        </b>
      )}
    </span>
  );
}

function wedge(from: number, to: number): string {
  const point = (turn: number): string =>
    `${(9 * Math.sin(turn * 2 * Math.PI)).toFixed(2)} ${(-9 * Math.cos(turn * 2 * Math.PI)).toFixed(2)}`;
  // In two halves, since one arc cannot go the whole way round.
  return `M0 0L${point(from)}A9 9 0 0 1 ${point((from + to) / 2)}A9 9 0 0 1 ${point(to)}Z`;
}

export function Clock({ filled, of }: { filled: number; of: number }): ReactNode {
  const cuts = of > MOST_PIPS ? [0, filled, of] : Array.from({ length: of + 1 }, (_, index) => index);
  return (
    <svg className="board-clock" viewBox="-10 -10 20 20" role="img" aria-label={`${filled} of ${of}`}>
      {cuts.slice(1).map((to, index) => (
        <path
          key={index}
          d={wedge((cuts[index] ?? 0) / of, to / of)}
          className={to <= filled ? 'board-filled' : undefined}
        />
      ))}
    </svg>
  );
}

interface StepperProps {
  label: string;
  steps: readonly string[];
  at: number;
}

export function Stepper({ label, steps, at }: StepperProps): ReactNode {
  return (
    <ol className="board-stepper bare" aria-label={label}>
      {steps.map((step, index) => (
        <li key={step} aria-current={index === at ? 'step' : undefined} data-passed={index < at || undefined}>
          {step}
        </li>
      ))}
    </ol>
  );
}
