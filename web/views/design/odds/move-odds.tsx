import './odds.css';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Odds } from 'tablelog/client';
import { Loading } from '../../../ui/states';
import { capitalised, signed } from '../../../ui/words';
import { bestFirst } from './best-first';
import { costText } from './cost-text';
import { Chances, type Outcome } from '../../../ui/chances';
import { Slider, Tick } from '../../../ui/slider';
import { MODIFIERS, type Roll } from '../workshop/roll';

const Curve = lazy(() => import('./curve'));

interface MoveOddsProps {
  odds: Odds;
  roll: Roll;
  onRoll: (change: Partial<Roll>) => void;
}

/** The chances are read off the curve, so they follow the slider at once. */
function outcomesAt({ outcomes, dice }: Odds, point: Odds['curve'][number] | undefined): Outcome[] {
  return bestFirst(outcomes).map(({ id, name, range, chance, costs, colour }) => ({
    id,
    name: capitalised(name),
    range: dice === 'none' ? undefined : range,
    chance: point?.bands[id] ?? chance,
    colour,
    notes: costs.length > 0 ? costs.map(costText) : ['No counted cost'],
  }));
}

function rollerOf({ advantage, disadvantage }: Odds): string {
  if (advantage === disadvantage) return 'It';
  return advantage ? 'Advantage' : 'Disadvantage';
}

export function MoveOdds({ odds, roll, onRoll }: MoveOddsProps): ReactNode {
  const { modifier, advantage, disadvantage } = roll;
  const point = odds.curve.find((other) => other.modifier === modifier);
  const outcomes = outcomesAt(odds, point);
  const assumed = [...new Set(odds.outcomes.flatMap(({ assumes }) => assumes))];
  const counted = Math.min(odds.cap?.max ?? Infinity, Math.max(odds.cap?.min ?? -Infinity, modifier));
  const pick = (picked: number): void => onRoll({ modifier: picked });
  return (
    <div className="design-odds">
      {odds.dice === 'none' ? (
        <p className="muted">This move is not rolled, so its outcome is certain.</p>
      ) : (
        <div className="stack">
          <Slider label="Modifier" {...MODIFIERS} value={modifier} text={signed} onChange={pick} />
          <div className="row">
            <Tick label="Advantage" checked={advantage} onChange={(on) => onRoll({ advantage: on })} />
            <Tick
              label="Disadvantage"
              checked={disadvantage}
              onChange={(on) => onRoll({ disadvantage: on })}
            />
          </div>
          <p className="muted">
            {point
              ? `${rollerOf(odds)} rolls ${point.rolls ?? odds.dice}.`
              : 'That is too many dice to count.'}
          </p>
          <div className="design-curve" role="img" aria-label="The chance of each band, by modifier">
            <Suspense fallback={<Loading />}>
              <Curve curve={odds.curve} outcomes={outcomes} modifier={modifier} onPick={pick} />
            </Suspense>
          </div>
        </div>
      )}
      <div className="stack">
        {point && <Chances outcomes={outcomes} />}
        {counted !== modifier && <p className="notice">This move caps the modifier at {signed(counted)}.</p>}
        {advantage && disadvantage && <p className="notice">Advantage and disadvantage cancel.</p>}
        {assumed.length > 0 && (
          <details className="design-fine">
            <summary>How the costs are counted</summary>
            <ul>
              {assumed.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </div>
  );
}
