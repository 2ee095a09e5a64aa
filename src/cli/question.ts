import { type Command, InvalidArgumentError } from 'commander';
import type { Reading } from '../../machines/core/game.js';
import { Refusal } from '../../machines/core/refusal.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { EXIT, reportFailure } from './failure.js';
import { packOption } from './pack-option.js';

/** The options that every question about the rules has. */
export interface Asking {
  pack: string[];
  json?: boolean;
}

const EXIT_CODES = `
It needs no server. Exits with 0 when done, 1 when the question is refused, and
2 when a pack can't be read.`;

export function wholeNumber(text: string): number {
  if (/^[+-]?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

export function withRollOptions(command: Command): Command {
  return command
    .option('--modifier <n>', 'all that is added to the dice (default: 0)', wholeNumber)
    .option('--advantage', 'roll with advantage')
    .option('--disadvantage', 'roll with disadvantage');
}

export function withAskingOptions(command: Command): Command {
  return command
    .addOption(packOption())
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', EXIT_CODES);
}

/** Puts a question to the built-in packs and those that are named, and prints the answer or the refusal. */
export async function answer<Answer>(
  { pack, json }: Asking,
  ask: (reading: Reading) => Answer | Refusal,
  tell: (answer: Answer) => string,
): Promise<void> {
  const { readingOf } = await import('../../machines/analysis/design.js');
  const { builtInRules } = await import('../log/built-in-rules.js');
  const { designOfFiles } = await import('../tools/packs/pack-files.js');
  try {
    const found = ask(readingOf(builtInRules(), await designOfFiles(pack)));
    if (found instanceof Refusal) {
      console.error(escapeControls(`tablelog: ${found.detail}`));
      process.exitCode = EXIT.refused;
    } else console.log(json ? escapeControls(JSON.stringify(found)) : tell(found));
  } catch (error) {
    reportFailure(error);
  }
}
