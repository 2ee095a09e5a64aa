import { Design, YAML } from './design.js';
import type { Draft } from './draft.js';
import { leavable } from './leavable.js';
import { LiveView } from './live-view.js';
import { type ChangeOptions, once, sendOnce } from './once.js';
import type { BodyOf, QueryOf, ReplyOf } from './routes.js';
import { type Bookmark, eventsIn, follow, type StreamMessage } from './stream.js';
import type { Transport } from './transport.js';
import type {
  Abortable,
  Action,
  ActionsQuery,
  Command,
  CommandReply,
  Chart,
  DiagramFormat,
  DiagramView,
  DryRun,
  Grant,
  SheetEntry,
  TableEvent,
  Usage,
  Values,
} from './types.js';
import { Webhooks } from './webhooks.js';

export interface SendOptions extends ChangeOptions {
  /** Adds the seat's next actions to the reply; with `needs`, each with its needs. */
  actions?: boolean | 'needs';
}

export interface TakeOptions extends SendOptions {
  /** Your own short notes, which the log keeps with the command. */
  meta?: Command['meta'];
}

export interface StreamOptions extends Abortable {
  /** The last event that you have, or only its seq. By default 0, for the whole log. */
  after?: number | Bookmark;
}

export interface EventsOptions extends StreamOptions {
  /** The server was put back to a backup: the events past this seq are gone, and new ones take their seqs. */
  onRestored?: (after: number) => void;
}

type UsageQuery = QueryOf<'GET /v1/campaigns/{campaign}/usage'>;

/** One campaign, as one seat sees and plays it. */
export class Campaign {
  /** Diagrams, odds and sources of this campaign's packs. */
  readonly design: Design;
  readonly webhooks: Webhooks;

  constructor(
    readonly id: string,
    private readonly transport: Transport,
  ) {
    this.design = new Design(transport, '/v1/campaigns/{campaign}');
    this.webhooks = new Webhooks(transport);
  }

  /** With a GM's or an app's token: the same campaign, judged, filtered and logged as another seat. */
  as(seat: string): Campaign {
    return new Campaign(this.id, this.transport.within({ headers: { 'tablelog-seat': seat } }));
  }

  /** Applies the command once, however often it has to be sent. */
  send(command: Command | Draft, options: SendOptions = {}): Promise<CommandReply> {
    const query = { actions: options.actions };
    return sendOnce(
      this.transport,
      'POST /v1/campaigns/{campaign}/commands',
      { body: command, query },
      options,
    );
  }

  /** Takes an action, or the one with this id, with values by the paths of its needs. It too is applied once. */
  take(
    action: Pick<Action, 'id'> | string,
    values: Values = {},
    options: TakeOptions = {},
  ): Promise<CommandReply> {
    const names = { action: typeof action === 'string' ? action : action.id };
    const [body, query] = [{ values, meta: options.meta }, { actions: options.actions }];
    return sendOnce(
      this.transport,
      'POST /v1/campaigns/{campaign}/actions/{action}',
      { names, body, query },
      options,
    );
  }

  /** Whether the command would be accepted. It appends nothing. */
  dryRun(command: Command | Draft, { signal }: Abortable = {}): Promise<DryRun> {
    return this.transport.json('POST /v1/campaigns/{campaign}/dry-run', {
      body: command,
      repeatable: true,
      signal,
    });
  }

  /** The same for an action, with values by the paths of its needs. */
  dryRunAction(action: string, values: Values = {}, { signal }: Abortable = {}): Promise<DryRun> {
    return this.transport.json('POST /v1/campaigns/{campaign}/actions/{action}/dry-run', {
      names: { action },
      body: { values },
      repeatable: true,
      signal,
    });
  }

  /** Each event that the seat may see, once and in order, through lost connections and restarts. */
  events({ after = 0, signal, onRestored }: EventsOptions = {}): AsyncGenerator<TableEvent, void> {
    return leavable(signal, (leaving) => eventsIn(follow(this.transport, after, leaving), onRestored));
  }

  /** The same events, with word of each command's end, each lost connection and each restore from backup. */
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

  /** A character's sheet, as `character.add` and `character.propose` take it in any campaign. */
  character(character: string, { signal }: Abortable = {}): Promise<SheetEntry> {
    return this.transport.json('GET /v1/campaigns/{campaign}/characters/{character}', {
      names: { character },
      signal,
    });
  }

  actions(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/actions'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/actions'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/actions', { query, signal });
  }

  /** What the seat cannot do now, each with the reason. */
  unavailable(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/unavailable'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/unavailable'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/unavailable', { query, signal });
  }

  /** One action, with its schema and an example, or with its needs. */
  action(action: string, { detail, signal }: Abortable & Pick<ActionsQuery, 'detail'> = {}): Promise<Action> {
    return this.transport.json('GET /v1/campaigns/{campaign}/actions/{action}', {
      names: { action },
      query: { detail },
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

  /** Markdown, or plain text with `format: 'text'`. */
  recap(query?: QueryOf<'GET /v1/campaigns/{campaign}/recap'>, { signal }: Abortable = {}): Promise<string> {
    return this.transport.text('GET /v1/campaigns/{campaign}/recap', { query, signal });
  }

  /** The log as a file of JSON Lines. */
  export({ signal }: Abortable = {}): Promise<Blob> {
    return this.transport.read('GET /v1/campaigns/{campaign}/export', { lengthy: true, signal }, (response) =>
      response.blob(),
    );
  }

  /** The same file as it arrives, for a log too long to hold in memory. It is asked for only once. */
  exportStream({ signal }: Abortable = {}): Promise<ReadableStream<Uint8Array>> {
    return this.transport.bytes('GET /v1/campaigns/{campaign}/export', { signal });
  }

  /** The server's own check of the export. `tablelog verify` does the same without trusting the server. */
  audit(
    query?: QueryOf<'GET /v1/campaigns/{campaign}/audit'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/audit'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/audit', { query, lengthy: true, signal });
  }

  fork(body: BodyOf<'POST /v1/campaigns/{campaign}/forks'>, options: ChangeOptions = {}): Promise<Grant> {
    return sendOnce(this.transport, 'POST /v1/campaigns/{campaign}/forks', { body, lengthy: true }, options);
  }

  /** The seat that the token holds, or that it speaks for. */
  seat({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/campaigns/{campaign}/seat'>> {
    return this.transport.json('GET /v1/campaigns/{campaign}/seat', { signal });
  }

  seats({ externalId, signal }: Abortable & QueryOf<'GET /v1/campaigns/{campaign}/seats'> = {}): Promise<
    ReplyOf<'GET /v1/campaigns/{campaign}/seats'>
  > {
    return this.transport.json('GET /v1/campaigns/{campaign}/seats', { query: { externalId }, signal });
  }

  addSeat(body: BodyOf<'POST /v1/campaigns/{campaign}/seats'>, options: ChangeOptions = {}): Promise<Grant> {
    return sendOnce(this.transport, 'POST /v1/campaigns/{campaign}/seats', { body }, options);
  }

  changeSeat(
    seat: string,
    body: BodyOf<'PATCH /v1/campaigns/{campaign}/seats/{seat}'>,
    options: ChangeOptions = {},
  ): Promise<ReplyOf<'PATCH /v1/campaigns/{campaign}/seats/{seat}'>> {
    return sendOnce(
      this.transport,
      'PATCH /v1/campaigns/{campaign}/seats/{seat}',
      { names: { seat }, body },
      options,
    );
  }

  /** Ends the seat's token, and gives a new one. */
  replaceToken(seat: string, options: ChangeOptions = {}): Promise<Grant> {
    return sendOnce(
      this.transport,
      'POST /v1/campaigns/{campaign}/seats/{seat}/token',
      { names: { seat } },
      options,
    );
  }

  async removeSeat(seat: string, options: ChangeOptions = {}): Promise<void> {
    await once(options, (keyed) =>
      this.transport.text('DELETE /v1/campaigns/{campaign}/seats/{seat}', { ...keyed, names: { seat } }),
    );
  }

  /** Takes a pack's YAML or JSON. */
  installPack(
    file: Blob | string,
    options: ChangeOptions = {},
  ): Promise<ReplyOf<'POST /v1/campaigns/{campaign}/packs'>> {
    return sendOnce(this.transport, 'POST /v1/campaigns/{campaign}/packs', { file, headers: YAML }, options);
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

  /** The same, in the machine's diagram as data. */
  usageChart(machine: string, query?: UsageQuery, { signal }: Abortable = {}): Promise<Chart> {
    return this.transport.json('GET /v1/campaigns/{campaign}/usage/{machine}/diagram', {
      names: { machine },
      query: { ...query, format: 'json' },
      signal,
    });
  }

  /** The same, laid over the machine's diagram. */
  usageDiagram(
    machine: string,
    query?: UsageQuery & { format?: DiagramFormat; view?: DiagramView },
    { signal }: Abortable = {},
  ): Promise<string> {
    return this.transport.text('GET /v1/campaigns/{campaign}/usage/{machine}/diagram', {
      names: { machine },
      query,
      signal,
    });
  }
}
