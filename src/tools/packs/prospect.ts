import { z } from 'zod';
import { joinedPins } from '../../../machines/campaign/commands/packs.js';
import type { Reading } from '../../../machines/core/game.js';
import { pathText } from '../../../machines/core/parse.js';
import { sameJson } from '../../../machines/core/records.js';
import type { PinnedPack } from '../../../machines/core/state.js';
import type { PackVersion } from '../../../machines/games/moves/pack/compile.js';
import { displacedBy } from '../../../machines/games/moves/pack/displaced.js';
import { packOf, packsOf } from '../../../machines/games/moves/pack/library.js';
import { linesOf } from '../yaml/yaml-file.js';
import type { CheckedPack } from './check-pack.js';
import { editOfFinding, editOfNumber, editSchema } from './edits.js';
import { type Finding, findingSchema, START, withDisplaced } from './finding.js';

export const prospectSchema = z.object({
  findings: z.array(
    findingSchema.extend({ edit: editSchema.optional().describe('Applies its "Did you mean".') }),
  ),
  install: z
    .object({
      version: z.int().describe('The version that it is in play as, or else the one to install it as.'),
      inPlay: z
        .boolean()
        .describe('The pack in play under its id is the same, so there is nothing to install.'),
      edit: editSchema.optional().describe('Writes that version, if the text has another.'),
    })
    .optional()
    .describe('Absent while the pack has an error.'),
});
type Prospect = z.output<typeof prospectSchema>;

/** Those that a campaign holds, in play or for an open move. */
export type Versions = readonly PackVersion[];

const bodySchema = z.looseObject({});
const bodyOf = ({ source = '{}' }: PinnedPack): object => ({
  ...bodySchema.parse(JSON.parse(source)),
  version: 0,
});

/** What would come of installing a text that has been checked. */
export function prospectOf(
  reading: Reading,
  text: string,
  checked: CheckedPack,
  versions: Versions,
): Prospect {
  const { findings, pin, landmarks } = checked;
  const lines = linesOf(text);
  const withEdit = (finding: Finding): Prospect['findings'][number] => ({
    ...finding,
    edit: editOfFinding(finding, lines),
  });
  if (!pin) return { findings: findings.map(withEdit) };

  const { packs } = reading.state;
  const after = joinedPins([...packs, pin]).map((each) => packOf(reading.rules, each));
  const displaced = displacedBy(pin.id, packsOf(reading), after).map((each) => ({
    ...each,
    path: pathText(['pack', ...each.path]),
  }));
  const same = packs.find(
    (other) => other.id === pin.id && other.version >= pin.version && sameJson(bodyOf(other), bodyOf(pin)),
  );
  const higher = versions.flatMap(({ id, version }) => (id === pin.id ? version + 1 : []));
  const version = same?.version ?? Math.max(pin.version, ...higher);
  const edit =
    version === pin.version ? undefined : editOfNumber(landmarks?.get('version') ?? START, version, lines);
  return {
    findings: withDisplaced(findings, displaced, landmarks).map(withEdit),
    install: { version, inPlay: same !== undefined, edit },
  };
}
