import { expect, onTestFinished } from 'vitest';
import type { SeatApi } from './api.js';

/** A whole reply, or a stream up to the point where it has caught up. */
export async function textUntilHead(response: Response) {
  let text = '';
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (/^event: head\n.*\n\n/m.test(text)) break;
  }
  return text;
}

async function* blocksOf(response: Response) {
  let rest = '';
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    const blocks = (rest + chunk).split('\n\n');
    rest = blocks.pop()!;
    yield* blocks;
  }
}

/** Opens a seat's stream until the test ends. It reads only when asked, and holds the server to the format. */
export async function openStream(seat: SeatApi, query = '', headers = {}) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await fetch(`${seat.url}/stream${query}`, {
    headers: { authorization: `Bearer ${seat.token}`, ...headers },
    signal: leaving.signal,
  });
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/event-stream']);

  const blocks = blocksOf(response);
  const seen = { events: [], heads: [], views: [], patches: [], comments: 0 };
  const lists = {
    head: seen.heads,
    ...(query.includes('view=true') && { view: seen.views, patch: seen.patches }),
  };

  async function readUntil(isEnough: () => boolean) {
    while (!isEnough()) {
      const { done, value } = await blocks.next();
      if (done) break;
      if (value.startsWith(':')) seen.comments++;
      else {
        const [, id, name, data] = /^(?:id: (\d+)|event: (\w+))\ndata: ([^\n]+)$/.exec(value)!;
        const message = JSON.parse(data);
        if (id) expect(message.seq).toBe(Number(id));
        (id ? seen.events : lists[name]).push(message);
      }
    }
    return seen;
  }

  return {
    seen,
    readUntil,
    upTo: (seq: number) => readUntil(() => seen.heads.at(-1)?.seq >= seq),
    toEnd: () => readUntil(() => false),
    leave: () => leaving.abort(),
  };
}
