import { readingOf } from '../../../machines/analysis/design.js';
import { Tally } from '../../../machines/analysis/usage/tally.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { emptyState } from '../../../machines/campaign/evolve.js';
import type { Rewinds } from '../../../machines/analysis/story/rewinds.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { paced } from '../../platform/paced.js';
import type { Span } from '../../log/event-log.js';

/** Counts the play within a span that still stands. `events` are all that a seat may see, from the first on. */
export async function tallyEvents(
  rules: Rulebook,
  events: AsyncIterable<GameEvent>,
  rewinds: Rewinds,
  { firstSeq, lastSeq }: Span,
): Promise<Tally> {
  const tally = new Tally(readingOf(rules, emptyState));
  for await (const event of paced(events)) {
    if (rewinds.tookBack(event)) tally.followTakenBack(event);
    else tally.follow(event, firstSeq <= event.seq && event.seq <= lastSeq);
  }
  return tally;
}
