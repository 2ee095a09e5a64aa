import './overview.css';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Chart } from 'tablelog/client';
import { toneClass } from '../../../ui/tone';
import { ACTORS } from '../walk/step-details';
import { bandFigure, bandsAt } from './figures';
import { StepCard } from './step-card';

type Stage = Chart['overview'][number];

const MOST_LINES = 5;

interface OverviewProps {
  chart: Chart;
  /** The state that a walk has come to. */
  at?: string;
}

/** A machine's main steps in one line, and below it all that happens at the chosen one. It fills its parent. */
export function Overview({ chart, at }: OverviewProps): ReactNode {
  const { title, overview, states, atAnyStep } = chart;
  // A step on takes the choice along with it.
  const [picked, setPicked] = useState<{ stage: string; at?: string }>();
  if (picked && picked.at !== at) setPicked(undefined);
  const current = overview.find((stage) => stage.states.includes(at ?? chart.initial));
  const chosen = overview.find(({ id }) => id === picked?.stage) ?? current;
  const shown = states.filter(({ id }) => (chosen ? chosen.states.includes(id) : id === at));

  const details = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = details.current?.querySelector<HTMLElement>('[aria-current]');
    details.current?.scrollTo({ top: card?.offsetTop ?? 0 });
  }, [at, chosen?.id]);

  return (
    <div className="overview" role="group" aria-label={`Overview of ${title}`}>
      <ol className="bare overview-line" aria-label="Main steps">
        {overview.map((stage) => (
          <li key={stage.id} aria-current={at !== undefined && stage === current ? 'step' : undefined}>
            <StageButton
              chart={chart}
              stage={stage}
              isChosen={stage === chosen}
              onClick={() => setPicked({ stage: stage.id, at })}
            />
          </li>
        ))}
      </ol>
      <div ref={details} className="overview-details" role="region" aria-label="The chosen step" tabIndex={0}>
        {shown.map((state) => (
          <StepCard key={state.id} chart={chart} state={state} isCurrent={state.id === at} />
        ))}
        {atAnyStep && <p className="muted">At any step: {atAnyStep}</p>}
      </div>
    </div>
  );
}

interface StageButtonProps {
  chart: Chart;
  stage: Stage;
  isChosen: boolean;
  onClick: () => void;
}

function StageButton({ chart, stage, isChosen, onClick }: StageButtonProps): ReactNode {
  const actors = stage.actors.map((actor) => ACTORS[actor]);
  const isEnd = chart.states.some(({ id, final }) => id === stage.id && final);
  const lines = [
    ...stage.summary.map((line) => <span key={line}>{line}</span>),
    ...bandsAt(chart, stage.states)
      .filter(({ tone }) => tone)
      .map((band) => (
        <span key={band.id} className={`overview-band ${toneClass(band.tone)}`}>
          <b>{band.label}</b> <span>{bandFigure(chart, band)}</span>
        </span>
      )),
  ];
  return (
    <button
      className={`overview-stage ${actors[0]?.tone ?? 'nobody'}`}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      <span className="overview-who">
        {actors.map(({ name }) => name).join(', ') || (isEnd ? 'End' : 'Automatic')}
      </span>{' '}
      <b>{stage.title}</b>{' '}
      <span className="overview-summary">
        {lines.length > MOST_LINES ? lines.slice(0, MOST_LINES - 1) : lines}
        {lines.length > MOST_LINES && <span>and {lines.length - MOST_LINES + 1} more</span>}
      </span>
    </button>
  );
}
