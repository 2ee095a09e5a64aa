import type { Problem } from '../platform/problem.js';
import { type Asker, STRANGERS } from './access/asker.js';

interface Bounds {
  atOnce: number;
  /** The most that one asker has running. */
  eachAtOnce: number;
  /** The most that one asker has running and waiting, and what any more get. */
  eachInHand?: { most: number; busy: Problem };
}

/** One asker's work. Each piece is known by the function that calls it. */
interface Line {
  name: string;
  isStranger: boolean;
  running: Set<() => void>;
  waiting: Set<() => void>;
}

/** Shares out costly work. Askers take turns, and seats go before strangers. */
export class FairQueue {
  /** In the order of their turns. */
  private readonly lines = new Map<string, Line>();
  private running = 0;

  constructor(private readonly bounds: Bounds) {}

  /** Work whose asker goes while it waits is never begun. */
  async take<T>(asker: Asker, work: () => Promise<T>): Promise<T> {
    const { gone } = asker;
    gone?.throwIfAborted();
    const line = this.lineOf(asker);
    let call = (): void => undefined;
    try {
      await new Promise<void>((resolve) => {
        call = resolve;
        gone?.addEventListener('abort', call);
        line.waiting.add(call);
        this.callNext();
      });
      gone?.throwIfAborted();
      return await work();
    } finally {
      gone?.removeEventListener('abort', call);
      line.waiting.delete(call);
      if (line.running.delete(call)) this.running--;
      if (line.running.size + line.waiting.size === 0) this.lines.delete(line.name);
      this.callNext();
    }
  }

  private lineOf({ party, name }: Asker): Line {
    const { eachInHand } = this.bounds;
    const isStranger = party === STRANGERS;
    const line = this.lines.get(name) ?? { name, isStranger, running: new Set(), waiting: new Set() };
    if (eachInHand && line.running.size + line.waiting.size >= eachInHand.most) throw eachInHand.busy;
    this.lines.set(name, line);
    return line;
  }

  private callNext(): void {
    const line = this.running < this.bounds.atOnce ? this.nextLine() : undefined;
    const [call] = line?.waiting ?? [];
    if (!line || !call) return;
    line.waiting.delete(call);
    line.running.add(call);
    this.running++;
    this.lines.delete(line.name);
    this.lines.set(line.name, line);
    call();
  }

  private nextLine(): Line | undefined {
    let stranger: Line | undefined;
    for (const line of this.lines.values()) {
      if (line.waiting.size === 0 || line.running.size >= this.bounds.eachAtOnce) continue;
      if (!line.isStranger) return line;
      stranger ??= line;
    }
    return stranger;
  }
}
