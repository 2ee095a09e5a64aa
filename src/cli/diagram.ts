import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { MACHINE_FORMATS, type MachineFormat, type View } from '../../machines/analysis/diagram/schema.js';
import type { Reading } from '../../machines/core/game.js';
import { Refusal } from '../../machines/core/refusal.js';
import { FileFault } from '../platform/text/file-fault.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { EXIT, reportFailure } from './failure.js';
import { packOption } from './pack-option.js';
import { withRollOptions } from './question.js';
import { viewOption } from './view-option.js';

interface DiagramOptions {
  pack: string[];
  format?: MachineFormat;
  view: View;
  modifier?: number;
  advantage?: boolean;
  disadvantage?: boolean;
  out?: string;
  json?: boolean;
}

const EXTENSIONS = new Map<string, MachineFormat>([
  ...MACHINE_FORMATS.map((format) => [`.${format}`, format] as const),
  ['.mmd', 'mermaid'],
  ['.gv', 'dot'],
]);

const EXIT_CODES = `
It needs no server. Exits with 0 when done, 1 when the diagram is refused, and
2 when a pack can't be read or the file can't be written.`;

export function diagramCommand(): Command {
  return withRollOptions(new Command('diagram'))
    .description('draw a move, a fight, a battle or a casting')
    .argument('[id]', 'what to draw; without it, list all that can be drawn')
    .addOption(packOption())
    .addOption(
      new Option('--format <format>', "by default that of --out's extension, or svg").choices(
        MACHINE_FORMATS,
      ),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(viewOption())
    .option('-o, --out <file>', 'write here, and not to standard output')
    .addHelpText('after', EXIT_CODES)
    .action((id: string | undefined, options: DiagramOptions, command: Command) =>
      diagram(id, options, command).catch(reportFailure),
    );
}

async function diagram(
  machine: string | undefined,
  options: DiagramOptions,
  command: Command,
): Promise<void> {
  const { pack, out, json, format = formatOf(out), ...roll } = options;
  if (machine === undefined && out !== undefined) command.error('error: --out needs the id of what to draw');
  if (!format) command.error(`error: end --out with ${[...EXTENSIONS.keys()].join(', ')}, or give --format`);
  const { readingOf } = await import('../../machines/analysis/design.js');
  const { builtInRules } = await import('../log/built-in-rules.js');
  const { designOfFiles } = await import('../tools/packs/pack-files.js');
  const reading = readingOf(builtInRules(), await designOfFiles(pack));
  if (machine === undefined) return list(reading, format);

  const { draw } = await import('../tools/design/drawing.js');
  const drawing = await draw(reading, { machine, format, ...roll });
  if (drawing instanceof Refusal) {
    console.error(escapeControls(`tablelog: ${drawing.detail}`));
    process.exitCode = EXIT.refused;
  } else if (out === undefined)
    console.log(drawing.text.trimEnd().split('\n').map(escapeControls).join('\n'));
  else await save(out, drawing.text);
}

async function list({ rules, state }: Reading, format: MachineFormat): Promise<void> {
  const { machinesOf } = await import('../../machines/analysis/catalogue.js');
  const machines = machinesOf(rules, state);
  const width = Math.max(...machines.map(({ id }) => id.length));
  if (format === 'json') console.log(escapeControls(JSON.stringify({ machines })));
  else for (const { id, title } of machines) console.log(escapeControls(`${id.padEnd(width)}  ${title}`));
}

async function save(file: string, text: string): Promise<void> {
  await writeFile(file, text).catch((error: unknown) => {
    throw new FileFault(
      file,
      undefined,
      `cannot be written (${error instanceof Error ? error.message : String(error)})`,
    );
  });
}

function formatOf(file: string | undefined): MachineFormat | undefined {
  if (file === undefined) return 'svg';
  return /\.xstate\.json$/i.test(file) ? 'xstate' : EXTENSIONS.get(extname(file).toLowerCase());
}
