import type { FastifyInstance, FastifyRequest } from 'fastify';
import { maySee } from '../../../machines/core/seat.js';
import type { EventLog } from '../../log/event-log.js';
import type { Reader } from '../../log/reader.js';
import { Problem } from '../../platform/problem.js';

/** HTTP wants the quotes, but a shell eats them so easily that a bare number is taken too. */
const SEQ_TAG = /^("?)(\d{1,15})\1$/;

/** The seqs that `If-Match` names. Any one of them may be the last that the caller saw. */
export function seqsToMatch({ headers }: FastifyRequest): number[] | undefined {
  const tags = headers['if-match']?.split(',').map((tag) => tag.trim());
  if (!tags || tags.includes('*')) return undefined;
  const seqs = tags.flatMap((tag) => SEQ_TAG.exec(tag)?.[2] ?? []).map(Number);
  if (seqs.length === 0)
    throw new Problem('invalid', 'If-Match: send the last seq that you saw, in quotes: "12".');
  return seqs;
}

/** Only what the seat can see makes it stale, or the answer would tell of a secret. */
export async function refuseIfStale(
  log: EventLog,
  { seat, head }: Reader,
  seqs: readonly number[] | undefined,
): Promise<void> {
  if (!seqs) return;
  const stale = (why: string): Problem => new Problem('stale', `${why} Look at it again first.`);
  const seen = Math.max(...seqs.filter((seq) => seq <= head.seq));
  if (seen < 0) throw stale('The table has not come as far as If-Match says.');
  for await (const page of log.pages(head.campaign, { firstSeq: seen + 1, lastSeq: head.seq }))
    if (page.some(({ event }) => maySee(seat, event.audience)))
      throw stale('The table has moved on since you looked.');
}

/** A condition that no seat's view of a log could answer must not pass for met. */
export function refuseIfMatch(request: FastifyRequest): void {
  if (seqsToMatch(request))
    throw new Problem('invalid', "If-Match: it is only for routes that take a seat's token. Leave it out.");
}

export function refuseIfMatchOutsideCampaigns(fastify: FastifyInstance): void {
  fastify.addHook<{ Params: { campaign?: string } }>('onRequest', (request, _reply, done) => {
    if (request.params.campaign === undefined && request.routeOptions.url?.startsWith('/v1/'))
      refuseIfMatch(request);
    done();
  });
}
