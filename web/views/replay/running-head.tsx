import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSitting } from '../../session/sitting';
import { useSettled } from '../../ui/use-settled';
import { type Row, sceneName } from './rows';
import { useViewer } from './viewer';

const SCROLLING_MS = 200;

interface RunningHeadProps {
  /** The first row in sight. */
  top: Row;
  edition: number;
  isFiltered: boolean;
}

export function RunningHead({
  top: { step, scene, part },
  edition,
  isFiltered,
}: RunningHeadProps): ReactNode {
  const { campaign, scope } = useViewer();
  const hasEnded = step.scene < useSitting().table.state.scene.number;
  const isResting = useSettled(step.scene, SCROLLING_MS) === step.scene;
  // A scene is named by the step that ends it, which a filter is apt to leave out.
  const { data: end } = useQuery({
    queryKey: [scope, 'scene', edition, step.scene],
    queryFn: async ({ signal }) => {
      const { steps } = await campaign.replay({ kind: 'scene.ended', after: step.firstSeq - 1 }, { signal });
      return { title: steps.find((end) => end.scene === step.scene && !end.rewound)?.sceneTitle };
    },
    enabled: isFiltered && hasEnded && isResting,
    staleTime: Infinity,
  });
  return (
    <p className="replay-running-head" aria-hidden>
      {[`Session ${step.session}`, end?.title ? sceneName(step.scene, end.title) : scene, part]
        .filter(Boolean)
        .join(' · ')}
    </p>
  );
}
