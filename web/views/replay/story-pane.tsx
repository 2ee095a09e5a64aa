import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { Empty, Failure, Loading } from '../../ui/states';
import { counted } from '../../ui/words';
import { StoryList } from './story-list';
import type { Story } from './story-reader';
import type { Stretch } from './stretch';

interface StoryPaneProps extends Story, Omit<ComponentProps<typeof StoryList>, 'stretch'> {
  head: number;
  /** There while a filter is on. */
  onClear?: () => void;
}

/** The story, or why there is none to show. */
export function StoryPane({ stretch, error, head, onClear, ...list }: StoryPaneProps): ReactNode {
  const { reader, at } = list;
  const isBlank = !stretch?.steps.length;
  useEffect(() => {
    if (!isBlank) return;
    reader.goTo(at);
    reader.want({ earlier: true, later: true });
  }, [reader, at, isBlank]);
  const isWhole = stretch?.after === 0 && stretch.upTo >= head;

  return (
    <>
      <Failure error={error ?? null} onRetry={reader.retry} />
      {onClear && stretch && <Findings stretch={stretch} head={head} isWhole={isWhole} onClear={onClear} />}
      {stretch && !isBlank && <StoryList stretch={stretch} {...list} />}
      {isBlank && isWhole && (
        <Empty title={onClear ? 'Nothing matches' : 'Nothing has happened yet'}>
          {onClear && <p>Try other words, or fewer filters.</p>}
        </Empty>
      )}
      {isBlank && !isWhole && !error && <Loading>{onClear ? 'Searching…' : undefined}</Loading>}
    </>
  );
}

interface FindingsProps {
  stretch: Stretch;
  head: number;
  isWhole: boolean;
  onClear: () => void;
}

function Findings({ stretch: { steps, after, upTo }, head, isWhole, onClear }: FindingsProps): ReactNode {
  const share = Math.floor((100 * (upTo - after)) / head);
  return (
    <div className="replay-findings">
      <span role="status">
        {counted(steps.length, 'step')} found{!isWhole && ` in ${share}% of the log`}
      </span>
      {!isWhole && <progress aria-label="Searched" max={100} value={share} />}
      <button className="quiet" onClick={onClear}>
        Show all
      </button>
    </div>
  );
}
