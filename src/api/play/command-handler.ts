import { Injectable } from '@nestjs/common';
import type { Decision } from '../../../machines/campaign/decide.js';
import { own } from '../../../machines/core/records.js';
import type { Refusal } from '../../../machines/core/refusal.js';
import type { Seat } from '../../../machines/core/seat.js';
import { type AdminCaller, type Caller, type Speaker, speakerOf } from '../../http/access/caller.js';
import { keyReused } from '../../http/access/conditions.js';
import { refuseIfStale } from '../../http/access/if-match.js';
import { DatabaseAway } from '../../platform/database/database.js';
import { Problem, unlessRefused } from '../../platform/problem.js';
import { chain, type Entry } from '../../log/chain.js';
import type { Commit, Idempotency } from '../../log/commit.js';
import { type Alongside, EventLog } from '../../log/event-log.js';
import { type Head, StateCache } from '../../log/state-cache.js';
import { ChangeNotifier } from '../../log/change-notifier.js';
import { Snapshots } from '../../log/snapshots.js';
import { Metrics } from '../../platform/metrics.js';
import { CampaignQueue } from './campaign-queue.js';

const MAX_ATTEMPTS = 100;

export interface Submission {
  caller: Caller | AdminCaller;
  /** Called again whenever another instance gets in first, so it must be pure. */
  decide: (head: Head, speaker: Speaker) => Decision | Refusal | Promise<Decision | Refusal>;
  idempotency?: Idempotency;
  ifMatch?: readonly number[];
  changeTokens?: Alongside;
}

/** A command that is in the log. */
export interface Receipt {
  seat: Seat;
  seq: number;
  entries: Entry[];
  /** The campaign now, which is past `seq` if the command was a repeat. */
  head: Head;
  outcome: 'accepted' | 'repeated';
}

/** Takes a command from its caller to the log: exactly once, whatever other instances are doing. */
@Injectable()
export class CommandHandler {
  constructor(
    private readonly queue: CampaignQueue,
    private readonly stateCache: StateCache,
    private readonly log: EventLog,
    private readonly snapshots: Snapshots,
    private readonly notifier: ChangeNotifier,
    private readonly metrics: Metrics,
  ) {}

  async submit(submission: Submission): Promise<Receipt> {
    const began = performance.now();
    try {
      const { caller } = submission;
      const isSeat = 'tokenHash' in caller;
      // A made-up token gets no place in the queue. One that has just been revoked fails in its turn.
      if (isSeat && !this.stateCache.knowsToken(caller.campaign, caller.tokenHash, caller.app))
        speakerOf(caller, await this.stateCache.current(caller.campaign));
      const receipt = await this.queue.run(
        caller.campaign,
        async () => (await this.tryLastKnown(submission)) ?? this.tryCurrent(submission),
        isSeat ? caller.gone : undefined,
      );
      this.metrics.commands.inc({ outcome: receipt.outcome });
      return receipt;
    } catch (error) {
      const fault = error instanceof DatabaseAway ? 'unavailable' : 'internal';
      this.metrics.commands.inc({ outcome: error instanceof Problem ? error.code : fault });
      throw error;
    } finally {
      this.metrics.commandSeconds.observe((performance.now() - began) / 1000);
    }
  }

  /** The usual way, in one round trip. An append proves that the cache was fresh; a refusal does not. */
  private async tryLastKnown(submission: Submission): Promise<Receipt | undefined> {
    const head = this.stateCache.lastKnown(submission.caller.campaign);
    try {
      return head && (await this.attempt(submission, head));
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  private async tryCurrent(submission: Submission): Promise<Receipt> {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      // The head before the key, or a twin that landed in between would be judged as a new command.
      const head = await this.stateCache.current(submission.caller.campaign);
      const receipt = (await this.repeatOf(submission, head)) ?? (await this.attempt(submission, head));
      if (receipt) return receipt;
    }
    throw new Problem('unavailable', 'Other commands for this campaign keep getting in first. Try again.');
  }

  private async repeatOf({ caller, idempotency }: Submission, head: Head): Promise<Receipt | undefined> {
    if (!idempotency) return undefined;
    const { seat } = speakerOf(caller, head);
    const first = await this.log.commandByKey(head.campaign, seat.id, idempotency.key);
    if (!first) return undefined;
    if (first.fingerprint !== null && first.fingerprint !== idempotency.fingerprint) throw keyReused();
    const entries = await this.log.read(head.campaign, first);
    const now = first.lastSeq > head.seq ? await this.stateCache.current(head.campaign) : head;
    return { seat, seq: first.lastSeq, entries, head: now, outcome: 'repeated' };
  }

  /** Gives nothing if the log would not take it: `head` is old, or the key is used. */
  private async attempt(submission: Submission, head: Head): Promise<Receipt | undefined> {
    const { caller, decide, idempotency, ifMatch, changeTokens } = submission;
    const { campaign } = head;
    const speaker = speakerOf(caller, head);
    if (ifMatch) await refuseIfStale(this.log, { head, seat: speaker.seat }, ifMatch);

    const { seq, state, events } = unlessRefused(await decide(head, speaker));
    const entries = chain(head.hash, events, new Date());
    const commit = { campaign, after: head, seat: speaker.seat.id, entries, idempotency };
    if (!(await this.append(commit, changeTokens))) {
      this.metrics.conflicts.inc();
      return undefined;
    }

    const next = { ...head, seq, state, hash: entries.at(-1)?.hash ?? head.hash };
    // New tokens are read by the next request, which finds the cache one command behind.
    if (changeTokens) this.notifier.announce({ campaign });
    else
      this.notifier.announce({
        campaign,
        advance: { from: head, head: this.stateCache.remember(next), entries },
      });
    await this.snapshots.keepIfDue(campaign, head.seq + 1, next);
    const seat = own(state.seats, speaker.seat.id) ?? speaker.seat;
    return { seat, seq, entries, head: next, outcome: 'accepted' };
  }

  private async append(commit: Commit, alongside?: Alongside): Promise<boolean> {
    try {
      return await this.log.append(commit, alongside);
    } catch (error) {
      // It may have been committed all the same.
      this.stateCache.forget(commit.campaign);
      throw error;
    }
  }
}
