import type { OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Design } from '../../../machines/analysis/design.js';
import type { Asker } from '../../http/access/asker.js';
import { Problem } from '../../platform/problem.js';
import type { Answers, Asked, Topic } from './analysis-worker.js';
import { Lane, threadsOf } from './lane.js';

/** The client waits 45 seconds for a reply, so it hears why there is none. For a simulation it waits on. */
const PATIENCE_MS = 40_000;
const SIMULATION_PATIENCE_MS = 60_000;

/** A pack that a table is waiting to play with queues behind no diagram, and no diagram behind a simulation. */
type LaneName = 'packs' | 'questions' | 'simulations';

const LANE_OF: Partial<Record<Topic, LaneName>> = {
  lint: 'packs',
  review: 'packs',
  simulation: 'simulations',
};

/** Lints packs and answers designers' questions on threads of its own, so that neither holds up play. */
export class AnalysisPool implements OnApplicationShutdown {
  private readonly lanes?: Record<LaneName, Lane>;

  /** With no threads, it works on the main one. */
  constructor(threads: number, logger: Logger) {
    if (threads === 0) return;
    const lane = (patienceMs: number): Lane => new Lane(threadsOf(threads, logger), patienceMs);
    this.lanes = {
      packs: lane(PATIENCE_MS),
      questions: lane(PATIENCE_MS),
      simulations: lane(SIMULATION_PATIENCE_MS),
    };
  }

  async ask<T extends Topic>(asker: Asker, topic: T, design: Design, asked: Asked[T]): Promise<Answers[T]> {
    const question = { topic, design, asked };
    const lane = this.lanes?.[LANE_OF[topic] ?? 'questions'];
    const replied = await (lane
      ? lane.run(asker, question)
      : (await import('./analysis-worker.js')).default(question));
    if ('answer' in replied) return replied.answer;
    throw new Problem(replied.code, replied.detail);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(Object.values(this.lanes ?? {}).map((lane) => lane.close()));
  }
}
