import { Document, isCollection, visit } from 'yaml';
import { z } from 'zod';
import { builtInPins } from '../../../machines/campaign/commands/packs.js';
import { notFound, type Refusal } from '../../../machines/core/refusal.js';
import type { PinnedPack } from '../../../machines/core/state.js';
import { freshId, quoted, whatWouldWork } from '../../../machines/core/words.js';
import { STANDARD_BANDS } from '../../../machines/games/moves/pack/band.js';
import { idsOf } from '../../../machines/games/moves/pack/structure.js';
import { builtInRules, builtInSource } from '../../log/built-in-rules.js';

const sourceSchema = z.looseObject({
  id: z.string(),
  version: z.int(),
  name: z.string(),
  moves: z.array(z.looseObject({ id: z.string(), name: z.string() })).default([]),
});
type Source = z.output<typeof sourceSchema>;

const sourceOf = ({ id, version, source }: PinnedPack): Source =>
  sourceSchema.parse(JSON.parse(source ?? builtInSource(id, version)));

/** The newest version of each built-in pack, as it is written. */
export function builtInSources(): Source[] {
  return builtInPins(builtInRules()).map(sourceOf);
}

const LONGEST_INLINE = 64;
const OPENS_A_BLOCK = /"(asks|options|outcomes|moves)":/;

function asYaml({ moves, ...head }: Source, comment: string): string {
  // Written out, so that a designer sees what totals each outcome is for, and where to change them.
  const document = new Document({ ...head, bands: head.bands ?? STANDARD_BANDS, moves });
  visit(document, (_key, node) => {
    if (!isCollection(node)) return;
    const json = JSON.stringify(node);
    node.flow = json.length <= LONGEST_INLINE && !OPENS_A_BLOCK.test(json);
  });
  document.commentBefore = ` ${comment}`;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** A move in play, or a whole pack, as a pack that takes its place once it is installed. */
export function moveSource(id: string, pins = builtInPins(builtInRules())): string | Refusal {
  // A later pack's move replaces an earlier one's.
  const sources = pins.map(sourceOf).reverse();
  for (const source of sources) {
    if (source.id === id)
      return asYaml(
        { ...source, version: source.version + 1 },
        'A higher version replaces the pack in play.',
      );
    const move = source.moves.find((other) => other.id === id);
    if (!move) continue;
    // Under the id of a pack in play, the copy would take that whole pack's place.
    const free = freshId(`our-${id}`, 'ours', (other) => idsOf(pins).includes(other));
    const names = { id: free, version: 1, name: `Our ${move.name}` };
    // The old pack stays in play, so a copy of its alterations would apply them twice.
    const pack = { ...source, ...names, alterations: undefined, startingSheets: undefined, moves: [move] };
    return asYaml(pack, "This replaces the move in play. Change the move's id to play with both.");
  }
  const known = idsOf([...sources, ...sources.flatMap(({ moves }) => moves)]);
  return notFound(`There is no move or pack ${quoted(id)}. ${whatWouldWork(id, known)}`);
}
