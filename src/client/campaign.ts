import { Design, YAML } from './design.js';
import type { Draft } from './draft.js';
import { TablelogError } from './error.js';
import { leavable } from './leavable.js';
import { LiveView } from './live-view.js';
import type { BodyOf, QueryOf, ReplyOf } from './routes.js';
import { eventsIn, follow, type StreamMessage } from './stream.js';
import type { Transport } from './transport.js';
import type {
  Abortable,
  Action,
  ActionsQuery,
  Command,
  CommandReply,
  DiagramFormat,
  DryRun,
  Grant,
  TableEvent,
  Usage,
} from './types.js';

export interface SendOptions extends Abortable {
  /** The idempotency key; a random one by default. A chat message's id keeps a redelivery from playing twice. */
  key?: string;
  /** Has the command refused as `stale` if the seat can see an event after this seq. */
  ifMatch?: number;
}

export interface StreamOptions extends Abortable {
  /** The last seq that you have. By default 0, for the whole log. */
  after?: number;
}

type UsageQuery = QueryOf<'GET /v1/campaigns/{campaign}/usage'>;

/** One campaign, as one seat sees and plays it. */
export class Campaign {
  /** Diagrams, odds and sources of this campaign's packs. */
  readonly design: Design;

  constructor(
    readonly id: string,
    private readonly transport: Transport,
  ) {
    this.design = new Design(transport, '/v1/campaigns/{campaign}');
  }

  /** With a GM's token: the same campaign, judged, filtered and logged as another seat. */
  as(seat: string): Campaign {
    return new Campaign(this.id, this.transport.within({ headers: { 'tablelog-seat': seat } }));
  }

  /** Applies the command once, however often it has to be sent. */
  async send(
    command: Command | Draft,
    { key = newKey(), ifMatch, signal }: SendOptions = {},
  ): Promise<CommandReply> {
    const headers = { 'idempotency-key': key, ...(ifMatch !== undefined && { 'if-match': `"${ifMatch}"` }) };
    try {
      return await this.transport.json('POST /v1/campaigns/{campaign}/commands', {
        body: command,
        headers,
        repeatable: true,
        signal,
      });
    } catch (error) {
      if (error instanceof TablelogError) error.key = key;
      throw error;
    }
  }

  /** Whether the command would be accepted. It appends nothing. */
  dryRun(command: Command | Draft, { signal }: Abortable = {}): Promise<DryRun> {
    return this.transport.json('POST /v1/campaigns/{campaign}/dry-run', {
      body: command,
      repeatable: true,
      signal,
    });
  }

  /** Each event that the seat may see, once and in order, through lost connections and restarts. */
  events({ after = 0, signal }: StreamOptions = {}): AsyncGenerator<TableEvent, void> {
    return leavable(signal, (leaving) => eventsIn(follow(this.transport, after, leaving)));
  }

  /** The same events, with word of each command's end and each lost connection. */
  stream({ after = 0, signal }: StreamOptions = {}): AsyncGenerator<StreamMessage, void> {
    return leavable(signal, (leaving) => follow(this.transport, after, leaving));
  }

  /** The state, and the actions that fit the query, kept up to date. */
  live(query?: ActionsQuery): LiveView {
    return new LiveView(this.transport, query);
  }

  state(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/state'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/state'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/state', { query, signal });
  }

  actions(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/actions'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/actions'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/actions', { query, signal });
  }

  /** One action, with its schema and an example. */
  action(action: string, { signal }: Abortable = {}): Promise<Action> {
    return this.transport.json('GET /v1/campaigns/{campaign}/actions/{action}', {
      names: { action },
      signal,
    });
  }

  eventPage(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/events'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/events'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/events', { query, signal });
  }

  sessions({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/sessions'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/sessions', { signal });
  }

  replay(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/replay'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/replay'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/replay', { query, signal });
  }

  why(
    query: QueryOf<'GET /v1/campaigns/{campaign}/why'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/why'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/why', { query, signal });
  }

  /** Markdown. */
  recap(query?: QueryOf<'GET /v1/campaigns/{campaign}/recap'>, { signal }: Abortable = {}): Promise<string> {
    return this.transport.text('GET /v1/campaigns/{campaign}/recap', { query, signal });
  }

  /** The log as a file of JSON Lines. */
  export({ signal }: Abortable = {}): Promise<Blob> {
    return this.transport.read('GET /v1/campaigns/{campaign}/export', { lengthy: true, signal }, (response) =>
      response.blob(),
    );
  }

  /** The server's own check of the export. `tablelog verify` does the same without trusting the server. */
  audit(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/audit'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/audit'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/audit', { query, lengthy: true, signal });
  }

  fork(body: BodyOf<'POST /v1/campaigns/{campaign}/forks'>, { signal }: Abortable = {}): Promise<Grant> {
    return this.transport.json('POST /v1/campaigns/{campaign}/forks', { body, lengthy: true, signal });
  }

  /** The seat that the token holds, or that it speaks for. */
  seat({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/seat'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/seat', { signal });
  }

  seats({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/seats'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/seats', { signal });
  }

  addSeat(body: BodyOf<'POST /v1/campaigns/{campaign}/seats'>, { signal }: Abortable = {}): Promise<Grant> {
    return this.transport.json('POST /v1/campaigns/{campaign}/seats', { body, signal });
  }

  changeSeat(
    seat: string,
    body: BodyOf<'PATCH /v1/campaigns/{campaign}/seats/{seat}'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'PATCH /v1/campaigns/{campaign}/seats/{seat}'>> {
    return this.transport.json('PATCH /v1/campaigns/{campaign}/seats/{seat}', {
      names: { seat },
      body,
      signal,
    });
  }

  /** Ends the seat's token, and gives a new one. */
  replaceToken(seat: string, { signal }: Abortable = {}): Promise<Grant> {
    return this.transport.json('POST /v1/campaigns/{campaign}/seats/{seat}/token', {
      names: { seat },
      signal,
    });
  }

  async removeSeat(seat: string, { signal }: Abortable = {}): Promise<void> {
    await this.transport.text('DELETE /v1/campaigns/{campaign}/seats/{seat}', { names: { seat }, signal });
  }

  /** Takes a pack's YAML or JSON. */
  installPack(
    file: Blob | string,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'POST /v1/campaigns/{campaign}/packs'>> {
    return this.transport.json('POST /v1/campaigns/{campaign}/packs', { file, headers: YAML, signal });
  }

  simulate(
    body: BodyOf<'POST /v1/campaigns/{campaign}/simulations'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'POST /v1/campaigns/{campaign}/simulations'>> {
    return this.transport.json('POST /v1/campaigns/{campaign}/simulations', { body, lengthy: true, signal });
  }

  /** How often each machine was played. */
  plays(
    query?: UsageQuery,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/usage'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/usage', { query, signal });
  }

  usage(machine: string, query?: UsageQuery, { signal }: Abortable = {}): Promise<Usage> {
    return this.transport.json('GET /v1/campaigns/{campaign}/usage/{machine}', {
      names: { machine },
      query,
      signal,
    });
  }

  /** The same, laid over the machine's diagram. */
  usageDiagram(
    machine: string,
    query?: UsageQuery & { format?: DiagramFormat },
    { signal }: Abortable = {},
  ): Promise<string> {
    return this.transport.text('GET /v1/campaigns/{campaign}/usage/{machine}/diagram', {
      names: { machine },
      query,
      signal,
    });
  }
}

/** Browsers withhold `randomUUID` from plain HTTP, which is how a phone reaches a laptop at the table. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
