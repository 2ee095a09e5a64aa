import { afterEach, expect, it, vi } from 'vitest';
import { Turns } from './turns.js';

afterEach(() => vi.useRealTimers());

/** A campaign whose first command goes on until it is let go. */
function held() {
  const turns = new Turns();
  let letGo!: () => void;
  const gate = new Promise<void>((resolve) => (letGo = resolve));
  void turns.take('held', () => gate);
  return { turns, letGo };
}

it('goes in order, past a failure, and keeps no other campaign waiting', async () => {
  const { turns, letGo } = held();
  const done: string[] = [];
  const deeds = [
    turns.take('held', async () => done.push('second')),
    turns.take('held', () => Promise.reject(new Error('Refused'))),
    turns.take('held', async () => done.push('fourth')),
  ];
  await turns.take('free', async () => done.push('elsewhere'));
  letGo();
  await Promise.allSettled(deeds);
  expect(done).toEqual(['elsewhere', 'second', 'fourth']);
});

it('turns away the 1,001st who would wait, and any who have waited ten seconds', async () => {
  vi.useFakeTimers();
  const { turns, letGo } = held();
  const work = vi.fn(async () => 'done');
  const waiting = Promise.allSettled(Array.from({ length: 1000 }, () => turns.take('held', work)));
  await expect(turns.take('held', work)).rejects.toMatchObject({ code: 'unavailable' });

  vi.advanceTimersByTime(10_000);
  expect(new Set((await waiting).map(({ status }) => status))).toEqual(new Set(['rejected']));
  const later = turns.take('held', work);
  letGo();
  expect(await later).toBe('done');
  expect(work).toHaveBeenCalledOnce();
});
