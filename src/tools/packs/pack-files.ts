import { type Design, designWith } from '../../../machines/analysis/design.js';
import { joinedPins } from '../../../machines/campaign/commands/packs.js';
import type { PinnedPack } from '../../../machines/core/state.js';
import { counted } from '../../../machines/core/words.js';
import { isError } from '../../../machines/games/moves/pack/fault.js';
import { FileFault } from '../../platform/text/file-fault.js';
import { readTextFile } from '../../platform/text/text-file.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { checkPack, type Finding } from './check-pack.js';

export function withPin(design: Design, pin: PinnedPack): Design {
  return { ...design, packs: joinedPins([...design.packs, pin]) };
}

function faultOf(file: string, findings: readonly Finding[]): FileFault {
  const [first, ...rest] = findings.filter(isError);
  const more = rest.length > 0 ? [`"tablelog lint" shows ${counted(rest.length, 'more error')}.`] : [];
  return new FileFault(file, first?.line, [first?.message, first?.fix, ...more].join(' '));
}

/** A design with these files on top. Throws a `FileFault` at the first that cannot be played. */
export async function designOfFiles(
  files: readonly string[],
  beneath: Design = designWith(builtInRules()),
): Promise<Design> {
  let design = beneath;
  for (const file of files) {
    const { findings, pin } = checkPack(await readTextFile(file), design);
    if (!pin) throw faultOf(file, findings);
    design = withPin(design, pin);
  }
  return design;
}
