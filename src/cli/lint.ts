import { Command } from 'commander';
import { counted } from '../../machines/core/words.js';
import type { Finding } from '../tools/packs/finding.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { readTextFile } from '../platform/text/text-file.js';
import { EXIT, reportFailure } from './failure.js';
import { findingText } from './findings.js';
import { packOption } from './pack-option.js';

type FileFinding = Finding & { file: string };

export function lintCommand(): Command {
  return new Command('lint')
    .description('find the mistakes in packs, each with its line and a fix')
    .argument('<files...>', 'packs in YAML or JSON; each may name what those before it have')
    .addOption(packOption())
    .option('--json', 'print the findings as JSON')
    .addHelpText(
      'after',
      "\nExits with 0 when no pack has an error, 1 when one has, and 2 when a file can't be read.",
    )
    .action((files: string[], options: { pack: string[]; json?: boolean }) =>
      lint(files, options.pack, options.json).catch(reportFailure),
    );
}

async function lint(files: string[], beneath: string[], json = false): Promise<void> {
  const { checkPack } = await import('../tools/packs/check-pack.js');
  const { designOfFiles, withPin } = await import('../tools/packs/pack-files.js');
  let design = await designOfFiles(beneath);
  const found: FileFinding[] = [];
  let read = 0;
  for (const file of files) {
    const text = await readTextFile(file).catch(reportFailure);
    if (text === undefined) continue;
    read++;
    const { findings, pin } = checkPack(text, design);
    found.push(...findings.map((finding) => ({ file, ...finding })));
    if (pin) design = withPin(design, pin);
  }

  const errors = found.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode ??= EXIT.refused;
  if (json) {
    console.log(escapeControls(JSON.stringify({ findings: found })));
    return;
  }
  for (const finding of found) console.log(findingText(finding.file, finding));
  const tally = `${counted(errors, 'error')} and ${counted(found.length - errors, 'warning')}`;
  if (read > 0) console.log(`${found.length > 0 ? tally : 'No faults'} in ${counted(read, 'pack')}.`);
}
