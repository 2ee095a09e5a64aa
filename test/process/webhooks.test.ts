import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ADMIN_KEY, newCampaign, note } from '../support/api.js';
import { serve } from '../support/process.js';
import { receiver } from '../support/receiver.js';

it('sends again, under the same id, what a killed server had begun, and then the rest', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tablelog-hooks-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const settings = {
    TABLELOG_DATA: folder,
    TABLELOG_ADMIN_KEY: ADMIN_KEY,
    TABLELOG_WEBHOOK_ALLOW: '127.0.0.1',
  };
  const { url, gets } = await receiver((response, count) => count > 1 && response.end());
  const first = await serve(settings).started();
  const gm = await newCampaign(first);
  expect((await gm.post('/webhooks', { url })).status).toBe(201);
  for (const text of ['One', 'Two']) await gm.do(note(text));
  await gets(1);
  await first.stop('SIGKILL');

  await serve(settings).started();
  const got = await gets(3);
  expect(got.map(({ body }) => body.data.events.at(-1).data.text)).toEqual(['One', 'One', 'Two']);
  expect(got[1]!.headers['webhook-id']).toBe(got[0]!.headers['webhook-id']);
});
