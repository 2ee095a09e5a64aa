import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { Design } from '../../machines/analysis/design.js';
import { Problem } from '../http/problem.js';
import reply, { type Answers, type Asked, type Question, type Reply, type Topic } from './questions.js';

const MOST_WAITING = 32;
const PATIENCE_MS = 60_000;
const IDLE_MS = 60_000;
const HEAP_MB = 512;

/** Answers designers' questions on threads of its own, so that no analysis holds up play. */
export class Analyst implements OnApplicationShutdown {
  private readonly pool?: Piscina;

  /** With no threads, it works on the main one. */
  constructor(threads: number) {
    if (threads === 0) return;
    this.pool = new Piscina({
      filename: new URL('questions.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
  }

  async ask<T extends Topic>(topic: T, design: Design, asked: Asked[T]): Promise<Answers[T]> {
    const question = { topic, design, asked };
    const replied = await (this.pool ? this.onThread(this.pool, question) : reply(question));
    if ('answer' in replied) return replied.answer;
    throw new Problem(replied.code, replied.detail);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  private async onThread<T extends Topic>(
    pool: Piscina<Question<T>, Reply<T>>,
    question: Question<T>,
  ): Promise<Reply<T>> {
    if (pool.queueSize >= MOST_WAITING)
      throw new Problem('unavailable', 'Too many analyses are waiting. Try again shortly.');
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      return await pool.run(question, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new Problem(
        'unavailable',
        'The analysis took over a minute. Ask for less, or use the tablelog command.',
      );
    }
  }
}
