import { afterEach, expect, it, vi } from 'vitest';
import { CampaignQueue } from './campaign-queue.js';

afterEach(() => vi.useRealTimers());

/** A campaign whose first command goes on until it is let go. */
function held() {
  const queue = new CampaignQueue();
  let letGo!: () => void;
  const gate = new Promise<void>((resolve) => (letGo = resolve));
  void queue.run('held', () => gate);
  return { queue, letGo };
}

it('goes in order, past a failure, and keeps no other campaign waiting', async () => {
  const { queue, letGo } = held();
  const done: string[] = [];
  const deeds = [
    queue.run('held', async () => done.push('second')),
    queue.run('held', () => Promise.reject(new Error('Refused'))),
    queue.run('held', async () => done.push('fourth')),
  ];
  await queue.run('free', async () => done.push('elsewhere'));
  letGo();
  await Promise.allSettled(deeds);
  expect(done).toEqual(['elsewhere', 'second', 'fourth']);
});

it('turns away the 1,001st who would wait, and any who have waited ten seconds', async () => {
  vi.useFakeTimers();
  const { queue, letGo } = held();
  const work = vi.fn(async () => 'done');
  const waiting = Promise.allSettled(Array.from({ length: 1000 }, () => queue.run('held', work)));
  await expect(queue.run('held', work)).rejects.toMatchObject({ code: 'unavailable' });

  vi.advanceTimersByTime(10_000);
  expect(new Set((await waiting).map(({ status }) => status))).toEqual(new Set(['rejected']));
  const later = queue.run('held', work);
  letGo();
  expect(await later).toBe('done');
  expect(work).toHaveBeenCalledOnce();
});
