import { Command, Option } from 'commander';
import { EXIT_CODES, reportFailure } from './failure.js';
import { Progress } from './progress.js';
import { serverOption } from './server-option.js';

interface ExportOptions {
  url: string;
  token: string;
  output?: string;
  json?: boolean;
}

export function exportCommand(): Command {
  return new Command('export')
    .description("download a campaign's log, as a seat may see it")
    .argument('<campaign>', "the campaign's id")
    .addOption(serverOption())
    .addOption(
      new Option('--token <token>', "a seat's token; only a GM's export can be imported")
        .env('TABLELOG_TOKEN')
        .makeOptionMandatory(),
    )
    .option('-o, --output <file>', 'write here, and not to standard output')
    .option('--json', 'with --output, print the scope and the head as JSON')
    .addHelpText('after', EXIT_CODES)
    .action(exportCampaign);
}

async function exportCampaign(campaign: string, options: ExportOptions, command: Command): Promise<void> {
  const { url, token, output, json } = options;
  if (json && output === undefined) command.error('error: --json needs --output');
  const { download } = await import('../tools/transfer/download.js');
  const progress = new Progress('Exporting', 'events');
  try {
    const onProgress = (done: number, total: number): void => progress.at(done, total);
    const { scope, head } = await download(url, { id: campaign, token }, output, onProgress).finally(() =>
      progress.end(),
    );
    if (json) console.log(JSON.stringify({ file: output, scope, head }));
    else console.error(`Exported ${head.seq} events, as a ${scope.role} sees them. Head: ${head.hash}`);
  } catch (error) {
    reportFailure(error);
  }
}
