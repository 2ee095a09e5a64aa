import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { Design } from '../../machines/analysis/design.js';
import { Problem } from '../http/problem.js';
import { codeOf } from '../server/cannot-start.js';
import type { Answers, Asked, Question, Reply, Topic } from './questions.js';

const MOST_WAITING = 64;
const PATIENCE_MS = 60_000;
const IDLE_MS = 600_000;
const HEAP_MB = 512;

const ASK_FOR_LESS = 'Ask for less, or use the tablelog command.';

/** A reply is of its question's topic, which Piscina's own types cannot say. */
interface Pool extends Pick<Piscina, 'queueSize' | 'destroy'> {
  run<T extends Topic>(question: Question<T>, options: { signal: AbortSignal }): Promise<Reply<T>>;
}

function poolOf(threads: number): Pool {
  return new Piscina<unknown, never>({
    filename: new URL('questions.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
}

/** Answers designers' questions on threads of its own, so that no analysis holds up play. */
export class Analyst implements OnApplicationShutdown {
  /** Simulations queue apart, or one would keep every diagram waiting. */
  private readonly pools?: Record<'quick' | 'long', Pool>;

  /** With no threads, it works on the main one. */
  constructor(threads: number) {
    if (threads > 0) this.pools = { quick: poolOf(threads), long: poolOf(threads) };
  }

  async ask<T extends Topic>(topic: T, design: Design, asked: Asked[T]): Promise<Answers[T]> {
    const question = { topic, design, asked };
    const pool = this.pools?.[topic === 'simulation' ? 'long' : 'quick'];
    const replied = await (pool
      ? this.onThread(pool, question)
      : (await import('./questions.js')).default(question));
    if ('answer' in replied) return replied.answer;
    throw new Problem(replied.code, replied.detail);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(Object.values(this.pools ?? {}).map((pool) => pool.destroy()));
  }

  private async onThread<T extends Topic>(pool: Pool, question: Question<T>): Promise<Reply<T>> {
    if (pool.queueSize >= MOST_WAITING)
      throw new Problem('unavailable', 'Too many analyses are waiting. Try again shortly.');
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      return await pool.run(question, { signal });
    } catch (error) {
      if (signal.aborted)
        throw new Problem('unavailable', `The analysis took over a minute. ${ASK_FOR_LESS}`);
      if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Problem('too-large', `The analysis needs over ${HEAP_MB} MB. ${ASK_FOR_LESS}`);
    }
  }
}
