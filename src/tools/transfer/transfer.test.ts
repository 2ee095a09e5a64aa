import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { download } from './download.js';
import { upload } from './upload.js';

const folder = mkdtempSync(join(tmpdir(), 'tablelog-transfer-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'log.jsonl');
const content = 'a line\n'.repeat(50_000);
writeFileSync(file, content);

async function serving(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const send = (url: string, from = file) => upload(url, 'key', from, () => {});
const save = (url: string) => download(url, { id: 'gate', token: 't' }, join(folder, 'saved'), () => {});

it('uploads a file as a stream', async () => {
  const { url } = await serving(async (request, response) => {
    const whole = (await text(request)) === content;
    response.end(JSON.stringify({ id: String(whole), token: request.headers['transfer-encoding'] }));
  });
  expect(await send(url)).toEqual({ id: 'true', token: 'chunked' });
});

it('blames the file, not the server, when the file is missing', async () => {
  const { url } = await serving((request) => request.resume());
  await expect(send(url, join(folder, 'none'))).rejects.toThrow('no such file');
});

it('leaves no file when an export breaks off', async () => {
  const { url } = await serving((_request, response) => response.write('{', () => response.destroy()));
  await expect(save(url)).rejects.toThrow('The export broke off');
  expect(readdirSync(folder)).toEqual(['log.jsonl']);
});

describe.each([
  ['an upload', send],
  ['a download', save],
])('%s', (_name, transfer) => {
  it.each([
    [401, 'unauthenticated', true],
    [429, 'rate-limited', false],
    [503, 'unavailable', false],
  ])('asks once, and tells a refusal from trouble: %i', async (status, code, refused) => {
    const listener = vi.fn(async (request, response) => {
      await text(request);
      response.writeHead(status, { 'content-type': 'application/problem+json' });
      response.end(JSON.stringify({ code, detail: 'No.' }));
    });
    const { url } = await serving(listener);
    await expect(transfer(url)).rejects.toMatchObject({ message: 'No.', refused });
    expect(listener).toHaveBeenCalledOnce();
  });

  it('says so when some other program answers', async () => {
    const { url } = await serving((request, response) => text(request).then(() => response.end('{}')));
    await expect(transfer(url)).rejects.toThrow('does not answer as Tablelog does');
  });

  it('says so when nothing answers', async () => {
    const { server, url } = await serving(() => {});
    await once(server.close(), 'close');
    await expect(transfer(url)).rejects.toThrow('(ECONNREFUSED). Is the server running there?');
  });
});
