import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/problem.js';

const MAX_WAITING = 1000;
const MAX_WAIT_MS = 10_000;

const busy = new Problem(
  'unavailable',
  'Too many commands are waiting for this campaign. Try again shortly.',
);

/** One command at a time for each campaign, in the order that they came. */
@Injectable()
export class CampaignQueue {
  /** Those who wait behind the command in hand. A campaign with none in hand has no entry. */
  private readonly queues = new Map<string, (() => void)[]>();

  /** Work that is still waiting when its caller has `gone` is dropped. Work that has begun is finished. */
  async run<T>(campaign: string, work: () => Promise<T>, gone?: AbortSignal): Promise<T> {
    const queue = this.queues.get(campaign);
    if (queue) await waitIn(queue, gone);
    else this.queues.set(campaign, []);
    try {
      return await work();
    } finally {
      const callNext = this.queues.get(campaign)?.shift();
      if (callNext) callNext();
      else this.queues.delete(campaign);
    }
  }
}

/** Whoever tires of waiting leaves the queue, so that it never holds more than its bound. */
function waitIn(queue: (() => void)[], gone?: AbortSignal): Promise<void> {
  gone?.throwIfAborted();
  if (queue.length >= MAX_WAITING) throw busy;
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => {
      clearTimeout(patience);
      gone?.removeEventListener('abort', leave);
    };
    const call = (): void => {
      stopWaiting();
      resolve();
    };
    const leave = (): void => {
      stopWaiting();
      queue.splice(queue.indexOf(call), 1);
      reject(busy);
    };
    const patience = setTimeout(leave, MAX_WAIT_MS);
    gone?.addEventListener('abort', leave);
    queue.push(call);
  });
}
