import { type ChangeOptions, sendOnce } from './once.js';
import type { BodyOf, ReplyOf } from './routes.js';
import type { Transport } from './transport.js';
import type { Abortable } from './types.js';

const ADD = 'POST /v1/campaigns/{campaign}/webhooks';

/** One campaign's webhooks, for its GM. */
export class Webhooks {
  constructor(private readonly transport: Transport) {}

  add(body: BodyOf<typeof ADD>, options: ChangeOptions = {}): Promise<ReplyOf<typeof ADD>> {
    return sendOnce(this.transport, ADD, { body }, options);
  }

  list({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/webhooks'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/webhooks', { signal });
  }

  async remove(webhook: string, { signal }: Abortable = {}): Promise<void> {
    await this.transport.text('DELETE /v1/campaigns/{campaign}/webhooks/{webhook}', {
      names: { webhook },
      signal,
    });
  }
}
