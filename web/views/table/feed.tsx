import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Rolls } from '../../board/rolls';
import { Empty, Loaded } from '../../ui/states';
import { EraseButton } from './erase-button';
import type { Played } from './latest';
import { useLatest } from './use-latest';

/** One command's story or, below its headline, `only` one type of event. */
export function Told({ step, events, only }: Played & { only?: string }): ReactNode {
  const more = step.story.filter(
    ({ type, text, telling }) => text !== step.text && (only ? type === only : telling !== 'bookkeeping'),
  );
  const isWhisper = events.some((event) => event.type === 'note.added' && event.data.to);
  return (
    <div className={step.rewound ? 'table-told rewound' : 'table-told'}>
      <p>
        {isWhisper && <span className="chip cool">Whisper</span>} {step.text}{' '}
        {step.rewound && <span className="chip">Taken back</span>}
      </p>
      {!step.rewound && <Rolls events={events} />}
      {more.map(({ seq, text }) => (
        <p key={seq} className="muted">
          {text}
        </p>
      ))}
    </div>
  );
}

export function Feed(): ReactNode {
  return (
    <Loaded query={useLatest()}>
      {(latest) =>
        latest.length === 0 ? (
          <Empty title="Nothing has happened yet" />
        ) : (
          <>
            <ol className="bare table-feed" aria-label="Latest play">
              {latest.map((played) => (
                <li key={played.step.lastSeq}>
                  <Told {...played} />
                  <EraseButton {...played} />
                </li>
              ))}
            </ol>
            <Link href="/replay">The whole story</Link>
          </>
        )
      }
    </Loaded>
  );
}

/** Enough to explain a Wound that came just before one's turn. */
const JUST_NOW = 2;

/** For a screen that has no room for the feed. */
export function LastPlayed(): ReactNode {
  const latest =
    useLatest()
      .data?.filter(({ step }) => !step.rewound)
      .slice(0, JUST_NOW) ?? [];
  return (
    latest.length > 0 && (
      <section className="table-last" aria-label="Just now">
        <h2 className="eyebrow">Just now</h2>
        {latest.map((played) => (
          <Told key={played.step.lastSeq} {...played} />
        ))}
      </section>
    )
  );
}
