import type { ReactNode } from 'react';

/** Where each face of a d6 has its pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const OUTLINES: Record<number, string> = {
  4: '14,0.5 28,25 0,25',
  8: '14,0 28,14 14,28 0,14',
  10: '14,0 27.5,17 14,28 0.5,17',
  12: '14,0.5 27.5,10.5 22.5,27 5.5,27 0.5,10.5',
  20: '14,0.5 26.5,7.5 26.5,20.5 14,27.5 1.5,20.5 1.5,7.5',
};

interface DieProps {
  value: number;
  /** Without it, the die is a plain tile. */
  sides: number | undefined;
  fate?: 'dropped' | 'success' | 'failure' | undefined;
}

export function Die({ value, sides, fate }: DieProps): ReactNode {
  const outline = OUTLINES[sides ?? 0];
  const pips = sides === 6 ? PIPS[value - 1] : undefined;
  const label = `${value}${sides ? ` on a d${sides}` : ''}${fate ? `, ${fate}` : ''}`;
  return (
    <svg className="board-die" data-fate={fate} viewBox="-1 -1 30 30" role="img" aria-label={label}>
      <title>{label}</title>
      {outline ? <polygon points={outline} /> : <rect x="2" y="2" width="24" height="24" rx="5" />}
      {pips?.map((at) => (
        <circle key={at} cx={8 + (at % 3) * 6} cy={8 + Math.floor(at / 3) * 6} r="2.2" />
      )) ?? (
        <text x="14" y={sides === 4 ? 22 : 18.5}>
          {value}
        </text>
      )}
      {fate === 'dropped' && <line x1="1" y1="27" x2="27" y2="1" />}
    </svg>
  );
}
