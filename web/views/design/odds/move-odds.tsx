import './odds.css';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Odds } from 'tablelog/client';
import { Loading } from '../../parts/states';
import { capitalised, signed } from '../../parts/words';
import { costText } from './cost-text';
import { Chances, colourOf, type Outcome } from './chances';
import { Slider, Tick } from './controls';
import { MODIFIERS, type Roll } from './roll';

const Curve = lazy(() => import('./curve'));

interface MoveOddsProps {
  odds: Odds;
  roll: Roll;
  onRoll: (change: Partial<Roll>) => void;
}

/** The highest totals first. The chances are read off the curve, so they follow the slider at once. */
function outcomesAt({ outcomes, curve, dice }: Odds, modifier: number): Outcome[] {
  const point = curve.find((other) => other.modifier === modifier);
  return outcomes
    .toSorted((a, b) => parseInt(b.range) - parseInt(a.range))
    .map(({ id, name, range, chance, costs }, rank) => ({
      id,
      name: capitalised(name),
      range: dice === 'none' ? undefined : range,
      chance: point?.bands[id] ?? chance,
      colour: colourOf(rank, outcomes.length),
      notes: costs.length > 0 ? costs.map(costText) : ['No counted cost'],
    }));
}

export function MoveOdds({ odds, roll, onRoll }: MoveOddsProps): ReactNode {
  const { modifier, advantage, disadvantage } = roll;
  const outcomes = outcomesAt(odds, modifier);
  const assumed = [...new Set(odds.outcomes.flatMap(({ assumes }) => assumes))];
  const counted = Math.min(odds.cap?.max ?? Infinity, Math.max(odds.cap?.min ?? -Infinity, modifier));
  const pick = (picked: number): void => onRoll({ modifier: picked });
  return (
    <div className="design-odds">
      {odds.dice === 'none' ? (
        <p className="muted">This move is not rolled, so its outcome is certain.</p>
      ) : (
        <div className="stack">
          <Slider
            label="Modifier"
            {...MODIFIERS}
            value={modifier}
            text={(value) => `${odds.dice} ${signed(value)}`}
            onChange={pick}
          />
          <div className="row">
            <Tick label="Advantage" checked={advantage} onChange={(on) => onRoll({ advantage: on })} />
            <Tick
              label="Disadvantage"
              checked={disadvantage}
              onChange={(on) => onRoll({ disadvantage: on })}
            />
          </div>
          <div className="design-curve" role="img" aria-label="The chance of each band, by modifier">
            <Suspense fallback={<Loading />}>
              <Curve curve={odds.curve} outcomes={outcomes} modifier={modifier} onPick={pick} />
            </Suspense>
          </div>
        </div>
      )}
      <div className="stack">
        <Chances outcomes={outcomes} />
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
