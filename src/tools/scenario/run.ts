import { randomBytes } from 'node:crypto';
import { builtInRules } from '../packs/built-in-rules.js';
import { CannotPlay } from './cannot-play.js';
import { FileFault } from './file-fault.js';
import { harmless } from './harmless.js';
import { inMemory } from './memory-table.js';
import { play, type PlayedStep } from './play.js';
import { readScenario } from './read-scenario.js';
import { onServer } from './served-table.js';
import { linesOfEnding, linesOfStep } from './story.js';
import type { OpenTable } from './table.js';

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
    lines.forEach((line) => terminal[stream](harmless(line)));

  try {
    const scenario = await readScenario(file);
    const tell = (played: PlayedStep): void => {
      if (played.step === 1) print('log', [scenario.title, '']);
      print('log', linesOfStep(played, options.verbose ?? false));
    };
    const outcome = await play(scenario, tableFor(options), options.json ? undefined : tell);

    if (options.json) print('log', JSON.stringify(outcome, null, 2).split('\n'));
    else print(outcome.ok ? 'log' : 'error', ['', ...linesOfEnding(outcome)]);
    return outcome.ok ? EXIT.holds : EXIT.doesNotHold;
  } catch (error) {
    if (!(error instanceof FileFault || error instanceof CannotPlay)) throw error;
    print('error', [error.message]);
    return EXIT.cannotPlay;
  }
}

function tableFor({ url, adminKey, seed = randomBytes(4).toString('hex') }: PlayOptions): OpenTable {
  if (url === undefined) return inMemory(builtInRules(), seed);
  if (!adminKey)
    throw new CannotPlay("--url needs the server's admin key: give --admin-key or set TABLELOG_ADMIN_KEY.");
  return onServer(url, adminKey);
}
