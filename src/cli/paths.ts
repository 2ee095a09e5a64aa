import { Command } from 'commander';
import type { Terms } from '../../machines/analysis/odds/bands.js';
import { answer, type Asking, withAskingOptions, withRollOptions } from './question.js';

export function pathsCommand(): Command {
  const command = new Command('paths')
    .description('list every way through a move, with its effects and whose choices lead there')
    .argument('<id>', 'a move, or another machine such as combat-round');
  return withAskingOptions(withRollOptions(command)).action(paths);
}

async function paths(machine: string, { pack, json, ...terms }: Asking & Terms): Promise<void> {
  const { pathsOf } = await import('../../machines/analysis/paths/paths.js');
  const { pathsText } = await import('../tools/reports/paths-text.js');
  await answer({ pack, json }, (reading) => pathsOf(reading, { machine, ...terms }), pathsText);
}
