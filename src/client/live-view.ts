import { listen, reconnecting } from './stream.js';
import type { Transport } from './transport.js';
import type { Action, ActionsQuery, State, Waiting } from './types.js';

/** The state, the actions and the waits are those of one seq. */
export interface Table {
  seq: number;
  state: State;
  actions: Action[];
  waiting: Waiting[];
}

/** `offline` mends itself, and `ended` does not. Both keep the table as it was last seen. */
export type View =
  | { status: 'connecting'; table?: Table }
  | { status: 'live'; table: Table }
  | { status: 'offline' | 'ended'; table?: Table; error: Error };

type Listener = (view: View) => void;

/** Keeps up with a table while it has a subscriber. Its methods are bound, as React's stores must be. */
export class LiveView {
  private view: View = { status: 'connecting' };
  private readonly subscriptions = new Set<{ listener: Listener }>();
  private running?: AbortController;
  private readonly transport: Transport;

  constructor(
    transport: Transport,
    private readonly query: ActionsQuery = {},
  ) {
    // A retry would hide that the view is offline.
    this.transport = transport.withoutRetries();
  }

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
      const error = cause instanceof Error ? cause : new Error(String(cause));
      this.show({ status: 'ended', table: this.view.table, error });
    }
  }

  /** Listens from the present, so that a long log costs nothing. One load serves a burst of commands. */
  private async *tables(signal: AbortSignal): AsyncGenerator<Table> {
    let loaded = await this.load(signal);
    for await (const message of listen(this.transport, loaded.seq, signal)) {
      if (message.kind !== 'head') continue;
      if (message.seq > loaded.seq) loaded = await this.load(signal);
      // A load can run ahead of the stream, and then its own head is still to come.
      if (message.seq === loaded.seq) yield { ...loaded, waiting: message.waiting };
    }
  }

  private async load(signal: AbortSignal): Promise<Omit<Table, 'waiting'>> {
    const { transport, query } = this;
    const { seq, actions } = await transport.json('GET /v1/campaigns/{campaign}/actions', { query, signal });
    const { state } = await transport.json('GET /v1/campaigns/{campaign}/state', {
      query: { at: seq },
      signal,
    });
    return { seq, state, actions };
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
