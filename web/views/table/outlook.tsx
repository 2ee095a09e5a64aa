import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Action, Draft } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import type { Band } from '../../forms/shape/action-schema';
import { percent, shareOf } from '../../ui/chance';
import { toneClass } from '../../ui/tone';
import type { Fields } from '../../ui/values';
import { inWords, signed } from '../../ui/words';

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
      {bands.map(({ id, name, range, label, tone, text }) => (
        <li key={id}>
          <span className={`chip ${toneClass(tone)}`}>
            {label.replace(/(\d)-$/, '$1−').replace(/(\d)-/, '$1–')}
          </span>
          <span>
            <b>{inWords(name)}.</b> {text} {range !== label && <span className="muted">({range})</span>}
          </span>
          {odds?.[id] && <b>{chanceText(odds[id])}</b>}
        </li>
      ))}
    </ul>
  );
}

interface OutlookProps {
  action: Action;
  /** What has been picked in the form that bears on the roll. */
  picks: Fields;
  bands: readonly Band[];
}

/** What a roll adds, costs and is likely to bring, from a dry run. */
export function Outlook({ action, picks, bands }: OutlookProps): ReactNode {
  const { campaign, table, scope } = useSitting();
  const { data: trial } = useQuery({
    queryKey: [scope, 'trial', action.id, table.seq, picks],
    queryFn: ({ signal }) => campaign.dryRun(new Draft({ ...action.example, ...picks }), { signal }),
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
