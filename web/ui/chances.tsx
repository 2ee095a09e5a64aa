import './chances.css';
import type { ReactNode } from 'react';
import { percent, shareOf } from './chance';
import type { Tone } from './tone';

export interface Outcome {
  id: string;
  name: string;
  range?: string;
  chance: string;
  colour: string;
  notes?: string[];
}

const LONGEST_FRACTION = 19;

const COLOURS = { good: 'var(--chance-best)', mixed: 'var(--chance-middling)', bad: 'var(--chance-worst)' };

/** Outcomes that mean the same are told apart by shade: each after the first is darker. */
export function colourOf(tone: Tone, shade = 0): string {
  return `color-mix(in oklab, black ${Math.min(60, shade * 20)}%, ${COLOURS[tone]})`;
}

export function Chances({ outcomes }: { outcomes: Outcome[] }): ReactNode {
  return (
    <ul className="bare chances" aria-label="Chances">
      {outcomes.map(({ id, name, range, chance, colour, notes = [] }) => (
        <li key={id}>
          <span>
            <b>{name}</b> <span className="muted">{range}</span>
          </span>{' '}
          <span className="chances-figure">
            {chance.length <= LONGEST_FRACTION && <span className="muted">{chance}</span>}{' '}
            <b>{percent(shareOf(chance))}</b>
          </span>{' '}
          <span className="chances-bar">
            <span style={{ width: `${shareOf(chance) * 100}%`, background: colour }} />
          </span>
          {notes.length > 0 && <small className="muted">{notes.join(' · ')}</small>}
        </li>
      ))}
    </ul>
  );
}
