import '../../../ui/chances.css';
import './shares.css';
import type { ReactNode } from 'react';
import { percent } from '../../../ui/chance';

interface Share {
  id: string;
  title: string;
  taken: number;
  share: number;
  expected?: number;
  colour?: string;
}

/** How often each was taken, beside how often it was expected. */
export function Shares({ title, shares }: { title?: string; shares: Share[] }): ReactNode {
  return (
    <section className="design-section">
      <h3 className="eyebrow">{title}</h3>
      <ul className="bare chances design-shares" aria-label={title}>
        {shares.map(({ id, title: name, taken, share, expected, colour }) => (
          <li key={id}>
            <span>{name}</span>{' '}
            <b className="chances-figure">{`${taken.toLocaleString('en')}× · ${percent(share, 0)}`}</b>{' '}
            <span className="chances-bar">
              <span style={{ width: `${share * 100}%`, background: colour }} />
              {expected !== undefined && <i style={{ left: `${expected * 100}%` }} />}
            </span>
            {expected !== undefined && <small className="muted">expected {percent(expected, 0)}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
