import { Injectable } from '@nestjs/common';
import { Mutex, type MutexInterface, withTimeout } from 'async-mutex';
import { Problem } from '../http/problem.js';

const MAX_WAITING = 1000;
const MAX_WAIT_MS = 10_000;

const busy = new Problem(
  'unavailable',
  'Too many commands are waiting for this campaign. Try again shortly.',
);

interface Queue {
  mutex: MutexInterface;
  length: number;
}

/** One command at a time for each campaign, in the order that they came. An empty queue is dropped. */
@Injectable()
export class Turns {
  private readonly queues = new Map<string, Queue>();

  async take<T>(campaign: string, work: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(campaign) ?? {
      mutex: withTimeout(new Mutex(), MAX_WAIT_MS, busy),
      length: 0,
    };
    if (queue.length >= MAX_WAITING) throw busy;

    this.queues.set(campaign, queue);
    queue.length++;
    try {
      return await queue.mutex.runExclusive(work);
    } finally {
      if (--queue.length === 0) this.queues.delete(campaign);
    }
  }
}
