import type { ReactNode } from 'react';
import type { Chart } from 'tablelog/client';
import { toneClass } from '../../../ui/tone';
import { capitalised } from '../../../ui/words';
import { Actor, Effects, Options } from '../walk/step-details';
import { type ChartState, isAside, readsTheSame, type Transition, waysOutOf } from '../walk/walk';
import { bandFigure, bandsAt, countText, takenText } from './figures';

interface StepCardProps {
  chart: Chart;
  state: ChartState;
  isCurrent: boolean;
}

/** All that the full drawing says of one state. */
export function StepCard({ chart, state, isCurrent }: StepCardProps): ReactNode {
  const { id, title, notes, effects, options } = state;
  const { play, transitions } = chart;
  const ways = waysOutOf(transitions, id).filter(({ band }) => band === undefined);
  const within = chart.bands.find((band) => band.tone && id.startsWith(`choose.${band.id}.`));
  const stays = play?.stays?.[id];
  return (
    <section className="overview-step" aria-current={isCurrent ? 'step' : undefined}>
      <header className="row">
        {within && <span className={`chip ${toneClass(within.tone)}`}>{within.title}</span>}
        <h3>{title}</h3>
        <Actor state={state} />
      </header>
      {notes.map((note, index) => (
        <p key={index}>{note}</p>
      ))}
      <Effects effects={effects} />
      {stays && <p className="design-count">{stays.join(', ')}</p>}
      {bandsAt(chart, [id]).map((band) => (
        <div key={band.id} className={`design-band ${toneClass(band.tone)}`}>
          <b>{band.title}</b> {band.range && `(${band.range})`} <b>{bandFigure(chart, band)}</b>
          <p>{band.text}</p>
          <Effects effects={band.effects} />
        </div>
      ))}
      <Options options={options} countOf={(option) => play && countText([play.options[`${id}:${option}`]])} />
      <Ways chart={chart} name="Then" ways={ways.filter((way) => !isAside(way))} />
      <Ways chart={chart} name="Rarely" ways={ways.filter(isAside)} />
    </section>
  );
}

function Ways({ chart, name, ways }: { chart: Chart; name: string; ways: Transition[] }): ReactNode {
  if (ways.length === 0) return null;
  const countOf = (way: Transition): string | undefined =>
    takenText(
      chart,
      chart.transitions.filter((other) => readsTheSame(way, other)),
    );
  return (
    <div className="overview-ways">
      <h4 className="eyebrow">{name}</h4>
      <ul className="bare">
        {ways.map((way) => (
          <li key={way.id}>
            {capitalised(way.label)}{' '}
            <span className="muted">→ {chart.states.find(({ id }) => id === way.to)?.title}</span>{' '}
            <span className="design-count">{countOf(way)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
