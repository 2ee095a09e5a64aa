import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ADMIN_KEY } from '../support/api.js';
import { compiled } from '../support/compile.js';
import { startService } from '../support/service.js';

const { url } = await startService();
const snippets = [...readFileSync('docs/front-ends/client.md', 'utf8').matchAll(/^```ts\n(.*?)^```/gms)];
const program = snippets.map(([, code]) => code).join('\n');

function faultsIn(source: string): string[] {
  const file = join(compiled, 'guide.mts');
  writeFileSync(file, source);
  const checked = ts.createProgram([file], {
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    types: [],
    paths: { 'tablelog/client': [resolve('src/client/index.ts')] },
  });
  return ts
    .getPreEmitDiagnostics(checked)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

it("the guide's snippets and the client compile with a browser's types alone", () => {
  const mistakes = `
    // @ts-expect-error A note needs its text.
    await gm.send({ type: 'note.add' });
    // @ts-expect-error There is no such command.
    await gm.send({ type: 'note.erase' });
    // @ts-expect-error A note has no total.
    for await (const event of gm.events()) if (event.type === 'note.added') event.data.total.toFixed();`;
  expect(faultsIn(program + mistakes)).toEqual([]);
});

it("types an action's type, needs and keywords, and says readably what is misspelt", () => {
  const faults = faultsIn(`
    import type { Action, Campaign, Need } from 'tablelog/client';
    declare const [action, campaign]: [Action, Campaign];
    const ranges: string[] | undefined = action.schema?.['x-bands']?.map(({ range }) => range);
    const track: 'fast' | 'measured' | 'heavy' | undefined = action.schema?.['x-tracks']?.run?.[0];
    const name: string | undefined = action.schema?.['x-names']?.characters[0]?.title;
    const need: Need | undefined = action.needs?.find(({ kind }) => kind === 'choices');
    if (action.type === 'move.rol') await campaign.unavailable({ type: 'move.rol' });
    await campaign.take(action, { text: need?.kind === 'list' }, { actions: 'needs' });`);
  expect(faults).toEqual([
    expect.stringMatching(/^This comparison appears to be unintentional.*'"move.rol"' have no overlap\.$/),
    expect.stringMatching(/^Type '"move.rol"' is not assignable.*Did you mean '"move.roll"'\?$/),
    expect.stringMatching(/'"list"' have no overlap\.$/),
  ]);
  for (const fault of faults) expect(fault.length).toBeLessThan(500);
});

it("the guide's snippets do what it says, and leave nothing running", async () => {
  const file = join(compiled, 'guide.mjs');
  const filledIn = program.replace('http://127.0.0.1:4280', url).replace('<the admin key>', ADMIN_KEY);
  writeFileSync(
    file,
    ts.transpile(filledIn, { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext }),
  );

  const { stdout } = await promisify(execFile)(process.execPath, [file], { timeout: 30_000 });
  const lines = stdout.trimEnd().split('\n');
  expect(lines.slice(0, 5)).toEqual([
    'Waiting for ada: move.roll',
    'Brew Alchemy needs a recipe and an alchemical cache.',
    'It would be forbidden.',
    'It was forbidden.',
    'Rolled once: true',
  ]);
  expect(lines.slice(-3)).toEqual([
    expect.stringContaining('Force Your Way'),
    expect.stringMatching(/^The total is \d+\.$/),
    'On screen: Ada',
  ]);
});
