import './replay.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Session, Step } from 'tablelog/client';
import { useSitting } from '../app/sitting';
import { Failure, Loaded } from '../parts/states';
import { BoardPane } from './board-pane';
import { EyesBanner, EyesPicker } from './eyes';
import { type Filter, isFiltering } from './filter';
import { FilterBar } from './filter-bar';
import { FlowPane } from './flow-pane';
import { Scrubber } from './scrubber';
import { StoryPane } from './story-pane';
import { Tools } from './tools';
import { useMoment } from './use-moment';
import type { Place } from './use-place';
import { useEdition, useStory } from './use-story';
import { useTimeKeys } from './use-time-keys';
import { useViewer } from './viewer';

/** A phone shows one at a time. */
const PANES = ['Story', 'Sheets', 'Diagram'];
const NO_SESSIONS: readonly Session[] = [];
const NO_STEPS: readonly Step[] = [];

export function Replay({ place, onPlace }: { place: Place; onPlace: (place: Place) => void }): ReactNode {
  const { table } = useSitting();
  const { campaign, scope } = useViewer();
  const [filter, setFilter] = useState<Filter>({});
  const [pane, setPane] = useState('Story');
  const [moves, setMoves] = useState(0);
  const [head, live] = [table.seq, place.at === undefined];
  const at = Math.max(1, Math.min(place.at ?? head, head));

  const listed = useQuery({
    queryKey: [scope, 'sessions', table.state.session.number],
    queryFn: ({ signal }) => campaign.sessions({ signal }),
    placeholderData: keepPreviousData,
  });
  const sessions = listed.data?.sessions ?? NO_SESSIONS;
  const edition = useEdition();
  const story = useStory(filter, edition);
  const shown = useMoment(at, story.stretch?.steps ?? NO_STEPS, edition);
  const moment = shown.data;

  const go = useCallback(
    (seq?: number) => {
      onPlace({ at: seq, as: place.as });
      setMoves((count) => count + 1);
    },
    [onPlace, place.as],
  );
  function step(by: number): void {
    // The scrubber can stop within a command, or after one that the seat did not see.
    const from = moment?.asked === at ? (moment.step?.lastSeq ?? at) : at;
    story.reader.walk(from, by, (next) => {
      if (next) go(next.lastSeq < head ? next.lastSeq : undefined);
      else if (by > 0 && !isFiltering(filter)) go();
    });
  }
  const toStart = (): void => story.reader.walk(0, 1, (first) => first && go(first.lastSeq));
  useTimeKeys({ go, step, toStart });

  const enterSession = useEffectEvent((session: number) => {
    if (moment?.step?.session !== session) toStart();
  });
  useEffect(() => {
    if (filter.session !== undefined) enterSession(filter.session);
  }, [filter.session]);

  const borrow = (as?: string): void => onPlace({ at: place.at, as });

  return (
    <div className="replay" data-pane={pane}>
      <EyesBanner onBorrow={borrow} />
      <div className="replay-bar">
        <EyesPicker onBorrow={borrow} />
        <Tools moment={moment} sessions={sessions} onRewound={() => go()} />
      </div>
      <div className="replay-panes" role="group" aria-label="Show">
        {PANES.map((name) => (
          <button key={name} aria-pressed={name === pane} onClick={() => setPane(name)}>
            {name}
          </button>
        ))}
      </div>
      <section className="replay-story" aria-label="Story">
        <FilterBar filter={filter} sessions={sessions} then={moment?.state} onChange={setFilter} />
        <Failure error={listed.error} onRetry={listed.refetch} />
        <StoryPane
          {...story}
          {...{ sessions, filter, at, head, live, moves, moment }}
          onChoose={go}
          onClear={isFiltering(filter) ? () => setFilter({}) : undefined}
        />
      </section>
      <section className="replay-board" aria-label="Sheets" aria-busy={moment?.asked !== at} tabIndex={0}>
        <Loaded query={shown}>{(then) => <BoardPane moment={then} sessions={sessions} onJump={go} />}</Loaded>
      </section>
      <section className="replay-flow" aria-label="Diagram">
        {moment && <FlowPane moment={moment} />}
      </section>
      <p className="replay-caption" aria-live="polite">
        {moment?.step?.text}
      </p>
      <Scrubber {...{ at, head, live, sessions, go, step, toStart }} told={moment?.step} />
    </div>
  );
}
