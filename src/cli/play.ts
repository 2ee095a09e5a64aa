import { Command, Option } from 'commander';
import type { PlayOptions } from '../tools/scenario/run.js';
import { serverUrl } from './server-option.js';

export function playCommand(): Command {
  return new Command('play')
    .description('play a scenario file and tell its story')
    .argument('<file>', 'a scenario, in YAML or JSON')
    .option('--url <url>', 'play into a new campaign on this server, not in memory', serverUrl)
    .addOption(new Option('--admin-key <key>', "that server's admin key").env('TABLELOG_ADMIN_KEY'))
    .addOption(new Option('--seed <text>', 'roll the same dice on every run').conflicts('url'))
    .option('--json', 'print the steps, their events and the last state as JSON')
    .option('--verbose', "also show each command and each step of the game's machines")
    .action(async (file: string, options: PlayOptions) => {
      // Loaded here so that --help and the other commands don't wait for the rules.
      const { run } = await import('../tools/scenario/run.js');
      process.exitCode = await run(file, options, console);
    });
}
