import { randomBytes } from 'node:crypto';
import { builtInRules } from '../../log/built-in-rules.js';
import { NotServed } from '../transfer/not-served.js';
import { CannotPlay } from './cannot-play.js';
import { FileFault } from '../../platform/text/file-fault.js';
import { escapeControls } from '../../platform/text/escape-controls.js';
import { inMemory } from './memory-driver.js';
import { play, type PlayedStep } from './play.js';
import { readScenario } from './read-scenario.js';
import { onServer } from './http-driver.js';
import { linesOfEnding, linesOfStep } from './story.js';
import type { OpenDriver } from './driver.js';

export interface PlayOptions {
  url?: string;
  adminKey?: string;
  seed?: string;
  json?: boolean;
  verbose?: boolean;
}

type Terminal = Record<'log' | 'error', (line: string) => void>;

const EXIT = { holds: 0, doesNotHold: 1, cannotPlay: 2 };

/** All of `tablelog play` but its flags. Gives the exit code. */
export async function run(file: string, options: PlayOptions, terminal: Terminal): Promise<number> {
  const print = (stream: keyof Terminal, lines: string[]): void =>
    lines.forEach((line) => terminal[stream](escapeControls(line)));

  try {
    const scenario = await readScenario(file, (warning) => print('error', [warning]));
    const tell = (played: PlayedStep): void => {
      if (played.step === 1) print('log', [scenario.title, '']);
      print('log', linesOfStep(played, options.verbose ?? false));
    };
    const outcome = await play(scenario, driverFor(options), options.json ? undefined : tell);

    if (options.json) print('log', JSON.stringify(outcome, null, 2).split('\n'));
    else print(outcome.ok ? 'log' : 'error', ['', ...linesOfEnding(outcome)]);
    return outcome.ok ? EXIT.holds : EXIT.doesNotHold;
  } catch (error) {
    if (!(error instanceof FileFault || error instanceof CannotPlay || error instanceof NotServed))
      throw error;
    print('error', [error.message]);
    return EXIT.cannotPlay;
  }
}

function driverFor({ url, adminKey, seed = randomBytes(4).toString('hex') }: PlayOptions): OpenDriver {
  if (url === undefined) return inMemory(builtInRules(), seed);
  if (!adminKey)
    throw new CannotPlay("--url needs the server's admin key: give --admin-key or set TABLELOG_ADMIN_KEY.");
  return onServer(url, adminKey);
}
