import { Command, InvalidArgumentError } from 'commander';
import type { Filter } from '../../machines/analysis/story/filter.js';
import { bytesOfFile } from '../log/export/export-file.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import type { Watchers } from '../tools/reports/retell.js';
import { EXIT_CODES, reportFailure } from './failure.js';
import { Progress } from './progress.js';

export function replayCommand(): Command {
  return new Command('replay')
    .description('tell the story in an export')
    .argument('<file>', "any seat's export", savedFile)
    .option('--session <number>', 'only this session', sessionNumber)
    .option('--character <id>', 'only commands about this character, or aimed at them')
    .option('--flow <id>', 'only commands in this flow')
    .option('--kind <type>', 'only commands with this type of event, such as move.rolled or combat')
    .option('--search <text>', 'only commands with a sentence that holds these words, in any order')
    .option('--json', 'print a line of JSON for each command')
    .addHelpText('after', EXIT_CODES)
    .action(replay);
}

async function replay(file: string, { json, ...filter }: Filter & { json?: boolean }): Promise<void> {
  const { retell, toldCommands } = await import('../tools/reports/retell.js');
  const progress = new Progress('Replaying', 'events read');
  // The file is read twice, and one count runs through both.
  const watchers: Watchers = {
    checking: (seq, head) => progress.at(seq, 2 * head),
    telling: (seq, head) => progress.at(head + seq, 2 * head),
  };
  try {
    let empty = true;
    const tell = json ? toldCommands : retell;
    for await (const told of tell(() => bytesOfFile(file), filter, watchers)) {
      progress.end();
      console.log(escapeControls(typeof told === 'string' ? told : JSON.stringify(told)));
      empty = false;
    }
    progress.end();
    if (empty) console.error('Nothing in the export fits.');
  } catch (error) {
    progress.end();
    reportFailure(error);
  }
}

function savedFile(file: string): string {
  if (file !== '-') return file;
  throw new InvalidArgumentError('A replay reads its export twice. Save it to a file first.');
}

function sessionNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Sessions count from 1.');
}
