import { resolve } from 'node:path';
import { ADMIN_KEY } from '../../support/api.js';
import { Daemon } from './daemon.js';
import { until } from './until.js';

const MAIN = resolve(process.env.TABLELOG_MAIN || 'dist/src/cli/main.js');

/** One `tablelog serve`, through any number of lives. */
export class Instance {
  /** Empty while it is down. */
  url = '';
  private daemon?: Daemon;

  constructor(private readonly settings: Record<string, string>) {}

  async start() {
    const env = {
      PORT: '0',
      TABLELOG_ADMIN_KEY: ADMIN_KEY,
      TABLELOG_RATE_LIMIT: '0',
      TABLELOG_LOG: 'error',
      ...this.settings,
    };
    const daemon = (this.daemon = new Daemon(process.execPath, [MAIN, 'serve', '--json'], { env }));
    await until('the instance is up', () => daemon.hasSaid('"url"'));
    this.url = /"url":"(.+?)"/.exec(daemon.output)![1];
  }

  async kill() {
    this.url = '';
    return this.daemon?.stop('SIGKILL');
  }

  /** No fault may crash it, or make it log an error. */
  assertWell() {
    const { output, running } = this.daemon!;
    if (this.url && (!running || output.trim().includes('\n')))
      throw new Error(`An instance ${running ? 'complained' : 'died'}:\n${output.slice(0, 5000)}`);
  }
}
