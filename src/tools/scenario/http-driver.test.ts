import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { onServer } from './http-driver.js';

/** A server that gives these answers in turn, and then keeps to the last. */
async function answering(...answers: [status: number, body: unknown][]) {
  const server = createServer((_request, response) => {
    const [status, body] = answers.length > 1 ? answers.shift()! : answers[0];
    const type = status < 400 ? 'application/json' : 'application/problem+json';
    response.writeHead(status, { 'content-type': type, 'retry-after': '0' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { server, open: () => onServer(`http://127.0.0.1:${port}`, 'key')({ name: 'The gate' }) };
}

it('waits its turn under a rate limit', async () => {
  const { open } = await answering(
    [429, { code: 'rate-limited', detail: 'Wait.' }],
    [201, { id: 'gate', token: 'granted' }],
  );
  expect(await open()).toMatchObject({ origin: { token: 'granted' } });
});

it("does not take the server's trouble for a refusal", async () => {
  const { open } = await answering([503, { code: 'unavailable', detail: 'The database is away.' }]);
  await expect(open()).rejects.toThrow('could not serve the request. The database is away.');
});

it('says so when some other program answers', async () => {
  const { open } = await answering([200, 'Welcome']);
  await expect(open()).rejects.toThrow('does not answer as Tablelog does');
});

it('says so when nothing answers', async () => {
  const { server, open } = await answering();
  await once(server.close(), 'close');
  await expect(open()).rejects.toThrow('(ECONNREFUSED). Is the server running there?');
});
