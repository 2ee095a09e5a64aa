import { setMaxListeners } from 'node:events';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { auditTime, exhaustMap, interval, startWith, Subject, Subscription } from 'rxjs';
import { ChangeNotifier } from '../../log/change-notifier.js';
import { DatabaseAway } from '../../platform/database/database.js';
import type { WebhookRow } from '../../platform/database/rows.js';
import { LOGGER } from '../../platform/logger.js';
import { Metrics } from '../../platform/metrics.js';
import { Outbound } from '../../platform/outbound.js';
import { Problem } from '../../platform/problem.js';
import { Deliveries, type Next } from './deliveries.js';
import { type HookKey, LEASE_MS, Leases, type Outcome } from './leases.js';
import { send } from './send.js';

const AT_ONCE = 64;
/** Slow receivers, however many, leave the rest of the room to the others. */
const SLOW_AT_ONCE = 32;
/** A try ends well before its lease does, so no two instances send at once. */
const TRY_MS = LEASE_MS - 5000;
const TICK_MS = 1000;
/** In ticks: how often an instance asks whether there are any hooks, which another instance may have made. */
const ASK_EVERY = 10;
/** Changes are gathered for this long, so that a busy instance looks once for many commands. */
const GATHER_MS = 20;

/**
 * Carries each hook's deliveries, one at a time. It only reads the log after a commit, and uses one connection at a
 * time to do so, so play does not wait for it.
 */
@Injectable()
export class Courier implements OnModuleInit, OnModuleDestroy {
  private readonly watching = new Subscription();
  private readonly stopping = new AbortController();
  private readonly woken = new Subject<void>();
  private readonly underWay = new Set<Promise<void>>();
  /** The campaigns to look at next. A tick looks at all, since a notice can be lost. */
  private wanted: Set<string> | 'all' = new Set();
  private looking?: Promise<void>;
  private hasHooks = false;

  constructor(
    private readonly leases: Leases,
    private readonly deliveries: Deliveries,
    private readonly outbound: Outbound,
    private readonly notifier: ChangeNotifier,
    private readonly metrics: Metrics,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    setMaxListeners(AT_ONCE, this.stopping.signal);
    const ticks = interval(TICK_MS).pipe(
      startWith(-1),
      exhaustMap((tick) => this.tick(tick + 1)),
    );
    this.watching.add(ticks.subscribe());
    this.watching.add(this.notifier.changes.subscribe(({ campaign }) => this.wake(campaign)));
    this.watching.add(this.woken.pipe(auditTime(GATHER_MS)).subscribe(() => this.look()));
  }

  /** What is cut off is handed back, so that the next instance need not wait for its lease. */
  async onModuleDestroy(): Promise<void> {
    this.watching.unsubscribe();
    this.stopping.abort();
    await this.looking;
    await Promise.all(this.underWay);
  }

  hookAdded(): void {
    this.hasHooks = true;
  }

  private async tick(count: number): Promise<void> {
    if (count % ASK_EVERY === 0)
      await this.orLater(async () => void (this.hasHooks = await this.leases.areAnyLive()));
    if (!this.hasHooks) return;
    this.wanted = 'all';
    this.look();
  }

  private wake(campaign: string): void {
    if (!this.hasHooks) return;
    if (this.wanted !== 'all') this.wanted.add(campaign);
    this.woken.next();
  }

  private look(): void {
    if (this.looking || this.watching.closed) return;
    const campaigns = this.wanted === 'all' ? undefined : [...this.wanted];
    const room = AT_ONCE - this.underWay.size;
    if (campaigns?.length === 0 || room === 0) return;
    this.wanted = new Set();
    this.looking = this.orLater(async () => {
      for (const hook of await this.leases.due(room, campaigns)) {
        if (this.watching.closed || (hook.slow && this.underWay.size >= SLOW_AT_ONCE)) return;
        await this.start(hook);
      }
    }).finally(() => {
      this.looking = undefined;
      this.woken.next();
    });
  }

  private async start(key: HookKey): Promise<void> {
    const deadline = AbortSignal.timeout(TRY_MS);
    const hook = await this.leases.take(key);
    if (!hook) return;
    // One that can't be read keeps its lease until that runs out, and holds up no other.
    await this.orLater(async () => {
      const next = await this.deliveries.next(hook);
      const trip = this.orLater(() => this.carry(hook, next, deadline)).finally(() =>
        this.underWay.delete(trip),
      );
      this.underWay.add(trip);
    });
  }

  private async carry(hook: WebhookRow, next: Next | undefined, deadline: AbortSignal): Promise<void> {
    const outcome = next ? await this.tryOnce(hook, next, deadline) : seatIsGone();
    await this.leases.giveBack(hook, outcome);
    if (outcome.last) this.metrics.webhookTries.inc({ outcome: outcome.last.ok ? 'delivered' : 'failed' });
    const { pauseMs = Infinity } = outcome;
    if (pauseMs <= TICK_MS) setTimeout(() => this.wake(hook.campaign), pauseMs).unref();
  }

  private async tryOnce(hook: WebhookRow, next: Next, deadline: AbortSignal): Promise<Outcome> {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    for (const signal of [deadline, this.stopping.signal]) {
      if (signal.aborted) end();
      signal.addEventListener('abort', end, { signal: ending.signal });
    }
    const outcome = await send(this.outbound, hook, next, ending.signal).finally(end);
    return this.stopping.signal.aborted && !outcome.last?.ok ? { pauseMs: 0 } : outcome;
  }

  /** Nobody waits for a delivery, and whatever was not done is found again by a later tick. */
  private async orLater(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (err) {
      if (!(err instanceof DatabaseAway || err instanceof Problem))
        this.logger.error({ err }, 'a webhook failed');
    }
  }
}

function seatIsGone(): Outcome {
  return {
    last: {
      at: new Date().toISOString(),
      ok: false,
      error: 'Its seat, or the GM who made it, has been removed.',
    },
  };
}
