import './replay.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Session } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { Failure, Loaded } from '../../ui/states';
import { BoardPane } from './board-pane';
import { EyesBanner, EyesPicker } from './eyes';
import { type Filter, isFiltering } from './filter';
import { FilterBar } from './filter-bar';
import { FlowPane } from './flow-pane';
import { Scrubber } from './scrubber';
import { StoryPane } from './story-pane';
import { type OpenTool, Tools } from './tools';
import { useEdition } from './use-edition';
import { useMoment } from './use-moment';
import type { Whereabouts } from './use-place';
import { useStory } from './use-story';
import { useTimeKeys } from './use-time-keys';
import { useViewer } from './viewer';

/** A phone shows one at a time. */
const PANES = ['Story', 'Sheets', 'Diagram'];
const NO_SESSIONS: readonly Session[] = [];
const NO_FILTER: Filter = {};

export function Replay({ place, move, jump }: Whereabouts): ReactNode {
  const { table } = useSitting();
  const { campaign, scope } = useViewer();
  const [filter, setFilter] = useState(NO_FILTER);
  const [pane, setPane] = useState('Story');
  const [moves, setMoves] = useState(0);
  const [tool, setTool] = useState<OpenTool>();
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
  const shown = useMoment(at, story, edition, isFiltering(filter));
  const moment = shown.data;
  // The last moment stays on the board until the next has come, and must not be taken for it.
  const arrived = moment?.asked === at ? moment : undefined;
  const told = arrived ? arrived.step : story.stretch?.steps.find(({ lastSeq }) => lastSeq === at);

  const go = useCallback(
    (seq?: number) => {
      move({ at: seq, as: place.as });
      setMoves((count) => count + 1);
    },
    [move, place.as],
  );
  const jumpTo = useCallback(
    (seq: number) => {
      jump({ at: seq, as: place.as });
      // A filter might hide the step.
      setFilter((now) => (isFiltering(now) ? NO_FILTER : now));
      setMoves((count) => count + 1);
    },
    [jump, place.as],
  );
  useEffect(() => {
    const countMove = (): void => setMoves((count) => count + 1);
    addEventListener('popstate', countMove);
    return () => removeEventListener('popstate', countMove);
  }, []);
  function step(by: number): void {
    // The scrubber can stop within a command, or after one that the seat did not see.
    const from = told?.lastSeq ?? at;
    story.reader.walk(from, by, (next) => {
      if (next) go(next.lastSeq < head ? next.lastSeq : undefined);
      else if (by > 0 && !isFiltering(filter)) go();
    });
  }
  const toStart = (): void => story.reader.walk(0, 1, (first) => first && go(first.lastSeq));
  useTimeKeys({ go, step, toStart });

  const enterSession = useEffectEvent((session: number) => {
    if (told?.session !== session) toStart();
  });
  useEffect(() => {
    if (filter.session !== undefined) enterSession(filter.session);
  }, [filter.session]);

  const borrow = (as?: string): void => move({ at: place.at, as });

  return (
    <div className="replay" data-pane={pane}>
      <EyesBanner onBorrow={borrow} />
      <div className="replay-bar">
        <EyesPicker onBorrow={borrow} />
        <Tools
          {...{ at, edition, sessions }}
          open={tool}
          onOpen={setTool}
          onJump={jumpTo}
          onRewound={() => go()}
        />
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
          {...{ sessions, filter, edition, at, head, live, moves, moment }}
          onChoose={go}
          onJump={jumpTo}
          onTool={setTool}
          onClear={isFiltering(filter) ? () => setFilter(NO_FILTER) : undefined}
        />
      </section>
      <section className="replay-board" aria-label="Sheets" aria-busy={!arrived} tabIndex={0}>
        <Loaded query={shown}>
          {(then) => <BoardPane moment={then} sessions={sessions} onJump={jumpTo} />}
        </Loaded>
      </section>
      <section className="replay-flow" aria-label="Diagram">
        {moment && <FlowPane moment={moment} />}
      </section>
      <p className="replay-caption" aria-live="polite">
        {told?.text}
      </p>
      <Scrubber {...{ at, head, live, sessions, told, go, step, toStart }} />
    </div>
  );
}
