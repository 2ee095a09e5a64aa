import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { newCampaign } from '../support/api.js';
import { assistantOn } from '../support/assistant.js';
import { cli } from '../support/compile.js';
import { startService } from '../support/service.js';

const service = await startService();
const gm = await newCampaign(service);

it.each([false, true])('serves the same tools on standard input and output (modern: %s)', async (modern) => {
  const env = { TABLELOG_URL: service.url, TABLELOG_TOKEN: gm.token! };
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [cli, 'mcp', gm.campaign],
    env,
  });
  const { call, firstIn } = await assistantOn(transport, modern);
  const noting = firstIn(await call('actions', { search: 'add a note' })) || {};
  await call('act', { ...noting, values: { text: `Modern: ${modern}` } });
  expect((await gm.events()).at(-1).text).toBe(`Note: Modern: ${modern}.`);
  expect(await call('look')).toContain('The academy gate');
});

// The suite's other scenarios call for its own sample tools, or for resources, prompts, logging and sessions.
it.each(['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'])(
  'passes the conformance scenario %s',
  async (scenario) => {
    // The suite sends no token, so this adds one.
    const proxy = createServer((asked, answer) => {
      const headers = { ...asked.headers, authorization: `Bearer ${gm.token}` };
      asked.pipe(
        request(`${gm.url}/mcp`, { method: asked.method, headers }, (reply) =>
          reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
        ),
      );
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    const cwd = mkdtempSync(join(tmpdir(), 'tablelog-conformance-'));
    onTestFinished(() => {
      proxy.close().closeAllConnections();
      rmSync(cwd, { recursive: true });
    });
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`;
    const suite = resolve('node_modules/.bin/conformance');
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [suite, 'server', '--url', url, '--scenario', scenario],
      { cwd },
    );
    expect(stdout).toMatch(/Passed: ([1-9])\/\1, 0 failed/);
  },
);
