import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Usage } from 'tablelog/client';
import { useSitting } from '../../../session/sitting';
import { Empty, Failure, Loaded } from '../../../ui/states';
import { capitalised, counted } from '../../../ui/words';
import { bestFirst } from '../odds/best-first';
import { useLook } from '../workshop/address';
import { useWorkshop } from '../workshop/workshop';
import { Shares } from './shares';

interface PlayPanelProps {
  machine: string;
  /** The counts are asked for again when this changes. */
  seq: number;
}

export function PlayPanel({ machine, seq }: PlayPanelProps): ReactNode {
  const { campaign, scope, table } = useSitting();
  const { rules } = useWorkshop();
  const [{ session }, changeLook] = useLook();
  const sessions = useQuery({
    queryKey: [scope, 'design sessions', table.state.session.number],
    queryFn: async ({ signal }) => (await campaign.sessions({ signal })).sessions,
    placeholderData: keepPreviousData,
  });
  const usage = useQuery({
    queryKey: [...rules, 'usage', machine, session, seq],
    queryFn: ({ signal }) => campaign.usage(machine, { session }, { signal }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className="stack">
      <select
        aria-label="Play to count"
        value={session ?? 0}
        onChange={({ target }) => changeLook({ session: Number(target.value) })}
      >
        <option value={0}>The whole campaign</option>
        {sessions.data?.map(({ number, title }) => (
          <option key={number} value={number}>
            {title ? `Session ${number}: ${title}` : `Session ${number}`}
          </option>
        ))}
      </select>
      <Failure error={sessions.error} onRetry={sessions.refetch} />
      <Loaded query={usage}>
        {(data) =>
          data.plays > 0 ? (
            <Counts usage={data} />
          ) : (
            <Empty title={session ? 'Not played in this session' : 'Not played yet'}>
              <p>
                Once it is played, the diagram shows how often each way was taken, beside what the dice
                predict.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Counts({ usage }: { usage: Usage }): ReactNode {
  const { plays, rolls, bands, options, transitions, warning, unmatched } = usage;
  const forks = Map.groupBy(
    transitions.filter(({ share, expected }) => share > 0 && share < 1 && expected === undefined),
    ({ from }) => from,
  );
  const stays = Map.groupBy(
    transitions.filter(({ from, to, taken }) => from === to && taken > 0),
    ({ from }) => from,
  );
  return (
    <>
      <p>
        <b>Played {plays === 1 ? 'once' : counted(plays, 'time')}</b>
        {rolls > 0 && `, with ${counted(rolls, 'roll')}`}.{' '}
        {rolls > 0 && <span className="muted">A notch marks the expected share.</span>}
      </p>
      {warning && <p className="notice">{warning}</p>}
      {rolls > 0 && (
        <Shares
          title="Rolls"
          shares={bestFirst(bands).map((band) => ({ ...band, title: capitalised(band.name) }))}
        />
      )}
      {[...Map.groupBy(options, ({ state }) => state)].map(
        ([state, shares]) =>
          shares.some(({ taken }) => taken > 0) && (
            <Shares key={state} title={shares[0]?.step} shares={shares} />
          ),
      )}
      {[...stays].map(([state, deeds]) => (
        <section key={state} className="design-section">
          <h3 className="eyebrow">{deeds[0]?.step}</h3>
          <p>{deeds.map(({ taken, label }) => `${taken.toLocaleString('en')}× ${label}`).join(', ')}</p>
        </section>
      ))}
      {[...forks].map(([state, ways]) => (
        <Shares
          key={state}
          title={`Ways out of: ${ways[0]?.step ?? ''}`}
          shares={ways.map((way) => ({ ...way, title: capitalised(way.label) }))}
        />
      ))}
      {unmatched > 0 && (
        <p className="notice">
          Left out: {counted(unmatched, 'step')} that only an older version of this move had.
        </p>
      )}
    </>
  );
}
