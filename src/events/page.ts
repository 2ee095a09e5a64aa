import { z } from 'zod';
import { pageSize, wholeNumber } from '../http/query.js';
import type { Span } from '../log/event-log.js';

export const pageQuerySchema = z.strictObject({
  after: wholeNumber(0).optional().describe('Read on from this seq.'),
  before: wholeNumber(0)
    .optional()
    .describe('Stop short of this seq. With no `after`, read backwards from it.'),
  limit: pageSize(100, 1000),
});

export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Page extends Span {
  next: number;
  more: boolean;
}

/** The log has no gaps, so a page is arithmetic, and costs the same at either end. */
export function pageOf({ after, before, limit }: PageQuery, headSeq: number): Page {
  const end = Math.min(headSeq, (before ?? Infinity) - 1);
  if (after === undefined && before !== undefined) {
    const firstSeq = Math.max(1, end - limit + 1);
    return { firstSeq, lastSeq: end, next: firstSeq, more: firstSeq > 1 };
  }
  const start = after ?? 0;
  const lastSeq = Math.min(end, start + limit);
  return { firstSeq: start + 1, lastSeq, next: Math.max(start, lastSeq), more: lastSeq < end };
}
