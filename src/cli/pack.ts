import { Command, Option } from 'commander';
import { Refusal } from '../../machines/core/refusal.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { EXIT, EXIT_CODES, reportFailure } from './failure.js';
import type { InstallOptions } from './pack-install.js';
import { serverOption } from './server-option.js';

export function packCommand(): Command {
  const pack = new Command('pack').description('start a pack of your own, and bring it to a campaign');
  pack
    .command('list')
    .description('list the built-in packs and their moves')
    .option('--json', 'print them as JSON')
    .action(list);
  pack
    .command('show')
    .description('print a built-in move or pack as YAML to start from')
    .argument('<id>', 'one that "tablelog pack list" names')
    .action(show);
  pack.command('schema').description("print the format's JSON Schema, for editors").action(schema);
  pack
    .command('install')
    .description('lint a pack, and install it in a campaign')
    .argument('<file>', 'a pack in YAML or JSON')
    .addOption(
      new Option('--campaign <id>', "the campaign's id").env('TABLELOG_CAMPAIGN').makeOptionMandatory(),
    )
    .addOption(serverOption())
    .addOption(new Option('--token <token>', "a GM's token").env('TABLELOG_TOKEN').makeOptionMandatory())
    .addHelpText('after', EXIT_CODES)
    .action(async (file: string, options: InstallOptions) => {
      const { install } = await import('./pack-install.js');
      await install(file, options).catch(reportFailure);
    });
  return pack;
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { builtInSources } = await import('../tools/packs/move-source.js');
  const packs = builtInSources().map(({ id, version, name, moves }) => ({
    id,
    version,
    name,
    moves: moves.map((move) => ({ id: move.id, name: move.name })),
  }));
  if (json) {
    console.log(JSON.stringify({ packs }));
    return;
  }
  for (const { id, version, name, moves } of packs) {
    const width = Math.max(...moves.map((move) => move.id.length));
    console.log(`${id}: ${name}, version ${version}`);
    for (const move of moves) console.log(`  ${move.id.padEnd(width)}  ${move.name}`);
  }
}

async function show(id: string): Promise<void> {
  const { moveSource } = await import('../tools/packs/move-source.js');
  const source = moveSource(id);
  if (!(source instanceof Refusal)) {
    console.log(source.trimEnd());
    return;
  }
  console.error(escapeControls(`tablelog: ${source.detail}`));
  process.exitCode = EXIT.refused;
}

async function schema(): Promise<void> {
  const { packJsonSchema } = await import('../tools/packs/pack-json-schema.js');
  console.log(JSON.stringify(packJsonSchema(), null, 2));
}
