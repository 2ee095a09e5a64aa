import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { run } from '../../src/tools/scenario/run.js';
import { ADMIN_KEY } from '../support/api.js';
import { startService } from '../support/service.js';

const { url } = await startService();
const example = fileURLToPath(new URL('../../examples/shape-the-matrix.yaml', import.meta.url));

async function played(options) {
  const lines: string[] = [];
  const print = (line) => lines.push(line);
  return { code: await run(example, options, { log: print, error: print }), lines };
}

it('tells the same story on a server as in memory, and hands over the campaign', async () => {
  const { code, lines } = await played({ url, adminKey: ADMIN_KEY, verbose: true });
  expect(code).toBe(0);
  expect(lines.slice(0, -2)).toEqual((await played({ verbose: true })).lines);

  const [campaign, token] = lines.slice(-2).map((line) => line.split(' ').at(-1));
  const reply = await fetch(`${campaign}/state`, { headers: { authorization: `Bearer ${token}` } });
  expect(await reply.json()).toMatchObject({ state: { characters: { ada: { wounds: 2 } } } });
});

it.each([
  [undefined, 'TABLELOG_ADMIN_KEY'],
  ['not-the-key', 'did not take the admin key'],
])('says what to do when the admin key is %s', async (adminKey, advice) => {
  expect(await played({ url, adminKey })).toEqual({ code: 2, lines: [expect.stringContaining(advice)] });
});
