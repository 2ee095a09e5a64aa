import type { components } from './api-types.js';
import type { BodyOf, QueryOf, ReplyOf } from './routes.js';

/** Every command. Narrow it by `type`. */
export type Command = BodyOf<'POST /v1/campaigns/{campaign}/commands'>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type CommandReply = ReplyOf<'POST /v1/campaigns/{campaign}/commands'>;
export type Waiting = CommandReply['waiting'][number];
export type Warning = components['schemas']['Warning'];
export type DryRun = ReplyOf<'POST /v1/campaigns/{campaign}/dry-run'>;

/** Every event. Narrow it by `type`, and pass over the types that a newer server adds. */
export type TableEvent = components['schemas']['Event'];
export type EventOf<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }>;

export type State = ReplyOf<'GET /v1/campaigns/{campaign}/state'>['state'];
/** A whole sheet, to spread into `character.add` or `character.propose`. */
export type SheetEntry = components['schemas']['SheetEntry'];
export type Action = ReplyOf<'GET /v1/campaigns/{campaign}/actions/{action}'>;
export type ActionType = Action['type'];
export type Need = components['schemas']['Need'];
/** By the path of each need. A text is read by the need's kind, and an empty one is left out. */
export type Values = Record<string, unknown>;
export type Unavailable = ReplyOf<'GET /v1/campaigns/{campaign}/unavailable'>['unavailable'][number];
export type ActionsQuery = QueryOf<'GET /v1/campaigns/{campaign}/actions'>;
export type Seat = ReplyOf<'GET /v1/campaigns/{campaign}/seat'>;
export type Session = ReplyOf<'GET /v1/campaigns/{campaign}/sessions'>['sessions'][number];
export type Step = ReplyOf<'GET /v1/campaigns/{campaign}/replay'>['steps'][number];
export type Chart = ReplyOf<'GET /v1/machines/{machine}/diagram'>;
export type Odds = ReplyOf<'GET /v1/moves/{move}/odds'>;
export type Usage = ReplyOf<'GET /v1/campaigns/{campaign}/usage/{machine}'>;
export type PackPreview = ReplyOf<'POST /v1/packs/preview'>;
export type PackHints = ReplyOf<'POST /v1/packs/hints'>;
export type DiagramFormat = Exclude<
  QueryOf<'GET /v1/machines/{machine}/diagram'>['format'],
  'json' | 'xstate' | undefined
>;
export type DiagramView = NonNullable<QueryOf<'GET /v1/machines/{machine}/diagram'>['view']>;

/** The body of a webhook's delivery in the `json` format: one command, as the hook's seat sees it. */
export interface Delivery<Event = TableEvent> {
  type: 'command.played';
  timestamp: string;
  data: {
    campaign: string;
    externalId?: string;
    /** The hook's seat, if it has one. */
    seat?: string;
    /** Of the command's last event. */
    seq: number;
    events: Event[];
    waiting: Waiting[];
    /** Each `for` in `waiting` that the delivery before did not have. */
    newlyAwaited: string[];
  };
}

/** The id of a campaign, a seat or an app, with a token that is shown only this once. */
export type Grant = ReplyOf<'POST /v1/campaigns'>;
export type Problem = components['schemas']['Problem'];

export interface Abortable {
  signal?: AbortSignal;
}
