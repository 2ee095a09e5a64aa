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

  it.each([
    ['{"title":"Bad Gateway","status":502}', ': Bad Gateway'],
    ['{"status":502,"code":"UPSTREAM_DOWN","detail":"No upstream."}', ': No upstream.'],
    ['{"code":502,"message":"No route."}', ': No route.'],
    ['null', '.'],
    ['<html>', '.'],
    ['', '.'],
  ])("tells of a gateway's problem %s, which may pass", async (body, reason) => {
    const headers = { 'content-type': 'application/problem+json' };
    const { campaign } = answering(...Array(4).fill(() => new Response(body, { status: 502, headers })));
    expect(await outcomeOf(campaign.state())).toMatchObject({
      code: 'bad-reply',
      message: `Something other than Tablelog answered 502${reason}`,
      transient: true,
    });
  });

  it.each([silent, () => new Response('', { status: 504 })])(
    'for heavy work is sent again after a lost connection, but not after a time-out',
    async (late) => {
      const { campaign, requests } = answering(lost, late, accepted);
      expect(await outcomeOf(campaign.design.odds('force-your-way'))).toMatchObject({ transient: true });
      expect(requests).toHaveLength(2);
    },
  );

  it('with no key is sent again only after the rate limit', async () => {
    const { campaign, requests } = answering(problem(429, 'rate-limited'), lost, accepted);
    expect(await outcomeOf(campaign.simulate({ move: 'defend' }))).toMatchObject({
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

it('a stream that falls silent resumes from its last event, and hangs up when it is left', async () => {
  const { campaign, requests } = answering(
    stream(
      'data: {"seq":3}\n\ndata: {"seq":4,"at":"noon"}\n\nevent: novelty\ndata: ?\n\nevent: head\ndata: {"seq":6}\n\ndata: {"se',
    ),
    stream(': beat\n\ndata: {"seq":7}\n\n'),
  );
  const events = campaign.events({ after: 3 });
  expect((await events.next()).value).toEqual({ seq: 4, at: 'noon' });
  const next = events.next();
  await vi.advanceTimersByTimeAsync(46_000);
  expect((await next).value).toEqual({ seq: 7 });
  await events.return();
  expect(requests.map(({ url, signal }) => [url.search, signal.aborted])).toEqual([
    ['?after=2', true],
    ['?after=4&since=noon', true],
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

describe('a live view', () => {
  const message = (name: string, data: object) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
  const head = (seq: number) => message('head', { seq, waiting: [] });
  const whole = (seq: number, day: number) =>
    message('view', { seq, state: { day }, actions: [{ id: 'a' }, { id: 'b' }] }) + head(seq);
  const change = (seq: number, ...patch: object[]) => message('patch', { seq, patch });

  async function shownFrom(answers: Answer[], meddle: (table) => void = () => {}) {
    const { campaign, requests } = answering(...answers);
    const shown: unknown[] = [];
    const stop = campaign.live({ waiting: true }).subscribe(({ status, table }) => {
      shown.push(
        status === 'live' ? [table.seq, table.state.day, table.actions.map(({ id }) => id).join('')] : status,
      );
      if (table) meddle(table);
    });
    // A first pause for each loss: none has grown.
    await vi.advanceTimersByTimeAsync(answers.length * 250);
    stop();
    return { shown, queries: requests.map(({ url }) => url.search) };
  }

  it('shows a change only with its head, over one connection', async () => {
    const day = (value: number) => ({ op: 'replace', path: '/state/day', value });
    const text = whole(1, 1) + change(3, day(2)) + head(3) + head(5) + change(7, day(3));
    expect(await shownFrom([stream(text)])).toEqual({
      shown: ['connecting', [1, 1, 'ab'], [3, 2, 'ab'], [5, 2, 'ab']],
      queries: ['?waiting=true&view=true'],
    });
  });

  it('is not put out of step by a listener that changes its table', async () => {
    const text = whole(1, 1) + change(2, { op: 'remove', path: '/actions/0' }) + head(2);
    const { shown } = await shownFrom([stream(text)], (table) => table.actions.reverse());
    expect(shown.at(-1)).toEqual([2, 1, 'b']);
  });

  it('starts afresh after a lost connection or a change that does not fit, even at an earlier seq', async () => {
    const misfit = change(9, { op: 'remove', path: '/state/flows/gate' }) + head(9);
    const { shown } = await shownFrom([lost, stream(whole(8, 4) + misfit), stream(whole(2, 1))]);
    expect(shown).toEqual(['connecting', 'offline', [8, 4, 'ab'], 'offline', [2, 1, 'ab']]);
  });
});

it.each(['localhost:4280', '127.0.0.1:4280', '/games', ''])('refuses the url "%s" at once', (url) => {
  expect(() => new Tablelog({ url })).toThrow('must start with http://');
});
