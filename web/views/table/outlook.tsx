import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Action, Draft } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import type { Band } from '../forms/action-schema';
import { percent, shareOf } from '../parts/chance';
import { inWords, signed } from '../parts/words';

export const ROLLS = ['move.roll', 'combat.roll', 'essence.attune'];

const chanceText = (fraction: string): string => percent(shareOf(fraction), 0);

function diceText(dice: readonly number[]): string {
  return [...new Set(dice)]
    .map((sides) => `${dice.filter((die) => die === sides).length}d${sides}`)
    .join(' + ');
}

export function Bands({ bands, odds }: { bands: readonly Band[]; odds?: Record<string, string> }): ReactNode {
  if (bands.length < 2) return bands[0]?.text && <p className="muted">{bands[0].text}</p>;
  return (
    <ul className="bare table-bands">
      {bands.map(({ id, name, range, text }) => (
        <li key={id}>
          <span className="chip">{range.replace(/(\d)-$/, '$1−').replace(/(\d)-/, '$1–')}</span>
          <span>
            <b>{inWords(name)}.</b> {text}
          </span>
          {odds?.[id] && <b>{chanceText(odds[id])}</b>}
        </li>
      ))}
    </ul>
  );
}

/** What a roll adds, costs and is likely to bring, from a dry run. */
export function Outlook({ action, bands }: { action: Action; bands: readonly Band[] }): ReactNode {
  const { campaign, table, scope } = useSitting();
  const { data: trial } = useQuery({
    queryKey: [scope, 'trial', action.id, table.seq],
    queryFn: ({ signal }) => campaign.dryRun(new Draft({ ...action.example }), { signal }),
    placeholderData: keepPreviousData,
  });
  if (!trial?.accepted) return <Bands bands={bands} />;
  return (
    <>
      {trial.rolls.map(({ dice, modifiers }, place) => (
        <p key={place} className="row">
          <span className="chip cool">{diceText(dice)}</span>
          {modifiers.map(({ value, reason }, at) => (
            <span key={at} className="chip">
              {signed(value)} {reason}
            </span>
          ))}
        </p>
      ))}
      <Bands bands={bands} odds={trial.odds} />
      {bands.length === 0 && trial.odds && (
        <dl className="table-chances" aria-label="The chance of each count of successes">
          {Object.entries(trial.odds).map(([successes, chance]) => (
            <div key={successes}>
              <dt>{successes === '1' ? '1 success' : `${successes} successes`}</dt>
              <dd>{chanceText(chance)}</dd>
            </div>
          ))}
        </dl>
      )}
      {trial.cost.length > 0 && (
        <p className="muted">
          <b>If you roll:</b> {trial.cost.map(({ text }) => text).join(' ')}
        </p>
      )}
    </>
  );
}
