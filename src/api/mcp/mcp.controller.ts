import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import type { Reader } from '../../log/reader.js';
import { Problem } from '../../platform/problem.js';
import { innerCampaign } from './inner-campaign.js';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

const messageSchema = z
  .looseObject({ jsonrpc: z.literal('2.0') })
  .describe('One JSON-RPC message of the Model Context Protocol.');

/** MCP asks for this against DNS rebinding. An origin that CORS allows has been given its header by now. */
function refuseForeignPage(reply: FastifyReply): void {
  const { origin } = reply.request.headers;
  if (origin === undefined || reply.hasHeader('access-control-allow-origin')) return;
  if (!LOOPBACK.includes(URL.parse(origin)?.hostname ?? ''))
    throw new Problem(
      'forbidden',
      'Origin: a page from there may not use MCP here. TABLELOG_CORS_ORIGINS lists those that may.',
    );
}

function asWebRequest({ url, headers }: FastifyRequest): Request {
  const sent = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Request(new URL(url, 'http://tablelog.invalid'), { method: 'POST', headers: sent });
}

/** Streamable HTTP with no sessions, so that any instance can answer any request. */
@Controller('v1/campaigns/:campaign/mcp')
@ForSeats()
export class McpController {
  @Post()
  @NoQuery()
  @Route({ id: 'speakMcp', summary: 'Let an assistant take this seat, over the Model Context Protocol' })
  @ApiResponse({ status: 202, description: 'A notification is taken.' })
  async speak(
    @Seated() { head }: Reader,
    @Body({ schema: messageSchema }) message: unknown,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    refuseForeignPage(reply);
    // Most servers never need these, and they would slow every start.
    const [{ createMcpHandler }, { mcpServerFor }] = await Promise.all([
      import('@modelcontextprotocol/server'),
      import('../../tools/mcp/server.js'),
    ]);
    const campaign = innerCampaign(reply.request, head.campaign);
    // The tools never change, so there is nothing to subscribe to, and no reply stays open.
    const handler = createMcpHandler(() => mcpServerFor(campaign), { maxSubscriptions: 0, keepAliveMs: 0 });
    const response = await handler.fetch(asWebRequest(reply.request), { parsedBody: message });
    const body = await response.text();
    await reply
      .status(response.status)
      .type(response.headers.get('content-type') ?? 'text/plain')
      .send(body);
  }

  /** By this, a client learns that the server has no stream of its own. */
  @Get()
  @ApiExcludeEndpoint()
  async listen(@Res() reply: FastifyReply): Promise<void> {
    await reply.status(405).header('allow', 'POST').send();
  }

  @Delete()
  @ApiExcludeEndpoint()
  endSession(@Res() reply: FastifyReply): Promise<void> {
    return this.listen(reply);
  }
}
