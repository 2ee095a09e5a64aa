import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { cli } from './compile.js';

/** Runs `tablelog serve` as its own process, with no rate limit and these settings, until the test ends. */
export function serve(settings: Record<string, string>) {
  const child = spawn(process.execPath, [cli, 'serve'], {
    env: { PORT: '0', TABLELOG_RATE_LIMIT: '0', ...settings },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));

  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));

  async function started() {
    await Promise.race([once(child.stdout, 'data'), ended]);
    const url = /serving at (\S+)/.exec(output.stdout)?.[1];
    if (!url) throw new Error(`The server did not start: ${output.stderr}`);
    return { url, welcome: output.stdout, stop };
  }
  return { started, ended };
}
