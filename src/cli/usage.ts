import { writeFile } from 'node:fs/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../machines/core/refusal.js';
import { FileFault } from '../platform/text/file-fault.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import type { UsageAsked, UsageFormat } from '../tools/usage/file-report.js';
import { EXIT, EXIT_CODES, reportFailure } from './failure.js';
import { Progress } from './progress.js';
import { viewOption } from './view-option.js';

const BY_ENDING: Record<UsageFormat, RegExp> = {
  table: /\.txt$/i,
  json: /\.json$/i,
  svg: /\.svg$/i,
  mermaid: /\.(mmd|mermaid)$/i,
  dot: /\.(dot|gv)$/i,
};
const FORMATS: UsageFormat[] = ['table', 'json', 'svg', 'mermaid', 'dot'];

export function usageCommand(): Command {
  return new Command('usage')
    .description('set the play in an export against the design')
    .argument('<file>', "any seat's export", savedFile)
    .argument('[machine]', "a move's or a machine's id; with none, list how often each was played")
    .option('--session <number>', 'only this session', sessionNumber)
    .addOption(
      new Option('--format <format>', "by default a table, or what --out's name says").choices(FORMATS),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(viewOption())
    .option('-o, --out <file>', 'write here, and not to standard output')
    .addHelpText('after', EXIT_CODES)
    .action(usage);
}

type Flags = Partial<Omit<UsageAsked, 'machine'>> & { out?: string };

async function usage(
  file: string,
  machine: string | undefined,
  { session, view, out, ...flags }: Flags,
): Promise<void> {
  const { reportOnFile } = await import('../tools/usage/file-report.js');
  const format = flags.format ?? FORMATS.find((other) => BY_ENDING[other].test(out ?? '')) ?? 'table';
  const progress = new Progress('Counting', 'events read');
  try {
    const text = await reportOnFile(file, { machine, session, format, view }, (done, all) =>
      progress.at(done, all),
    );
    progress.end();
    if (text instanceof Refusal) {
      console.error(escapeControls(`tablelog: ${text.detail}`));
      process.exitCode = EXIT.refused;
    } else if (out === undefined) process.stdout.write(text);
    else {
      await writeFile(out, text).catch((error: unknown) => {
        throw new FileFault(out, undefined, `This file cannot be written. ${String(error)}`);
      });
    }
  } catch (error) {
    progress.end();
    reportFailure(error);
  }
}

function savedFile(file: string): string {
  if (file === '-') throw new InvalidArgumentError('The export is read twice. Save it to a file first.');
  return file;
}

function sessionNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Sessions count from 1.');
  return Number(text);
}
