import { designWith } from '../../machines/analysis/design.js';
import { isRecord } from '../../machines/core/records.js';
import { Tablelog, TablelogError } from '../client/index.js';
import { builtInRules } from '../packs/built-in-rules.js';
import { checkPack, type Finding } from '../packs/check-pack.js';
import { harmless } from '../scenario/harmless.js';
import { readTextFile } from '../scenario/text-file.js';
import { parseYaml } from '../scenario/yaml-file.js';
import { NotServed } from '../transfer/not-served.js';
import { EXIT } from './failure.js';
import { findingText } from './findings.js';

export interface InstallOptions {
  url: string;
  campaign: string;
  token: string;
}

function notServed(error: unknown): never {
  if (!(error instanceof TablelogError)) throw error;
  const refused = !error.transient && error.code !== 'bad-reply' && (error.status ?? 0) < 500;
  throw new NotServed(error.message, refused);
}

/** A name that is unknown here may be in one of the campaign's own packs. */
const NAMES_OF_PACKS: Finding['code'][] = ['unknown-move', 'unknown-attribute', 'unknown-resource'];

/** The server is the judge. The pack is linted here too, since only the file has lines. */
export async function install(file: string, { url, campaign, token }: InstallOptions): Promise<void> {
  const text = await readTextFile(file);
  const { findings } = checkPack(text, designWith(builtInRules()));
  const tell = (refusal = ''): void => {
    for (const finding of findings) {
      if (!NAMES_OF_PACKS.includes(finding.code) || refusal.includes(`pack.${finding.path}: `))
        console.error(findingText(file, finding));
    }
  };

  const isUnreadable = findings.some(({ path }) => path === '');
  const pack = isUnreadable ? undefined : parseYaml(file, text).value;
  if (!isRecord(pack)) {
    tell();
    process.exitCode = EXIT.refused;
    return;
  }
  const { events } = await new Tablelog({ url, retries: 2 })
    .campaign({ id: campaign, token })
    .send({ type: 'pack.install', pack })
    .catch((error: unknown) => {
      if (error instanceof TablelogError && error.code === 'invalid') tell(error.message);
      return notServed(error);
    });
  tell();
  for (const event of events) console.log(harmless(event.text));
}
