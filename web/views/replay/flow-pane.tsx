import { useQuery } from '@tanstack/react-query';
import { lazy, memo, type ReactNode, Suspense, useMemo } from 'react';
import type { State } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { Empty, Loaded, Loading } from '../../ui/states';
import { inWords } from '../../ui/words';
import { type Standing, standingOf } from './standing';
import type { Moment } from './use-moment';
import { useViewer } from './viewer';

const Diagram = lazy(() => import('../../diagram/diagram'));

const packsOf = ({ packs }: State): string => packs.map(({ id, version }) => `${id}@${version}`).join();

/** The diagram of the flow that was under way. */
export const FlowPane = memo(function FlowPane({ moment: { events, state } }: { moment: Moment }): ReactNode {
  const { campaign, scope } = useViewer();
  const packs = packsOf(useSitting().table.state);
  const standing = useMemo(() => standingOf(events, state), [events, state]);
  const machines = useQuery({
    queryKey: [scope, 'machines', packs],
    queryFn: ({ signal }) => campaign.design.machines({ signal }),
    enabled: standing !== undefined,
    staleTime: Infinity,
  });
  if (!standing)
    return (
      <Empty title="Nothing is under way">
        <p className="replay-idle">
          During a move, a fight or a battle, its diagram shows the step that it was at.
        </p>
      </Empty>
    );
  return (
    <Loaded query={machines}>
      {(known) => {
        const title = known.machines.find(({ id }) => id === standing.machine)?.title;
        return title ? (
          <Drawn standing={standing} title={title} packs={packs} isDated={packsOf(state) !== packs} />
        ) : (
          <Empty title={inWords(standing.machine)}>
            <p>This move is no longer in the campaign's packs, so it can't be drawn.</p>
          </Empty>
        );
      }}
    </Loaded>
  );
});

interface DrawnProps {
  standing: Standing;
  title: string;
  /** The packs of today, from which it is drawn. */
  packs: string;
  isDated: boolean;
}

function Drawn({ standing: { machine, at, passed }, title, packs, isDated }: DrawnProps): ReactNode {
  const { campaign, scope } = useViewer();
  const drawing = useQuery({
    queryKey: [scope, 'diagram', machine, packs],
    queryFn: ({ signal }) => campaign.design.diagram(machine, undefined, { signal }),
    staleTime: Infinity,
  });
  return (
    <>
      <header className="replay-flow-head">
        <h2>{title}</h2>
        {isDated && <p className="muted">The packs have changed since. This is drawn from today's.</p>}
      </header>
      <div className="replay-drawing">
        <Suspense fallback={<Loading />}>
          <Loaded query={drawing}>
            {(svg) => <Diagram svg={svg} label={`The diagram of ${title}`} at={at} passed={passed} />}
          </Loaded>
        </Suspense>
      </div>
    </>
  );
}
