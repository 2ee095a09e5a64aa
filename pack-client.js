// Packs the built client by itself, as tablelog-client. Any arguments go to `npm pack`.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const fromRoot = (path) => join(import.meta.dirname, path);
const { version, license, engines, dependencies } = JSON.parse(
  readFileSync(fromRoot('package.json'), 'utf8'),
);

// The linter lets the client import only these.
const NEEDED = ['@exodus/bytes', 'eventsource-parser'];

const manifest = {
  name: 'tablelog-client',
  version,
  description: 'The typed client of Tablelog, for Node and browsers, with none of the server',
  license,
  type: 'module',
  sideEffects: false,
  engines,
  exports: {
    '.': { types: './dist/index.d.ts', default: './dist/index.js' },
    './package.json': './package.json',
  },
  files: ['dist', '!dist/**/*.map'],
  dependencies: Object.fromEntries(NEEDED.map((name) => [name, dependencies[name]])),
};

const README = `# tablelog-client

${manifest.description}.

\`\`\`ts
import { Tablelog } from 'tablelog-client';

const table = new Tablelog({ url: 'http://127.0.0.1:4280' }).campaign({ id, token });
const { actions } = await table.actions();
\`\`\`

It is the same code as \`tablelog/client\`. "Build a front end", in Tablelog's manual, describes it.
`;

const folder = mkdtempSync(join(tmpdir(), 'tablelog-client-'));
try {
  cpSync(fromRoot('dist/src/client'), join(folder, 'dist'), { recursive: true });
  // The maps stay behind with the source, and a bundler warns of one that is named and missing.
  for (const name of readdirSync(join(folder, 'dist'), { recursive: true }).filter((one) =>
    one.endsWith('.js'),
  )) {
    const file = join(folder, 'dist', name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, ''));
  }
  cpSync(fromRoot('LICENSE'), join(folder, 'LICENSE'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  writeFileSync(join(folder, 'README.md'), README);
  execFileSync('npm', ['pack', folder, '--loglevel', 'error', ...process.argv.slice(2)], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
} finally {
  rmSync(folder, { recursive: true });
}
