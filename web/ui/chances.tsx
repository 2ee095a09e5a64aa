import type { ReactNode } from 'react';
import { percent, shareOf } from '../../parts/chance';

export interface Outcome {
  id: string;
  name: string;
  range?: string;
  chance: string;
  colour: string;
  notes?: string[];
}

const LONGEST_FRACTION = 19;

/** From the best outcome's green, through amber, to the worst one's red. */
export function colourOf(rank: number, count: number): string {
  const worse = count > 1 ? (200 * rank) / (count - 1) : 0;
  return worse <= 100
    ? `color-mix(in oklch, var(--design-middling) ${worse}%, var(--design-best))`
    : `color-mix(in oklch, var(--design-worst) ${worse - 100}%, var(--design-middling))`;
}

export function Chances({ outcomes }: { outcomes: Outcome[] }): ReactNode {
  return (
    <ul className="bare design-chances" aria-label="Chances">
      {outcomes.map(({ id, name, range, chance, colour, notes = [] }) => (
        <li key={id}>
          <span>
            <b>{name}</b> <span className="muted">{range}</span>
          </span>{' '}
          <span className="design-figure">
            {chance.length <= LONGEST_FRACTION && <span className="muted">{chance}</span>}{' '}
            <b>{percent(shareOf(chance))}</b>
          </span>{' '}
          <span className="design-bar">
            <span style={{ width: `${shareOf(chance) * 100}%`, background: colour }} />
          </span>
          {notes.length > 0 && <small className="muted">{notes.join(' · ')}</small>}
        </li>
      ))}
    </ul>
  );
}
