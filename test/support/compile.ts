import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const folder = resolve('node_modules/.cache/tablelog');

export const cli = resolve(folder, 'src/cli/main.js');

/** Process tests run today's source, and leave dist/ alone in case a server is running from it. */
export function setup() {
  rmSync(folder, { recursive: true, force: true });
  const options = ['-p', 'tsconfig.build.json', '--noCheck', '--declaration', 'false', '--outDir', folder];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...options], { stdio: 'inherit' });
  cpSync('machines/packs', resolve(folder, 'machines/packs'), { recursive: true });
  cpSync('package.json', resolve(folder, 'package.json'));
}
