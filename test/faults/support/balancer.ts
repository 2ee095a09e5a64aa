import type { Luck } from '../../random/luck.js';
import type { Instance } from './instance.js';
import { until } from './until.js';

/** Sends each try to any instance that is up, and notes what became of the commands. */
export class Balancer {
  readonly seen = { unavailable: 0, broken: 0, contested: 0, streams: 0 };
  readonly inHand = new Set<{ instance: Instance; path: string }>();
  /** By idempotency key: when its last try failed. */
  readonly failedAt = new Map<string, number>();

  constructor(
    private readonly instances: Instance[],
    private readonly luck: Luck,
  ) {}

  readonly fetch = async ({ pathname: path, search }: URL, init: RequestInit) => {
    const up = () => this.instances.filter(({ url }) => url);
    while (up().length === 0) await until('an instance is up', () => up().length);
    const instance = this.luck.pick(up());
    const send = () => fetch(instance.url + path + search, init);
    const key = new Headers(init.headers).get('idempotency-key');
    if (path.endsWith('/stream')) this.seen.streams++;
    if (!key) return send();

    const request = { instance, path };
    if ([...this.inHand].some((other) => other.path === path && other.instance !== instance))
      this.seen.contested++;
    this.inHand.add(request);
    try {
      const response = await send();
      if (response.status === 503) this.fail(key, 'unavailable');
      return response;
    } catch (error) {
      this.fail(key, 'broken');
      throw error;
    } finally {
      this.inHand.delete(request);
    }
  };

  private fail(key: string, how: 'unavailable' | 'broken') {
    this.seen[how]++;
    this.failedAt.set(key, Date.now());
  }
}
