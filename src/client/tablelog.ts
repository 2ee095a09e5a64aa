import { Campaign } from './campaign.js';
import { Design } from './design.js';
import type { Draft } from './draft.js';
import { type KeyOptions, sendOnce } from './once.js';
import type { BodyOf, QueryOf, ReplyOf } from './routes.js';
import { type Connection, Transport } from './transport.js';
import type { Abortable, Grant } from './types.js';

export interface TablelogOptions extends Connection {
  /** Needed only to manage apps and campaigns, and to read the metrics. */
  adminKey?: string;
  /** In place of the admin key: it manages the app's own campaigns, and is a GM in each. */
  appToken?: string;
}

/** One server. */
export class Tablelog {
  /** Diagrams, odds and sources of the built-in packs. */
  readonly design: Design;
  private readonly transport: Transport;
  private readonly admin: Transport;
  private readonly appToken?: string;

  constructor({ adminKey, appToken, ...connection }: TablelogOptions) {
    // `localhost:4280` is a URL to the parser, and would be retried as a server that is out of reach.
    if (!/^https?:\/\//i.test(connection.url))
      throw new TypeError('url: must start with http:// or https://, as in http://127.0.0.1:4280.');
    this.transport = new Transport(connection);
    this.design = new Design(this.transport, '/v1');
    this.admin = this.transport.within({ headers: bearer(adminKey ?? appToken) });
    this.appToken = appToken;
  }

  /** Takes the campaign's id, and the token of any of its seats. An app needs only the id. */
  campaign({ id, token = this.appToken }: Pick<Grant, 'id'> & Partial<Grant>): Campaign {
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
  importCampaign(
    file: Blob | string | ReadableStream<Uint8Array>,
    options: KeyOptions & QueryOf<'POST /v1/campaigns/import'> = {},
  ): Promise<Grant> {
    const query = { externalId: options.externalId };
    const headers = { 'content-type': 'application/x-ndjson' };
    return sendOnce(
      this.admin,
      'POST /v1/campaigns/import',
      { file, headers, query, lengthy: true },
      options,
    );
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

  createApp(body: BodyOf<'POST /v1/apps'>, options: KeyOptions = {}): Promise<Grant> {
    return sendOnce(this.admin, 'POST /v1/apps', { body }, options);
  }

  apps({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/apps'>> {
    return this.admin.json('GET /v1/apps', { signal });
  }

  /** Ends the app's token, and gives a new one. */
  replaceAppToken(app: string, options: KeyOptions = {}): Promise<Grant> {
    return sendOnce(this.admin, 'POST /v1/apps/{app}/token', { names: { app } }, options);
  }

  /** Its campaigns stay. */
  async removeApp(app: string, { signal }: Abortable = {}): Promise<void> {
    await this.admin.text('DELETE /v1/apps/{app}', { names: { app }, signal });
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

function bearer(token: string | undefined): Record<string, string> {
  return token === undefined ? {} : { authorization: `Bearer ${token}` };
}
