import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

export interface Received {
  url: string;
  headers: Record<string, string>;
  text: string;
  body: ReturnType<typeof JSON.parse>;
  atMs: number;
}

/** A webhook's receiver on loopback, until the test ends. `answer` is given the count of requests so far. */
export async function receiver(
  answer: (response: ServerResponse, count: number) => unknown = (response) => response.end(),
) {
  const got: Received[] = [];
  const open = { now: 0, most: 0 };
  const server = createServer(async (request, response) => {
    open.most = Math.max(open.most, ++open.now);
    response.once('close', () => open.now--);
    const body = await text(request);
    got.push({
      url: request.url!,
      headers: request.headers as Received['headers'],
      text: body,
      body: JSON.parse(body),
      atMs: performance.now(),
    });
    answer(response, got.length);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  async function gets(count: number) {
    await expect.poll(() => got.length, { timeout: 30_000, interval: 10 }).toBeGreaterThanOrEqual(count);
    return got;
  }
  return { url: `http://127.0.0.1:${port}/hook`, port, got, gets, open };
}
