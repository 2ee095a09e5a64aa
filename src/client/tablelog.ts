import { Campaign } from './campaign.js';
import { Design } from './design.js';
import type { Draft } from './draft.js';
import { type KeyOptions, sendOnce } from './once.js';
import type { BodyOf, QueryOf, ReplyOf } from './routes.js';
import { type Connection, Transport } from './transport.js';
import type { Abortable, Grant } from './types.js';

export interface TablelogOptions extends Connection {
  /** Needed only to create, list, import and delete campaigns, and to replace a GM's token. */
  adminKey?: string;
}

/** One server. */
export class Tablelog {
  /** Diagrams, odds and sources of the built-in packs. */
  readonly design: Design;
  private readonly transport: Transport;
  private readonly admin: Transport;

  constructor({ adminKey, ...connection }: TablelogOptions) {
    // `localhost:4280` is a URL to the parser, and would be retried as a server that is out of reach.
    if (!/^https?:\/\//i.test(connection.url))
      throw new TypeError('url: must start with http:// or https://, as in http://127.0.0.1:4280.');
    this.transport = new Transport(connection);
    this.design = new Design(this.transport, '/v1');
    this.admin = this.transport.within({ headers: adminKey === undefined ? {} : bearer(adminKey) });
  }

  /** Takes the campaign's id, and the token of any of its seats. */
  campaign({ id, token }: Grant): Campaign {
    return new Campaign(id, this.transport.within({ headers: bearer(token), names: { campaign: id } }));
  }

  createCampaign(body: BodyOf<'POST /v1/campaigns'> | Draft, options: KeyOptions = {}): Promise<Grant> {
    return sendOnce(this.admin, 'POST /v1/campaigns', { body }, options);
  }

  campaigns(
    query?: QueryOf<'GET /v1/campaigns'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns'>> {
    return this.admin.json('GET /v1/campaigns', { query, signal });
  }

  /** Makes a new campaign from a GM's export. A stream is sent as it is read, and only once. */
  importCampaign(file: Blob | string | ReadableStream<Uint8Array>, options: KeyOptions = {}): Promise<Grant> {
    const headers = { 'content-type': 'application/x-ndjson' };
    return sendOnce(this.admin, 'POST /v1/campaigns/import', { file, headers, lengthy: true }, options);
  }

  async deleteCampaign(campaign: string, { signal }: Abortable = {}): Promise<void> {
    await this.admin.text('DELETE /v1/campaigns/{campaign}', { names: { campaign }, lengthy: true, signal });
  }

  /** Gives the id of the GM's seat, with a new token in place of the lost one. */
  replaceGmToken(
    campaign: string,
    body: BodyOf<'POST /v1/campaigns/{campaign}/gm-token'> = {},
    options: KeyOptions = {},
  ): Promise<Grant> {
    return sendOnce(
      this.admin,
      'POST /v1/campaigns/{campaign}/gm-token',
      { names: { campaign }, body },
      options,
    );
  }

  /** Those of the instance that answers, in Prometheus's text format. */
  metrics({ signal }: Abortable = {}): Promise<string> {
    return this.admin.text('GET /metrics', { signal });
  }

  /** `live` asks after the process, and `ready` after its database too. It is asked only once. */
  health(
    check: 'live' | 'ready' = 'ready',
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /health/ready'>> {
    return this.transport.withoutRetries().json(`GET /health/${check}`, { signal });
  }
}

function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}
