import './walk.css';
import { ArrowRight, RotateCcw, Undo2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Chart } from 'tablelog/client';
import { capitalised } from '../../../ui/words';
import { percent, shareOf } from '../../../ui/chance';
import { toneClass } from '../../../ui/tone';
import { Actor, Effects, Options } from './step-details';
import { isAside, type Transition, type Walk } from './walk';

interface WalkPanelProps {
  chart: Chart;
  walk: Walk;
  onWay: (transition: string) => void;
  /** Goes back to where so many steps had been taken. */
  onBack: (steps: number) => void;
}

export function WalkPanel({ chart, walk, onWay, onBack }: WalkPanelProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const { taken, ways, meanwhile } = walk;
  const stateOf = (id: string): Chart['states'][number] | undefined =>
    chart.states.find((state) => state.id === id);
  const bandOf = (way?: Transition): Chart['bands'][number] | undefined =>
    chart.bands.find(({ id }) => id === way?.band);
  const wordsOf = (way: Transition): string => bandOf(way)?.title ?? capitalised(way.label);
  const [state, band] = [stateOf(walk.at), bandOf(taken.at(-1))];
  if (!state) return null;

  // The button that was pressed may be gone afterwards, and the focus with it.
  const refocus = (): void => heading.current?.focus({ preventScroll: true });
  function backTo(steps: number): void {
    onBack(steps);
    if (steps === 0 || steps !== taken.length - 1) refocus();
  }

  return (
    <div className="stack design-walk">
      <div className="row">
        <Actor state={state} />
        <button className="quiet" disabled={taken.length === 0} onClick={() => backTo(taken.length - 1)}>
          <Undo2 /> Back
        </button>
        <button className="quiet" disabled={taken.length === 0} onClick={() => backTo(0)}>
          <RotateCcw /> Restart
        </button>
      </div>
      {band && (
        <div className={`design-band ${toneClass(band.tone)}`}>
          <b>{band.title}.</b> {band.text}
          <Effects effects={band.effects} />
        </div>
      )}
      <div className="design-section">
        <h3 ref={heading} tabIndex={-1} aria-live="polite">
          {state.title}
        </h3>
        {state.notes.map((note, index) => (
          <p key={index} className="muted">
            {note}
          </p>
        ))}
        <Effects effects={state.effects} />
        {meanwhile.length > 0 && <p className="muted">Meanwhile: {meanwhile.join(', ')}</p>}
      </div>
      {ways.length > 0 && (
        <div className="design-section" role="group" aria-label="Ways on">
          <h4 className="eyebrow">What happens next</h4>
          {ways.map((way) => {
            const { range, chance } = bandOf(way) ?? {};
            return (
              <button
                key={way.id}
                className={isAside(way) ? 'design-way aside' : 'design-way'}
                onClick={() => {
                  onWay(way.id);
                  refocus();
                }}
              >
                <span>
                  {wordsOf(way) || 'Go on'}{' '}
                  {chance && <span className="muted">{`${range ?? ''} · ${percent(shareOf(chance))}`}</span>}{' '}
                  <small className="muted">{stateOf(way.to)?.title}</small>
                </span>
                <ArrowRight />
              </button>
            );
          })}
        </div>
      )}
      <Options options={state.options} />
      {taken.length > 0 && (
        <section className="design-section">
          <h4 className="eyebrow">So far</h4>
          <ol className="design-trail" aria-label="So far">
            {taken.map((way, steps) => (
              <li key={steps}>
                <button onClick={() => backTo(steps)}>
                  {stateOf(way.from)?.title} <small className="muted">{wordsOf(way)}</small>
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
