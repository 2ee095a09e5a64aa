import type { FastifyRequest } from 'fastify';
import { type Campaign, Tablelog } from '../../client/index.js';
import { bearerOf } from '../../http/access/token.js';

/**
 * The client, for whoever sent this request. Its calls use no socket, and yet pass every guard, limit and filter that
 * the sender's own would.
 */
export function innerCampaign(request: FastifyRequest, id: string): Campaign {
  async function inject(
    { pathname, search }: URL,
    { method, headers, body }: RequestInit,
  ): Promise<Response> {
    const answer = await request.server.inject({
      method: method === 'POST' ? 'POST' : 'GET',
      url: pathname + search,
      headers: Object.fromEntries(new Headers(headers)),
      body: typeof body === 'string' ? body : undefined,
      remoteAddress: request.ip,
    });
    const type = { 'content-type': String(answer.headers['content-type']) };
    return new Response(answer.body, { status: answer.statusCode, headers: type });
  }
  const tablelog = new Tablelog({ url: 'http://tablelog.invalid', fetch: inject, retries: 0 });
  const campaign = tablelog.campaign({ id, token: bearerOf(request) });
  const speaksFor = request.headers['tablelog-seat']?.toString();
  return speaksFor === undefined ? campaign : campaign.as(speaksFor);
}
