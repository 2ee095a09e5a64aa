import { urlToHttpOptions } from 'node:url';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Caller, From, speakerOf } from '../../http/access/caller.js';
import { Conditions, Given, TakesConditions } from '../../http/access/conditions.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import type { Reader } from '../../log/reader.js';
import { Problem } from '../../platform/problem.js';
import { WebhooksService } from './webhooks.service.js';

const formatSchema = z.enum(['json', 'discord', 'slack']);

function hasReadableLogin(url: string): boolean {
  try {
    return !URL.canParse(url) || !!urlToHttpOptions(new URL(url));
  } catch {
    return false;
  }
}

const newWebhookSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'must be an address that starts with https:// or http://' })
    .max(2000)
    .refine(hasReadableLogin, 'must have each % in its user name or password written as %25'),
  seat: z
    .string()
    .min(1)
    .optional()
    .describe('It gets what this seat sees. By default, what a spectator sees.'),
  format: formatSchema.default('json').describe('`discord` and `slack` post the story to a channel.'),
  secret: z
    .string()
    .regex(
      /^whsec_(?=.{32,88}$)(?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/,
      'must be whsec_ and 24 to 64 bytes in base64',
    )
    .optional()
    .describe('Your own, so that one secret can serve all your hooks. By default the server makes one.'),
});

const madeSchema = z.object({
  id: z.uuid(),
  secret: z.string().describe('It signs the deliveries. No list shows it.'),
});

const listSchema = z.object({
  webhooks: z.array(
    z.object({
      id: z.uuid(),
      url: z.string(),
      seat: z.string().optional(),
      format: formatSchema,
      madeBy: z.string().describe("The id of a GM's seat, or of the campaign's app."),
      createdAt: z.iso.datetime(),
      seq: z.int().describe('All that it is to get up to this seq has been delivered.'),
      stopped: z.boolean().describe('Its receiver, its seat or its maker is gone, and nothing more is sent.'),
      last: z
        .object({
          at: z.iso.datetime(),
          ok: z.boolean(),
          status: z.int().optional(),
          error: z.string().optional(),
          ms: z.int().optional().describe('How long it took.'),
        })
        .optional()
        .describe("Its last try: the receiver's `status`, or the `error` that kept it from answering."),
    }),
  ),
});

function campaignOfGm({ seat, head }: Reader): string {
  if (seat.role !== 'gm') throw new Problem('forbidden', "Only a GM manages a campaign's webhooks.");
  return head.campaign;
}

@Controller('v1/campaigns/:campaign/webhooks')
@ForSeats()
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Post()
  @TakesConditions()
  @NoQuery()
  @Route({
    id: 'addWebhook',
    summary: 'Have play sent to an address from now on (GM)',
    status: 201,
    reply: madeSchema,
  })
  add(
    @From() caller: Caller,
    @Seated() reader: Reader,
    @Body({ schema: newWebhookSchema }) asked: z.output<typeof newWebhookSchema>,
    @Given() conditions: Conditions,
  ): Promise<z.output<typeof madeSchema>> {
    campaignOfGm(reader);
    const { seat, by = seat.id } = speakerOf(caller, reader.head);
    return this.webhooks.add(reader, caller.app ?? by, asked, conditions);
  }

  @Get()
  @NoQuery()
  @Route({
    id: 'listWebhooks',
    summary: 'List the webhooks, each with its last result (GM)',
    reply: listSchema,
  })
  async list(@Seated() reader: Reader): Promise<z.output<typeof listSchema>> {
    const rows = await this.webhooks.list(campaignOfGm(reader));
    return {
      webhooks: rows.map(({ id, url, seat, format, madeBy, createdAt, after, dueAt, last }) => ({
        id,
        url,
        seat: seat ?? undefined,
        format,
        madeBy,
        createdAt: createdAt.toISOString(),
        seq: after,
        stopped: !dueAt,
        last: last ?? undefined,
      })),
    };
  }

  @Delete(':webhook')
  @NoQuery()
  @Route({ id: 'removeWebhook', summary: 'Remove a webhook (GM)', status: 204 })
  remove(@Seated() reader: Reader, @Param('webhook') webhook: string): Promise<void> {
    return this.webhooks.remove(campaignOfGm(reader), webhook);
  }
}
