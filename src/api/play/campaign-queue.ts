import { Injectable } from '@nestjs/common';
import { Problem } from '../http/problem.js';

const MAX_WAITING = 1000;
const MAX_WAIT_MS = 10_000;

const busy = new Problem(
  'unavailable',
  'Too many commands are waiting for this campaign. Try again shortly.',
);

/** One command at a time for each campaign, in the order that they came. */
@Injectable()
export class Turns {
  /** Those who wait behind the command in hand. A campaign with none in hand has no entry. */
  private readonly queues = new Map<string, (() => void)[]>();

  async take<T>(campaign: string, work: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(campaign);
    if (queue) await waitIn(queue);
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
function waitIn(queue: (() => void)[]): Promise<void> {
  if (queue.length >= MAX_WAITING) throw busy;
  return new Promise((resolve, reject) => {
    const call = (): void => {
      clearTimeout(patience);
      resolve();
    };
    const patience = setTimeout(() => {
      queue.splice(queue.indexOf(call), 1);
      reject(busy);
    }, MAX_WAIT_MS);
    queue.push(call);
  });
}
