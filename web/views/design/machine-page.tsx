import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { PencilLine } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded, Loading } from '../../ui/states';
import { type Panel, useLook } from './workshop/address';
import { Downloads, type Draw } from './workshop/downloads';
import { useFreshStart } from './editor/fresh-start';
import { OddsPanel } from './odds/odds-panel';
import { Overview } from './overview/overview';
import { ViewSwitch } from './overview/view-switch';
import { PlayPanel } from './play/play-panel';
import { useSettled } from '../../ui/use-settled';
import { walkOf } from './walk/walk';
import { WalkPanel } from './walk/walk-panel';
import { isMove, type Machine, useWorkshop } from './workshop/workshop';

const Diagram = lazy(() => import('../../diagram/diagram'));

const PANELS: { panel: Panel; name: string }[] = [
  { panel: 'steps', name: 'Step through' },
  { panel: 'odds', name: 'Odds' },
  { panel: 'play', name: 'Real play' },
];

export function MachinePage({ machine }: { machine: Machine }): ReactNode {
  const { id, title } = machine;
  const { design, rules, sitting } = useWorkshop();
  const [look, changeLook] = useLook();
  const { advantage, disadvantage, session, full } = look;
  const panels = PANELS.filter(({ panel }) => sitting ?? panel !== 'play');
  const panel = panels.find((other) => other.panel === look.panel)?.panel ?? 'steps';
  const modifier = useSettled(look.modifier, 120);
  const roll = isMove(machine) ? { modifier, advantage, disadvantage } : undefined;
  const seq = useSettled(sitting?.table.seq ?? 0, 1000);

  const played = panel === 'play' ? sitting?.campaign : undefined;
  const draw: Draw = (format, signal) =>
    played?.usageDiagram(id, { format, session }, { signal }) ??
    design.diagram(id, { format, ...roll }, { signal });
  const svg = useQuery({
    queryKey: [...rules, 'svg', id, played ? { session, seq } : roll],
    queryFn: ({ signal }) => draw('svg', signal),
    enabled: full,
    placeholderData: keepPreviousData,
  });
  const chart = useQuery({
    queryKey: [...rules, 'chart', id, played ? { session, seq } : roll],
    queryFn: ({ signal }) =>
      played?.usageChart(id, { session }, { signal }) ?? design.chart(id, roll, { signal }),
    placeholderData: keepPreviousData,
  });

  const [steps, setSteps] = useState<string[]>([]);
  const walk = chart.data && walkOf(chart.data, steps);
  const taken = walk?.taken.map((way) => way.id) ?? [];
  const onWay = (way: string): void => setSteps([...taken, way]);
  const marks = panel === 'steps' && walk ? { at: walk.at, passed: walk.passed, ways: walk.ways } : undefined;

  return (
    <div className="design-page">
      <header className="design-head">
        <div>
          <h2>{title}</h2>
          <p className="muted">{chart.data?.about}</p>
        </div>
        <div className="row">
          <ViewSwitch isFull={full} onChange={(isFull) => changeLook({ full: isFull })} />
          {isMove(machine) && <EditCopy move={id} />}
          <Downloads file={played ? `${id}-play` : id} draw={draw} />
        </div>
      </header>
      <div className="card design-canvas">
        {full ? (
          <Suspense fallback={<Loading />}>
            <Loaded query={svg}>
              {(text) => <Diagram svg={text} label={title} {...marks} onWay={onWay} />}
            </Loaded>
          </Suspense>
        ) : (
          <Loaded query={chart}>{(data) => <Overview chart={data} at={marks?.at} />}</Loaded>
        )}
      </div>
      <div className="card design-side">
        <div className="design-tabs" role="group" aria-label="What to look at">
          {panels.map((other) => (
            <button
              key={other.panel}
              aria-pressed={other.panel === panel}
              onClick={() => changeLook({ panel: other.panel })}
            >
              {other.name}
            </button>
          ))}
        </div>
        <div className="design-panel" key={panel}>
          {panel === 'steps' && (
            <Loaded query={chart}>
              {(data) =>
                walk && (
                  <WalkPanel
                    chart={data}
                    walk={walk}
                    onWay={onWay}
                    onBack={(to) => setSteps(taken.slice(0, to))}
                  />
                )
              }
            </Loaded>
          )}
          {panel === 'odds' && <OddsPanel machine={id} />}
          {panel === 'play' && <PlayPanel machine={id} seq={seq} />}
        </div>
      </div>
    </div>
  );
}

function EditCopy({ move }: { move: string }): ReactNode {
  const { design } = useWorkshop();
  const [, navigate] = useLocation();
  const { startFrom, asking } = useFreshStart(() => navigate('/editor'));
  return (
    <>
      <button onClick={() => startFrom(() => design.source(move))}>
        <PencilLine /> Edit a copy
      </button>
      {asking}
    </>
  );
}
