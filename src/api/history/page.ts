import { z } from 'zod';
import { filterFields } from '../../../machines/analysis/story/filter.js';
import { pageSize, wholeNumber } from '../../http/query.js';
import type { Span } from '../../log/event-log.js';

export const pageQuerySchema = z.strictObject({
  after: wholeNumber(0).optional().describe('Read on from this seq.'),
  before: wholeNumber(0)
    .optional()
    .describe('Stop short of this seq. With no `after`, read backwards from it.'),
  limit: pageSize(100, 1000),
  session: wholeNumber(1).optional().describe('Only this play session.'),
  ...filterFields,
});

export type PageQuery = z.infer<typeof pageQuerySchema>;
export type Cursor = Pick<PageQuery, 'after' | 'before'>;

export const pageReplyFields = {
  next: z.int().describe('The last seq scanned. Send it as `after`, or as `before` when reading backwards.'),
  more: z.boolean(),
};

export interface Page extends Span {
  next: number;
  more: boolean;
}

export function readsBackwards({ after, before }: Cursor): boolean {
  return after === undefined && before !== undefined;
}

/** The log has no gaps, so a page is arithmetic, and costs the same at either end. */
export function pageOf({ after, before, limit }: PageQuery, within: Span): Page {
  const end = Math.min(within.lastSeq, (before ?? Infinity) - 1);
  if (readsBackwards({ after, before })) {
    const firstSeq = Math.max(within.firstSeq, end - limit + 1);
    return { firstSeq, lastSeq: end, next: firstSeq, more: firstSeq > within.firstSeq };
  }
  const start = Math.max(after ?? 0, within.firstSeq - 1);
  const lastSeq = Math.min(end, start + limit);
  return { firstSeq: start + 1, lastSeq, next: Math.max(start, lastSeq), more: lastSeq < end };
}
