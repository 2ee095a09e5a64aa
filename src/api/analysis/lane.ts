import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Asker } from '../../http/access/asker.js';
import { FairQueue } from '../../http/fair-queue.js';
import { codeOf } from '../../platform/errors.js';
import { Problem } from '../../platform/problem.js';
import type { Question, Reply, Topic } from './analysis-worker.js';

const MOST_FOR_ONE_ASKER = 64;
const IDLE_MS = 600_000;
const HEAP_MB = 512;
/** Work is stopped by ending its thread, and a new one takes about this long to start. */
const WORTH_FINISHING_MS = 1000;

const ASK_FOR_LESS = 'Ask for less, or use the tablelog command.';

const busy = new Problem('unavailable', 'Too many analyses are waiting. Try again shortly.');

/** A reply is of its question's topic, which Piscina's own types cannot say. */
export interface Threads extends Pick<Piscina, 'maxThreads' | 'destroy' | 'emit'> {
  run<T extends Topic>(question: Question<T>, options: { signal: AbortSignal }): Promise<Reply<T>>;
}

export function threadsOf(count: number, logger: Logger): Threads {
  const threads = new Piscina<unknown, never>({
    filename: new URL('analysis-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: count,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  // A thread that fails between questions has no caller to tell. Unheard, it would end the process.
  return threads.on('error', (err: unknown) => logger.error({ err }, 'an analysis thread failed'));
}

/** Some threads, and the queue for them. */
export class Lane {
  private readonly turns: FairQueue;

  /** `patienceMs` covers the wait and the work together. */
  constructor(
    private readonly threads: Threads,
    private readonly patienceMs: number,
  ) {
    const atOnce = threads.maxThreads;
    this.turns = new FairQueue({
      atOnce,
      eachAtOnce: atOnce,
      eachInHand: { most: MOST_FOR_ONE_ASKER, busy },
    });
  }

  async run<T extends Topic>(asker: Asker, question: Question<T>): Promise<Reply<T>> {
    const { gone } = asker;
    gone?.throwIfAborted();
    const stop = new AbortController();
    let began: number | undefined;
    const timers = [setTimeout(() => stop.abort(this.overdue(began)), this.patienceMs)];
    const leave = (): void => {
      if (began === undefined) stop.abort(gone?.reason);
      else timers.push(setTimeout(() => stop.abort(gone?.reason), WORTH_FINISHING_MS));
    };
    gone?.addEventListener('abort', leave);

    try {
      return await this.turns.take({ ...asker, gone: stop.signal }, () => {
        began = performance.now();
        return this.threads.run(question, { signal: stop.signal });
      });
    } catch (error) {
      stop.signal.throwIfAborted();
      if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Problem('too-large', `The analysis needs over ${HEAP_MB} MB. ${ASK_FOR_LESS}`);
    } finally {
      gone?.removeEventListener('abort', leave);
      for (const timer of timers) clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }

  /** Work that had most of the time would take as long again, so its code tells a client not to repeat it. */
  private overdue(began = Infinity): Problem {
    if (performance.now() - began < this.patienceMs / 2) return busy;
    return new Problem(
      'too-large',
      `The analysis was not done in ${this.patienceMs / 1000} seconds. ${ASK_FOR_LESS}`,
    );
  }
}
