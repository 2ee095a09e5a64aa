import type { FastifyRequest } from 'fastify';
import type { Metrics } from '../platform/metrics.js';
import { type Asker, askerOf } from './access/asker.js';

interface Holding extends Asker {
  request: FastifyRequest;
  bytes: number;
  release: () => void;
}

/** The bytes that requests keep in memory. When there is no room, whoever holds the most pays for it. */
export class Holdings {
  /** The oldest first. */
  private readonly holdings = new Map<FastifyRequest, Holding>();
  private total = 0;

  constructor(
    private readonly most: number,
    private readonly metrics: Metrics,
  ) {}

  /**
   * Counts so many bytes for a request, in place of what it held. False if there is no room, and its asker
   * is the one who holds the most. One that is larger than the whole room is let in alone.
   */
  hold(request: FastifyRequest, bytes: number): boolean {
    this.release(request);
    const asker = askerOf(request);
    if (asker.gone?.aborted) return true;

    while (this.total + bytes > this.most) {
      const [oldest] = heaviest(heaviest(this.holdings.values(), 'party'), 'name');
      if (!oldest) break;
      if (oldest.name === asker.name) {
        this.metrics.shed.inc();
        return false;
      }
      this.cut(oldest.request);
    }

    const release = (): void => this.release(request);
    asker.gone?.addEventListener('abort', release);
    this.holdings.set(request, { ...asker, request, bytes, release });
    this.metrics.heldBytes.set((this.total += bytes));
    return true;
  }

  release(request: FastifyRequest): void {
    const holding = this.holdings.get(request);
    if (!holding) return;
    holding.gone?.removeEventListener('abort', holding.release);
    this.holdings.delete(request);
    this.metrics.heldBytes.set((this.total -= holding.bytes));
  }

  /** A reset, since after a plain close the kernel would go on holding what is unsent. */
  cut(request: FastifyRequest): void {
    this.release(request);
    this.metrics.cut.inc();
    request.socket.resetAndDestroy();
  }
}

/** The holdings of the party, or of the asker, that has the most bytes. */
function heaviest(holdings: Iterable<Holding>, by: 'party' | 'name'): Holding[] {
  const groups = new Map<string, { bytes: number; members: Holding[] }>();
  let top = { bytes: 0, members: new Array<Holding>() };
  for (const holding of holdings) {
    const group = groups.get(holding[by]) ?? { bytes: 0, members: [] };
    groups.set(holding[by], group);
    group.bytes += holding.bytes;
    group.members.push(holding);
    if (group.bytes > top.bytes) top = group;
  }
  return top.members;
}
