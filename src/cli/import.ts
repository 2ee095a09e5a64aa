import { Command, Option } from 'commander';
import { EXIT_CODES, reportFailure } from './failure.js';
import { Progress } from './progress.js';
import { serverOption } from './server-option.js';

interface ImportOptions {
  url: string;
  adminKey: string;
  json?: boolean;
}

export function importCommand(): Command {
  return new Command('import')
    .description("make a new campaign from a GM's export")
    .argument('<file>', 'the export, or - for standard input')
    .addOption(serverOption())
    .addOption(
      new Option('--admin-key <key>', "the server's admin key")
        .env('TABLELOG_ADMIN_KEY')
        .makeOptionMandatory(),
    )
    .option('--json', "print the campaign's id and the GM's token as JSON")
    .addHelpText('after', EXIT_CODES)
    .action(importCampaign);
}

async function importCampaign(file: string, { url, adminKey, json }: ImportOptions): Promise<void> {
  const { upload } = await import('../tools/transfer/upload.js');
  const progress = new Progress('Importing', 'kB sent');
  try {
    const onProgress = (bytes: number): void => progress.at(Math.round(bytes / 1000));
    const grant = await upload(url, adminKey, file, onProgress).finally(() => progress.end());
    console.log(
      json ? JSON.stringify(grant) : `Campaign: ${grant.id}\nThe GM's token, shown this once: ${grant.token}`,
    );
  } catch (error) {
    reportFailure(error);
  }
}
