import './walk.css';
import type { ReactNode } from 'react';
import type { ChartState } from './walk';

export function Effects({ effects }: { effects: string[] }): ReactNode {
  if (effects.length === 0) return null;
  return (
    <ul className="design-effects">
      {effects.map((effect, index) => (
        <li key={index}>{effect}</li>
      ))}
    </ul>
  );
}

export const ACTORS = {
  player: { tone: 'cool', name: 'Player', words: 'A player acts' },
  gm: { tone: 'warn', name: 'GM', words: 'The GM acts' },
  everyone: { tone: 'good', name: 'Everyone', words: 'Everyone acts' },
};

export function Actor({ state: { actor, final } }: { state: ChartState }): ReactNode {
  if (actor) return <span className={`chip ${ACTORS[actor].tone}`}>{ACTORS[actor].words}</span>;
  return <span className="chip">{final ? 'It is over' : 'Nobody has to act'}</span>;
}

interface OptionsProps extends Pick<ChartState, 'options'> {
  /** How often an option was picked in real play, in words. */
  countOf?: (option: string) => string | undefined;
}

export function Options({ options, countOf }: OptionsProps): ReactNode {
  if (options.length === 0) return null;
  return (
    <section className="design-section">
      <h4 className="eyebrow">Options</h4>
      <ul className="bare design-options" aria-label="Options">
        {options.map(({ id, title, text, proviso, effects }) => (
          <li key={id}>
            <b>{title}</b> {proviso && <span className="muted">({proviso})</span>}{' '}
            <span className="design-count">{countOf?.(id)}</span>
            {text && <p className="muted">{text}</p>}
            <Effects effects={effects} />
          </li>
        ))}
      </ul>
    </section>
  );
}
