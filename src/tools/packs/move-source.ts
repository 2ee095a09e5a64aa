import { Document, isCollection, visit } from 'yaml';
import { z } from 'zod';
import { builtInPins } from '../../machines/campaign/packs.js';
import { notFound, type Refusal } from '../../machines/core/refusal.js';
import type { PinnedPack } from '../../machines/core/state.js';
import { quoted, whatWouldWork } from '../../machines/core/words.js';
import { idsOf } from '../../machines/move/pack/structure.js';
import { builtInRules, builtInSource } from './built-in-rules.js';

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
  const document = new Document({ ...head, moves });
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
    const names = { id: `our-${id}`, version: 1, name: `Our ${move.name}` };
    // The old pack stays in play, so a copy of its alterations would apply them twice.
    const pack = { ...source, ...names, alterations: undefined, moves: [move] };
    return asYaml(pack, "This replaces the move in play. Change the move's id to play with both.");
  }
  const known = idsOf([...sources, ...sources.flatMap(({ moves }) => moves)]);
  return notFound(`There is no move or pack ${quoted(id)}. ${whatWouldWork(id, known)}`);
}
