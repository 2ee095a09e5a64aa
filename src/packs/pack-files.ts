import { type Design, designWith } from '../../machines/analysis/design.js';
import { pinOf } from '../../machines/campaign/packs.js';
import { isRecord } from '../../machines/core/records.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { PinnedPack } from '../../machines/core/state.js';
import { FileFault } from '../scenario/file-fault.js';
import { readYamlFile } from '../scenario/yaml-file.js';
import { builtInRules } from './built-in-rules.js';

async function pinOfFile(file: string): Promise<PinnedPack> {
  const { value } = await readYamlFile(file);
  const pin = pinOf(builtInRules(), isRecord(value) ? value : {}, []);
  if (pin instanceof Refusal) throw new FileFault(file, undefined, pin.detail);
  return pin;
}

/** The built-in packs with these files on top. Throws a `FileFault` at the first that cannot be played. */
export async function designOfFiles(files: readonly string[]): Promise<Design> {
  return designWith(builtInRules(), await Promise.all(files.map(pinOfFile)));
}
