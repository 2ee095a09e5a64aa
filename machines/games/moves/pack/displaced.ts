import type { Path } from '../../../core/parse.js';
import { quoted } from '../../../core/words.js';
import type { Pack } from './compile.js';

/** The ways in which installing a pack leaves a move unplayed, each with what to do if that is not meant. */
export const DISPLACEMENTS = new Map([
  ['move-dropped', "To keep it, add it to this version, or change this pack's id."],
  ['move-replaced', "To play with both, change this move's id."],
  ['move-overridden', "To play this one, take the move out of that pack, or change this move's id."],
] as const);
export type DisplacementCode = Parameters<typeof DISPLACEMENTS.get>[0];

export interface Displacement {
  code: DisplacementCode;
  /** In the pack that is installed. */
  path: Path;
  message: string;
}

const named = ({ id, name }: { id: string; name: string }): string => `${quoted(name)} (${id})`;

/** The pack whose move of each id is played. */
const winnersOf = (packs: readonly Pack[]): Map<string, Pack> =>
  new Map(packs.flatMap((pack) => pack.moves.map(({ id }) => [id, pack] as const)));

function droppedFrom(old: Pack, pack: Pack, winners: ReadonlyMap<string, Pack>): Displacement[] {
  const drop = (what: string, sequel = ''): Displacement => ({
    code: 'move-dropped',
    path: ['id'],
    message: `This drops ${what}, which version ${old.version} of ${named(old)} has.${sequel}`,
  });
  const missing = <T extends { id: string }>(had: readonly T[], kept: readonly T[]): T[] =>
    had.filter(({ id }) => !kept.some((other) => other.id === id));
  return [
    ...missing(old.moves, pack.moves).map((move) => {
      const heir = winners.get(move.id);
      return drop(`the move ${named(move)}`, heir && ` The table plays the one in ${named(heir)}.`);
    }),
    ...missing(old.alterations, pack.alterations).map((each) => drop(`the alteration ${named(each)}`)),
  ];
}

/** What goes out of play, or never comes into it, when the pack `id` turns the packs `before` into those `after`. */
export function displacedBy(id: string, before: readonly Pack[], after: readonly Pack[]): Displacement[] {
  const [old, pack] = [before, after].map((packs) => packs.find((other) => other.id === id));
  if (!pack) return [];
  const [won, winners] = [winnersOf(before), winnersOf(after)];
  const contested = pack.moves.flatMap((move, index): Displacement[] => {
    const path = ['moves', index, 'id'];
    const winner = winners.get(move.id) ?? pack;
    if (winner !== pack) {
      const message = `The move ${named(move)} is not played: the later pack ${named(winner)} overrides it.`;
      return [{ code: 'move-overridden', path, message }];
    }
    const loser = won.get(move.id);
    const lost = loser === old ? undefined : loser?.moves.find((other) => other.id === move.id);
    return loser && lost
      ? [
          {
            code: 'move-replaced',
            path,
            message: `This overrides the move ${named(lost)} of ${named(loser)}.`,
          },
        ]
      : [];
  });
  return [...(old ? droppedFrom(old, pack, winners) : []), ...contested];
}
