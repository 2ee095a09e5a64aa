import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Tablelog } from './index.js';

type Answer = (init: RequestInit) => Response | Promise<Response>;

const note = { type: 'note.add', text: 'Hello' } as const;
const accepted: Answer = () => Response.json({ seq: 2, events: [], waiting: [] });
const lost: Answer = () => Promise.reject(new TypeError('fetch failed'));
const silent: Answer = ({ signal }) =>
  new Promise((_resolve, reject) => signal!.addEventListener('abort', () => reject(signal!.reason)));

function problem(status: number, code: string, headers = {}): Answer {
  const init = { status, headers: { 'content-type': 'application/problem+json', ...headers } };
  return () => Response.json({ status, code, detail: 'No.' }, init);
}

/** Sends the text, and then nothing until the client hangs up. */
function stream(text: string): Answer {
  return ({ signal }) => {
    const body = new ReadableStream({
      start(controller) {
        controller.enqueue(new TextEncoder().encode(text));
        signal!.addEventListener('abort', () => controller.error(signal!.reason));
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
}

function answering(...answers: Answer[]) {
  const requests: { url: URL; key: string | null; signal: AbortSignal }[] = [];
  async function fetch(url: URL, init: RequestInit) {
    requests.push({ url, key: new Headers(init.headers).get('idempotency-key'), signal: init.signal! });
    return answers[requests.length - 1](init);
  }
  const tablelog = new Tablelog({ url: 'http://127.0.0.1/games/', retries: 3, fetch });
  return { campaign: tablelog.campaign({ id: 'c', token: 't' }), requests };
}

/** The result or the error, once every pause has run out. */
async function outcomeOf(work: Promise<unknown>) {
  const outcome = work.catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a request', () => {
  it('keeps one key through a lost connection, silence and a proxy, and the next has another', async () => {
    const { campaign, requests } = answering(
      lost,
      silent,
      () => new Response('<html>', { status: 502 }),
      accepted,
      accepted,
    );
    expect(await outcomeOf(campaign.send(note))).toMatchObject({ seq: 2 });
    await campaign.send(note);
    expect(requests.map(({ key }) => key === requests[0].key)).toEqual([true, true, true, true, false]);
    expect(requests[0].url.pathname).toBe('/games/v1/campaigns/c/commands');
  });

  it.each(['20', 'Thu, 01 Jan 1970 00:00:20 GMT'])('waits out Retry-After: %s', async (delay) => {
    vi.setSystemTime(0);
    const { campaign, requests } = answering(problem(503, 'unavailable', { 'retry-after': delay }), accepted);
    const sending = campaign.send(note);
    await vi.advanceTimersByTimeAsync(19_999);
    expect(requests).toHaveLength(1);
    expect(await outcomeOf(sending)).toMatchObject({ seq: 2 });
  });

  it('gives up with the key to try again with', async () => {
    const { campaign, requests } = answering(lost, lost, lost, lost, accepted);
    expect(await outcomeOf(campaign.send(note))).toMatchObject({
      code: 'unreachable',
      transient: true,
      key: requests[0].key,
    });
  });

  it('is not sent again after a refusal', async () => {
    const { campaign } = answering(problem(409, 'not-now'), accepted);
    expect(await outcomeOf(campaign.send(note))).toMatchObject({
      code: 'not-now',
      status: 409,
      message: 'No.',
      transient: false,
    });
  });

  it('with no key is sent again only after the rate limit', async () => {
    const { campaign, requests } = answering(problem(429, 'rate-limited'), lost, accepted);
    expect(await outcomeOf(campaign.addSeat({ name: 'Guest', role: 'spectator' }))).toMatchObject({
      code: 'unreachable',
    });
    expect(requests).toHaveLength(2);
  });

  it.each([silent, lost])('stops when it is aborted, waiting or pausing', async (answer) => {
    const { campaign, requests } = answering(answer, accepted);
    const leaving = new AbortController();
    const reading = campaign.state({}, { signal: leaving.signal });
    await vi.advanceTimersByTimeAsync(1);
    leaving.abort('Gone');
    await expect(reading).rejects.toBe('Gone');
    expect(requests).toHaveLength(1);
  });

  it('lets no id lead to another route', async () => {
    const { campaign, requests } = answering(accepted);
    await expect(campaign.removeSeat('..')).rejects.toThrow('not the id of a seat');
    await campaign.removeSeat('../x?');
    expect(requests[0].url.pathname).toBe('/games/v1/campaigns/c/seats/..%2Fx%3F');
  });
});

it('a stream that falls silent resumes from its last head, and hangs up when it is left', async () => {
  const { campaign, requests } = answering(
    stream('data: {"seq":4}\n\nevent: novelty\ndata: ?\n\nevent: head\ndata: {"seq":6}\n\ndata: {"se'),
    stream(': beat\n\ndata: {"seq":7}\n\n'),
  );
  const events = campaign.events({ after: 3 });
  expect((await events.next()).value).toEqual({ seq: 4 });
  const next = events.next();
  await vi.advanceTimersByTimeAsync(46_000);
  expect((await next).value).toEqual({ seq: 7 });
  await events.return();
  expect(requests.map(({ url, signal }) => [url.search, signal.aborted])).toEqual([
    ['?after=3', true],
    ['?after=6', true],
  ]);
});

it.each(['events', 'stream'] as const)('%s hangs up on `return` while it waits for more', async (method) => {
  const { campaign, requests } = answering(stream(': beat\n\n'));
  const messages = campaign[method]();
  const next = messages.next();
  await vi.advanceTimersByTimeAsync(1);
  const leaving = messages.return();
  await vi.advanceTimersByTimeAsync(1);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true]);
  expect(await Promise.all([next, leaving])).toMatchObject([{ done: true }, { done: true }]);
});

it('a live view whose load runs ahead of the stream shows no older waits with it', async () => {
  const tableAt = (seq: number): Answer[] => [
    () => Response.json({ seq, actions: [] }),
    () => Response.json({ seq, state: {} }),
  ];
  const waitsAt = (seq: number) => [{ type: 'move.roll', flow: `flow-${seq}`, for: 'ada' }];
  const headAt = (seq: number) => `event: head\ndata: ${JSON.stringify({ seq, waiting: waitsAt(seq) })}\n\n`;
  const { campaign } = answering(...tableAt(1), stream([1, 2, 3].map(headAt).join('')), ...tableAt(3));
  const shown: unknown[] = [];
  const stop = campaign.live().subscribe(({ table }) => table && shown.push([table.seq, table.waiting]));
  await vi.advanceTimersByTimeAsync(1000);
  stop();
  expect(shown).toEqual([
    [1, waitsAt(1)],
    [3, waitsAt(3)],
  ]);
});

it.each(['localhost:4280', '127.0.0.1:4280', '/games', ''])('refuses the url "%s" at once', (url) => {
  expect(() => new Tablelog({ url })).toThrow('must start with http://');
});
