import { collectDefaultMetrics, Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import { problemSchema } from './problem.js';

/** What one instance counts. No label holds a campaign or a seat, so the series are few. */
export class Metrics {
  readonly registry = new Registry();

  readonly commands = new Counter({
    ...this.named('commands_total', 'Commands, by outcome: accepted, repeated, or the code of the error.'),
    labelNames: ['outcome'],
  });
  readonly commandSeconds = new Histogram({
    ...this.named('command_seconds', "From a command's arrival to the commit or the refusal."),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
  });
  readonly conflicts = new Counter(
    this.named('conflicts_total', 'Appends that found the log moved on, or their key used.'),
  );
  readonly groupSize = new Histogram({
    ...this.named('append_group_size', 'Commands that shared one statement.'),
    buckets: exponentialBuckets(1, 2, 7),
  });
  readonly followers = new Gauge(this.named('followers', 'Open streams.'));
  readonly cachedCampaigns = new Gauge(this.named('cached_campaigns', 'Campaigns whose state is in memory.'));
  readonly cacheHits = new Counter(this.named('cache_hits_total', 'Uses of a cached campaign.'));
  readonly cacheMisses = new Counter(
    this.named('cache_misses_total', 'Loads of a campaign from its snapshot.'),
  );
  readonly pending = new Gauge(this.named('requests_pending', 'Requests in hand whose reply has not begun.'));
  readonly shed = new Counter(this.named('requests_shed_total', 'Requests turned away for want of room.'));
  readonly heldBytes = new Gauge(this.named('held_bytes', 'Bytes of unanswered bodies and unsent replies.'));
  readonly cut = new Counter(this.named('connections_cut_total', 'Connections cut to make room for bytes.'));
  readonly webhookTries = new Counter({
    ...this.named('webhook_tries_total', 'Tries at a delivery, by outcome: delivered or failed.'),
    labelNames: ['outcome'],
  });

  /** A series that first appears at 1 shows no increase, so an alert would miss the first fault. */
  constructor() {
    for (const outcome of ['accepted', 'repeated', ...problemSchema.shape.code.options])
      this.commands.inc({ outcome }, 0);
    for (const outcome of ['delivered', 'failed']) this.webhookTries.inc({ outcome }, 0);
  }

  /** Adds Node's own: memory, CPU and the event loop's lag. They watch the process until it ends. */
  withProcess(): this {
    collectDefaultMetrics({ register: this.registry });
    return this;
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `tablelog_${name}`, help, registers: [this.registry] };
  }
}
