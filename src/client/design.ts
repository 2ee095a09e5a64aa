import type { QueryOf, ReplyOf } from './routes.js';
import type { Transport } from './transport.js';
import type { Abortable, Chart, DiagramFormat, DiagramView, Odds, PackHints, PackPreview } from './types.js';

type RollQuery = QueryOf<'GET /v1/machines/{machine}/paths'>;

export const YAML = { 'content-type': 'application/yaml' };

/** What a designer can ask, of the built-in packs or of one campaign's. */
export class Design {
  constructor(
    private readonly transport: Transport,
    private readonly root: '/v1' | '/v1/campaigns/{campaign}',
  ) {}

  machines({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/machines'>> {
    return this.transport.json(`GET ${this.root}/machines`, { signal });
  }

  /** SVG, unless the query says otherwise. */
  diagram(
    machine: string,
    query?: RollQuery & { format?: DiagramFormat | 'xstate'; view?: DiagramView },
    { signal }: Abortable = {},
  ): Promise<string> {
    return this.transport.text(`GET ${this.root}/machines/{machine}/diagram`, {
      names: { machine },
      query,
      signal,
    });
  }

  /** A machine's diagram as data. */
  chart(machine: string, query?: RollQuery, { signal }: Abortable = {}): Promise<Chart> {
    return this.transport.json(`GET ${this.root}/machines/{machine}/diagram`, {
      names: { machine },
      query: { ...query, format: 'json' },
      signal,
    });
  }

  paths(
    machine: string,
    query?: RollQuery,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/machines/{machine}/paths'>> {
    return this.transport.json(`GET ${this.root}/machines/{machine}/paths`, {
      names: { machine },
      query,
      signal,
    });
  }

  odds(
    move: string,
    query?: QueryOf<'GET /v1/moves/{move}/odds'>,
    { signal }: Abortable = {},
  ): Promise<Odds> {
    return this.transport.json(`GET ${this.root}/moves/{move}/odds`, { names: { move }, query, signal });
  }

  clashOdds(
    query?: QueryOf<'GET /v1/odds/clash'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/odds/clash'>> {
    return this.transport.json(`GET ${this.root}/odds/clash`, { query, signal });
  }

  attunementOdds(
    query: QueryOf<'GET /v1/odds/attunement'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/odds/attunement'>> {
    return this.transport.json(`GET ${this.root}/odds/attunement`, { query, signal });
  }

  drawOdds(
    query: QueryOf<'GET /v1/odds/draw'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/odds/draw'>> {
    return this.transport.json(`GET ${this.root}/odds/draw`, { query, signal });
  }

  masteryOdds(
    query?: QueryOf<'GET /v1/odds/mastery'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/odds/mastery'>> {
    return this.transport.json(`GET ${this.root}/odds/mastery`, { query, signal });
  }

  projectOdds(
    query: QueryOf<'GET /v1/odds/project'>,
    { signal }: Abortable = {},
  ): Promise<ReplyOf<'GET /v1/odds/project'>> {
    return this.transport.json(`GET ${this.root}/odds/project`, { query, signal });
  }

  packs({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/packs'>> {
    return this.transport.json(`GET ${this.root}/packs`, { signal });
  }

  /** A pack, or one of its moves, as YAML that can be changed and installed. */
  source(pack: string, { signal }: Abortable = {}): Promise<string> {
    return this.transport.text(`GET ${this.root}/packs/{pack}`, { names: { pack }, signal });
  }

  /** Lints a pack's YAML or JSON, and draws one of its moves. It installs nothing. */
  preview(
    file: Blob | string,
    query?: QueryOf<'POST /v1/packs/preview'>,
    { signal }: Abortable = {},
  ): Promise<PackPreview> {
    return this.transport.json(`POST ${this.root}/packs/preview`, {
      file,
      headers: YAML,
      query,
      repeatable: true,
      signal,
    });
  }

  /** What can be written at a place in a pack's text, and what the word there means. */
  hints(
    file: Blob | string,
    query: QueryOf<'POST /v1/packs/hints'>,
    { signal }: Abortable = {},
  ): Promise<PackHints> {
    return this.transport.json(`POST ${this.root}/packs/hints`, {
      file,
      headers: YAML,
      query,
      repeatable: true,
      signal,
    });
  }

  packSchema({ signal }: Abortable = {}): Promise<ReplyOf<'GET /v1/pack.schema.json'>> {
    return this.transport.json('GET /v1/pack.schema.json', { signal });
  }
}
