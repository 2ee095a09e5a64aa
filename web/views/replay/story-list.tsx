import './story.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { Session } from 'tablelog/client';
import { type Filter, isFiltering } from './filter';
import { rowsOf, sessionName } from './rows';
import { RunningHead } from './running-head';
import type { StoryReader } from './story-reader';
import { type StepDeeds, StoryStep } from './story-step';
import { distanceTo, indexAt, type Stretch } from './stretch';
import type { Moment } from './use-moment';

/** The next page is read when an end of the stretch is this many rows from sight. */
const MARGIN = 10;
/** What is kept clear around the chosen step, so that its neighbours show. */
const CLEARANCE = 96;

interface StoryListProps extends StepDeeds {
  reader: StoryReader;
  stretch: Stretch;
  sessions: readonly Session[];
  filter: Filter;
  edition: number;
  at: number;
  live: boolean;
  /** Counts the reader's own moves, each of which brings the moment into sight. */
  moves: number;
  moment?: Moment;
}

export function StoryList({
  reader,
  stretch,
  sessions,
  filter,
  edition,
  at,
  live,
  moves,
  moment,
  ...deeds
}: StoryListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf(stretch.steps), [stretch.steps]);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.step.lastSeq ?? index, [rows]),
    estimateSize: () => 44,
    overscan: 6,
    // This keeps the rows in sight where they are while pages come and go at either end.
    anchorTo: 'end',
    paddingEnd: 24,
    scrollPaddingStart: CLEARANCE,
    scrollPaddingEnd: CLEARANCE,
    useFlushSync: false,
  });
  const { startIndex = 0, endIndex = 0 } = list.range ?? {};
  const items = list.getVirtualItems();

  // The list counts on each scroll that it asks for. A short story can't scroll that far, and no event tells it so.
  useEffect(() => {
    const pane = scroller.current;
    if (pane && (list.scrollOffset ?? 0) > pane.scrollHeight - pane.clientHeight + 1)
      pane.dispatchEvent(new Event('scroll'));
  });

  const isHeld = distanceTo(stretch, at) === 0;
  const nearest = isHeld ? Math.max(0, indexAt(stretch.steps, at)) : -1;
  const nearestSeq = rows[nearest]?.step.lastSeq;
  // Until its moment has come, a step that ends exactly there is known to be the one.
  const chosen = nearestSeq === at || nearestSeq === moment?.step?.lastSeq ? nearestSeq : undefined;
  const opened = chosen === moment?.step?.lastSeq ? chosen : undefined;

  /** Whether the list is to keep the moment in sight. Scrolling away lets go of it, and a move takes hold again. */
  const following = useRef(true);
  const touched = useRef(false);
  const reveal = useEffectEvent(() => {
    if (!following.current || nearest < 0) return;
    const isClose = nearest >= startIndex - 2 && nearest <= endIndex + 2;
    list.scrollToIndex(nearest, { align: isClose ? 'auto' : 'center' });
  });
  useLayoutEffect(() => {
    following.current = true;
    touched.current = false;
  }, [moves]);
  useLayoutEffect(() => reveal(), [moves, nearestSeq, opened, rows]);
  useEffect(() => {
    if (following.current) reader.goTo(at);
  }, [reader, at, moves]);
  const touch = (): void => {
    touched.current = true;
  };

  const [earlier, later] = [startIndex < MARGIN, endIndex >= rows.length - MARGIN];
  useEffect(() => reader.want({ earlier, later }), [reader, earlier, later]);

  const top = rows[startIndex];

  return (
    <>
      {top && <RunningHead top={top} edition={edition} isFiltered={isFiltering(filter)} />}
      <div
        ref={scroller}
        className="replay-scroller"
        role="group"
        aria-label="Steps"
        tabIndex={0}
        onWheel={touch}
        onTouchMove={touch}
        onPointerDown={touch}
        onScroll={() => {
          if (!touched.current) return;
          following.current = live && list.isAtEnd(CLEARANCE);
          touched.current = !following.current;
        }}
      >
        <ol className="bare replay-rows" style={{ height: list.getTotalSize() }}>
          {items.map(({ index, key, start }) => {
            const row = rows[index];
            return (
              row && (
                <li
                  key={key}
                  ref={list.measureElement}
                  data-index={index}
                  style={{ translate: `0 ${start}px` }}
                >
                  <StoryStep
                    row={row}
                    session={row.opensSession ? sessionName(row.step.session, sessions) : undefined}
                    chosen={row.step.lastSeq === chosen}
                    moment={row.step.lastSeq === opened ? moment : undefined}
                    search={filter.search}
                    {...deeds}
                  />
                </li>
              )
            );
          })}
        </ol>
      </div>
    </>
  );
}
