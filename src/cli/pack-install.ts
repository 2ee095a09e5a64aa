import { designWith } from '../../machines/analysis/design.js';
import { isRecord } from '../../machines/core/records.js';
import { TablelogError } from '../client/index.js';
import { connect } from '../tools/transfer/connect.js';
import { builtInRules } from '../log/built-in-rules.js';
import { checkPack, type Finding } from '../tools/packs/check-pack.js';
import { withDisplaced } from '../tools/packs/finding.js';
import { escapeControls } from '../platform/text/escape-controls.js';
import { readTextFile } from '../platform/text/text-file.js';
import { parseYaml } from '../tools/yaml/yaml-file.js';
import { notServed } from '../tools/transfer/not-served.js';
import { EXIT } from './failure.js';
import { findingText } from './findings.js';

export interface InstallOptions {
  url: string;
  campaign: string;
  token: string;
}

/** A name that is unknown here may be in one of the campaign's own packs. */
const NAMES_OF_PACKS: Finding['code'][] = ['unknown-move', 'unknown-attribute', 'unknown-resource'];

/** The server decides. The pack is linted here too, since the command's reply has none of lint's warnings, and no lines. */
export async function install(file: string, { url, campaign: id, token }: InstallOptions): Promise<void> {
  const text = await readTextFile(file);
  const { findings, landmarks } = checkPack(text, designWith(builtInRules()));
  const certain = findings.filter(({ code }) => !NAMES_OF_PACKS.includes(code));
  const tell = (told: readonly Finding[]): void =>
    told.forEach((finding) => console.error(findingText(file, finding)));

  const isUnreadable = findings.some(({ path }) => path === '');
  const pack = isUnreadable ? undefined : parseYaml(file, text).value;
  if (!isRecord(pack)) {
    tell(certain);
    process.exitCode = EXIT.refused;
    return;
  }
  const campaign = connect({ url, retries: 2 }).campaign({ id, token });
  const { events, warnings } = await campaign
    .send({ type: 'pack.install', pack })
    .catch(async (error: unknown) => {
      if (error instanceof TablelogError && error.code === 'invalid') {
        // A preview is the server's lint, on top of the campaign's packs.
        const preview = await campaign.design.preview(text).catch(() => undefined);
        tell(preview?.findings ?? certain);
      }
      throw notServed(url, error);
    });
  tell(withDisplaced(certain, warnings, landmarks));
  for (const { type, text } of events) if (type !== 'command.warned') console.log(escapeControls(text));
}
