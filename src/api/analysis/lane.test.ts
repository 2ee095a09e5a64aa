import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { STRANGERS } from '../../http/access/asker.js';
import { createLogger } from '../../platform/logger.js';
import { Lane, threadsOf } from './lane.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** One thread, whose questions each say how long they take. */
function oneThread() {
  const [begun, stopped] = [[], []];
  const run = ({ name, ms }, { signal }) =>
    new Promise((resolve, reject) => {
      begun.push(name);
      setTimeout(resolve, ms, 'answered');
      signal.addEventListener('abort', () => reject(new Error(`Stopped ${stopped.push(name)}`)));
    });
  const lane = new Lane({ maxThreads: 1, run }, 40_000);
  const ask = (name: string, ms: number, { party = 'table', gone = undefined } = {}) =>
    lane.run({ party, name, gone }, { name, ms }).catch((error) => error.code ?? error);
  return { ask, begun, stopped };
}

it("serves seats before strangers, and each seat's first question before another's second", async () => {
  const { ask, begun } = oneThread();
  for (const name of ['x', 'y']) void ask(name, 1, { party: STRANGERS });
  for (const name of ['ada', 'ada', 'ada', 'gm']) void ask(name, 1);
  await vi.runAllTimersAsync();
  expect(begun).toEqual(['x', 'ada', 'gm', 'ada', 'ada', 'y']);
});

it('turns away only the asker who has too many waiting', async () => {
  const { ask } = oneThread();
  const asked = Promise.all([...Array.from({ length: 65 }, () => ask('hog', 1)), ask('gm', 1)]);
  await vi.runAllTimersAsync();
  expect((await asked).slice(-3)).toEqual(['answered', 'unavailable', 'answered']);
});

it.each([
  [500, []],
  [30_000, ['left']],
])('drops what waits when its caller goes, and stops %i ms of work if that pays', async (ms, expected) => {
  const { ask, begun, stopped } = oneThread();
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);
  for (let count = 0; count < 60; count++) void ask('left', ms, { gone: leaving.signal });
  void ask('stayed', 1, { party: STRANGERS });
  await vi.advanceTimersByTimeAsync(1);
  leaving.abort();
  await vi.advanceTimersByTimeAsync(1100);
  expect({ begun, stopped }).toEqual({ begun: ['left', 'stayed'], stopped: expected });
});

it('says "ask for less" of work that had the time, and "try again" of work that only waited', async () => {
  const { ask } = oneThread();
  const asked = Promise.all([ask('heavy', 50_000), ask('behind', 5000)]);
  await vi.advanceTimersByTimeAsync(40_000);
  expect(await asked).toEqual(['too-large', 'unavailable']);
});

it('logs a thread that fails between questions', async () => {
  const lines: string[] = [];
  const threads = threadsOf(1, createLogger('error', { write: (line) => lines.push(line) }));
  threads.emit('error', new Error('Out of threads'));
  expect(lines).toEqual([expect.stringContaining('Out of threads')]);
  await threads.destroy();
});
