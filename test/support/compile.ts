import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

/** Laid out as the package is, so that `tablelog/client` can be imported from inside it. */
const root = resolve('node_modules/.cache/tablelog');
export const compiled = resolve(root, 'dist');

export const cli = resolve(compiled, 'src/cli/main.js');

/** Process tests run today's source, and leave dist/ alone in case a server is running from it. */
export function setup() {
  rmSync(root, { recursive: true, force: true });
  const options = ['-p', 'tsconfig.build.json', '--noCheck', '--declaration', 'false', '--outDir', compiled];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...options], { stdio: 'inherit' });
  cpSync('machines/packs', resolve(compiled, 'machines/packs'), { recursive: true });
  cpSync('package.json', resolve(root, 'package.json'));
}
