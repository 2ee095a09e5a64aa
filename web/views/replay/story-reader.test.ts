import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { StoryReader } from './story-reader';
import { HELD } from './stretch';

const HEAD = 100_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A log with a step at every `spacing` seqs, paged as the server does: 50 steps or 2,000 seqs at a time. */
function readerOf(spacing: number) {
  const log = { head: HEAD, requests: 0, down: false };
  const reader = new StoryReader(async ({ after, before, limit = 50 }) => {
    log.requests++;
    if (log.down) throw new Error('Away');
    const by = after === undefined ? -1 : 1;
    const steps = [];
    let next = after ?? before;
    const more = () => (by < 0 ? next > 1 : next < Math.min(log.head, before - 1));
    for (let scanned = 0; more() && scanned < 2000 && steps.length < limit; scanned++) {
      next += by;
      if (next % spacing === 0) steps.push({ lastSeq: next });
    }
    return { steps: by < 0 ? steps.reverse() : steps, next, more: more() };
  });
  reader.growTo(HEAD);
  const stop = reader.subscribe(() => undefined);
  const seqs = () => reader.current().stretch.steps.map(({ lastSeq }) => lastSeq);
  return { reader, log, seqs, stop };
}

const every = (spacing, first, count) => Array.from({ length: count }, (_, index) => first + index * spacing);

it('reads both sides of a moment, and its own step, in one request', async () => {
  const { reader, log, seqs } = readerOf(5);
  reader.goTo(50_002);
  expect(await reader.stepBy(50_002)).toEqual({ lastSeq: 50_000 });
  await vi.runAllTimersAsync();
  expect(seqs()).toEqual(every(5, 49_925, 32));
  expect(log.requests).toBe(1);
});

it('keeps nobody waiting for a step that it is no longer going to read', async () => {
  const { reader } = readerOf(5);
  reader.goTo(1000);
  reader.goTo(50_000);
  const step = reader.stepBy(50_000);
  reader.goTo(90_000);
  expect(await step).toBeUndefined();
});

it('holds a bounded stretch with no gap, however far it is read either way', async () => {
  const { reader, seqs } = readerOf(5);
  reader.goTo(3000);
  reader.want({ earlier: true, later: false });
  await vi.runAllTimersAsync();
  expect(seqs()).toEqual(every(5, 5, HELD));
  reader.want({ earlier: false, later: true });
  await vi.runAllTimersAsync();
  expect(seqs()).toEqual(every(5, HEAD - 5 * (HELD - 1), HELD));
});

it('reads on through empty pages', async () => {
  const { reader, seqs } = readerOf(30_000);
  reader.goTo(HEAD);
  reader.want({ earlier: true, later: true });
  await vi.runAllTimersAsync();
  expect(seqs()).toEqual([30_000, 60_000, 90_000]);
});

it('reads only the first and the last of the places that a drag passes', async () => {
  const { reader, log, seqs } = readerOf(5);
  for (let seq = 1000; seq <= 90_000; seq += 1000) reader.goTo(seq);
  await vi.runAllTimersAsync();
  expect(log.requests).toBe(2);
  expect(seqs()).toContain(90_000);
});

it.each([
  [50_000, [-1], 40_000],
  [50_001, [-1], 50_000],
  [50_000, [1, 1, 1], 80_000],
  [50_000, [-10], 10_000],
  [10_000, [-1], undefined],
  [0, [1], 10_000],
])('walks from %i by %j to %s, reading as far as it must', async (from, strides, to) => {
  const { reader } = readerOf(10_000);
  const arrivals = [];
  for (const by of strides) reader.walk(from, by, (step) => arrivals.push(step?.lastSeq));
  await vi.runAllTimersAsync();
  expect(arrivals).toEqual([to]);
});

it('adds live play to what it holds', async () => {
  const { reader, log, seqs } = readerOf(5);
  reader.goTo(HEAD);
  await vi.runAllTimersAsync();
  reader.growTo((log.head += 10));
  reader.goTo(log.head);
  await vi.runAllTimersAsync();
  expect(seqs()).toEqual(every(5, HEAD - 155, 34));
});

it('stops at a failure, and goes on when told to try again', async () => {
  const { reader, log, seqs } = readerOf(5);
  log.down = true;
  reader.goTo(HEAD);
  await vi.runAllTimersAsync();
  expect([reader.current().error.message, log.requests]).toEqual(['Away', 1]);
  log.down = false;
  reader.retry();
  await vi.runAllTimersAsync();
  expect([reader.current().error, seqs().at(-1)]).toEqual([undefined, HEAD]);
});

it('stops searching when nobody is looking', async () => {
  const { reader, log, stop } = readerOf(30_000);
  reader.goTo(HEAD);
  reader.want({ earlier: true, later: true });
  stop();
  await vi.runAllTimersAsync();
  expect(log.requests).toBe(1);
});
