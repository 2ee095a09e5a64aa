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
const snippets = [...readFileSync('docs/front-end.md', 'utf8').matchAll(/^```ts\n(.*?)^```/gms)];
const program = snippets.map(([, code]) => code).join('\n');

it("the guide's snippets and the client compile with a browser's types alone", () => {
  const file = join(compiled, 'guide.mts');
  const mistakes = `
    // @ts-expect-error A note needs its text.
    await gm.send({ type: 'note.add' });
    // @ts-expect-error There is no such command.
    await gm.send({ type: 'note.erase' });
    // @ts-expect-error A note has no total.
    for await (const event of gm.events()) if (event.type === 'note.added') event.data.total.toFixed();`;
  writeFileSync(file, program + mistakes);
  const checked = ts.createProgram([file], {
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    types: [],
    paths: { 'tablelog/client': [resolve('src/client/index.ts')] },
  });
  const faults = ts.getPreEmitDiagnostics(checked);
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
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
  expect(lines.slice(0, 4)).toEqual([
    'Waiting for ada: move.roll',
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
