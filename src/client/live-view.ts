import { applyPatch, type Operation } from './json-patch.js';
import { parseReply } from './replies.js';
import { type Head, listen, reconnecting } from './stream.js';
import type { Transport } from './transport.js';
import type { Action, ActionsQuery, State, Waiting } from './types.js';

/** The state, the actions and the waits are those of one seq. */
export interface LiveTable {
  seq: number;
  state: State;
  actions: Action[];
  waiting: Waiting[];
}

/** `offline` mends itself, and `ended` does not. Both keep the table as it was last seen. */
export type View =
  | { status: 'connecting'; table?: LiveTable }
  | { status: 'live'; table: LiveTable }
  | { status: 'offline' | 'ended'; table?: LiveTable; error: Error };

type Seen = Pick<LiveTable, 'state' | 'actions'>;
type Listener = (view: View) => void;

/** Keeps up with a table while it has a subscriber. Its methods are bound, as React's stores must be. */
export class LiveView {
  private view: View = { status: 'connecting' };
  private readonly subscriptions = new Set<{ listener: Listener }>();
  private running?: AbortController;

  constructor(
    private readonly transport: Transport,
    private readonly query: ActionsQuery = {},
  ) {}

  /** The same object until something changes. */
  readonly current = (): View => this.view;

  /** Calls the listener now and on each change. Gives a function that stops it. */
  readonly subscribe = (listener: Listener): (() => void) => {
    const subscription = { listener };
    listener(this.view);
    this.subscriptions.add(subscription);
    if (!this.running) {
      this.running = new AbortController();
      void this.run(this.running.signal);
    }
    return () => {
      if (!this.subscriptions.delete(subscription) || this.subscriptions.size > 0) return;
      this.running?.abort();
      this.running = undefined;
      this.view = { status: 'connecting', table: this.view.table };
    };
  };

  private async run(signal: AbortSignal): Promise<void> {
    try {
      for await (const next of reconnecting(this.transport, signal, () => this.tables(signal))) {
        if (signal.aborted) return;
        if ('state' in next) this.show({ status: 'live', table: next });
        else this.show({ status: 'offline', table: this.view.table, error: next.error });
      }
    } catch (cause) {
      if (signal.aborted) return;
      const error = cause instanceof Error ? cause : new Error(String(cause));
      this.show({ status: 'ended', table: this.view.table, error });
    }
  }

  /** One connection. Each starts with the whole view, so nothing is carried over a gap. */
  private async *tables(signal: AbortSignal): AsyncGenerator<LiveTable> {
    let seen: Seen | undefined;
    for await (const { event, data } of listen(this.transport, { ...this.query, view: true }, signal)) {
      if (event === 'view') seen = parseReply<Seen>(data);
      if (!seen) continue;
      if (event === 'patch') applyPatch(seen, parseReply<{ patch: Operation[] }>(data).patch);
      if (event !== 'head') continue;
      const { seq, waiting } = parseReply<Head>(data);
      // A copy, or a listener that sorted the actions would put the next patch out of step.
      const { state, actions } = structuredClone(seen);
      yield { seq, state, actions, waiting };
    }
  }

  private show(view: View): void {
    this.view = view;
    for (const subscription of this.subscriptions) {
      // In a task of its own, a listener that throws is reported, and stops neither the view nor the others.
      queueMicrotask(() => {
        if (this.subscriptions.has(subscription)) subscription.listener(view);
      });
    }
  }
}
