import './scrubber.css';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Session, Step } from 'tablelog/client';
import { CopyButton } from '../../ui/copy-button';
import { sessionName } from './rows';
import { linkTo } from './use-place';
import type { Travel } from './use-time-keys';
import { useViewer } from './viewer';

/** As shares of the track: marks any closer would be a smear, and a session any shorter has no room for its name. */
const MARK_GAP = 0.008;
const NAME_ROOM = 0.12;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const shareOf = (seq: number, head: number): number => (seq - 1) / Math.max(1, head - 1);

interface ScrubberProps extends Travel {
  at: number;
  head: number;
  live: boolean;
  sessions: readonly Session[];
  /** The step at `at`, once it is known. */
  told?: Step;
}

export function Scrubber({ at, head, live, sessions, told, go, step, toStart }: ScrubberProps): ReactNode {
  const { seat, borrowed } = useViewer();
  const session = told?.session ?? sessions.findLast(({ firstSeq }) => firstSeq <= at)?.number;
  const where = [session && sessionName(session, sessions), told && `Scene ${told.scene}`]
    .filter(Boolean)
    .join(' · ');
  return (
    <section className="replay-scrubber" aria-label="Time">
      <div className="replay-buttons">
        <button
          className="quiet icon"
          aria-label="To the start"
          title="To the start (Home)"
          onClick={toStart}
        >
          <ChevronFirst />
        </button>
        <button className="icon" aria-label="Step back" title="Step back (←)" onClick={() => step(-1)}>
          <ChevronLeft />
        </button>
        <button className="icon" aria-label="Step on" title="Step on (→)" onClick={() => step(1)}>
          <ChevronRight />
        </button>
        <button
          className="quiet icon"
          aria-label="To the present"
          title="To the present (End)"
          onClick={() => go()}
        >
          <ChevronLast />
        </button>
      </div>
      <div className="replay-track">
        <div className="replay-marks" aria-hidden>
          <div className="replay-played" style={{ width: `${100 * shareOf(at, head)}%` }} />
          <SessionMarks sessions={sessions} head={head} />
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={told ? `${where}. ${told.text}` : where || 'Loading…'}
          min={1}
          max={head}
          value={at}
          onChange={({ target: { valueAsNumber: seq } }) => go(seq < head ? seq : undefined)}
        />
      </div>
      <div className="replay-where">
        <strong>{where || 'Loading…'}</strong>
        <span className="muted">
          {live ? 'Now' : told && <time dateTime={told.at}>{WHEN.format(new Date(told.at))}</time>}
        </span>
      </div>
      <CopyButton className="replay-link" text={linkTo({ at, as: borrowed ? seat.id : undefined })}>
        Copy link
      </CopyButton>
    </section>
  );
}

const SessionMarks = memo(function SessionMarks({
  sessions,
  head,
}: Pick<ScrubberProps, 'sessions' | 'head'>): ReactNode {
  const share = (seq: number): number => shareOf(seq, head);
  return marked(sessions, head).map(({ number, firstSeq, endedAt, lastSeq }) => {
    const room = share(endedAt ? lastSeq : head) - share(firstSeq);
    return (
      <span key={number} style={{ left: `${100 * share(firstSeq)}%`, maxWidth: `${100 * room}%` }}>
        {room >= NAME_ROOM && sessionName(number, sessions)}
      </span>
    );
  });
});

function marked(sessions: readonly Session[], head: number): Session[] {
  const shown: Session[] = [];
  for (const session of sessions) {
    const gap = session.firstSeq - (shown.at(-1)?.firstSeq ?? -Infinity);
    const isLong = session.lastSeq - session.firstSeq >= NAME_ROOM * head;
    if (session.firstSeq <= head && (isLong || gap >= MARK_GAP * head)) shown.push(session);
  }
  return shown;
}
