import type { End } from '../../../core/expression.js';
import { type Band, worthOfTone } from '../pack/band.js';
import { type Edge, EDGE_WORDS } from '../pack/dice.js';
import { bandFor } from './banding.js';
import type { Given, RollRules, Setting } from './handful.js';

export interface Edges {
  advantage: boolean;
  disadvantage: boolean;
}

/** Disadvantage that a pack leaves unsaid is the opposite of its advantage, where that has one. */
function mirrorOf(edge: Edge | undefined): Edge | undefined {
  if (typeof edge === 'number') return -edge;
  return EDGE_WORDS.includes(edge ?? '') ? edge : undefined;
}

/** Past any range, and any number on a sheet. */
const FAR = 1e9;

/** Above 0 if high totals are the better ones, below 0 if low ones are, and 0 if the totals do not tell. */
function leaningOf(bands: readonly Band[], given: Given): number {
  const worthAt = (total: number): number => {
    const band = bandFor(bands, { total }, { modifier: 0, given });
    return band ? worthOfTone(band, bands) : 0;
  };
  return worthAt(FAR) - worthAt(-FAR);
}

/**
 * Neither edge stacks, and they cancel. What a pack says goes by the total, with high as best. `standard` is the
 * campaign's rule, for a pack that says nothing, and that follows the bands.
 */
export function edgeOf(
  rules: RollRules & { bands: readonly Band[] },
  { advantage, disadvantage }: Edges,
  standard: Edge,
  given: Given,
): Setting['edge'] {
  if (advantage === disadvantage) return undefined;
  const [band, opposite]: [End, End] = advantage ? ['best', 'worst'] : ['worst', 'best'];
  const written = advantage ? rules.advantage : (rules.disadvantage ?? mirrorOf(rules.advantage));
  if (written !== undefined) return { does: written, keeps: { band, total: band, bandFirst: false } };
  const leaning = leaningOf(rules.bands, given);
  const bandFirst = rules.bands.some(({ when }) => when !== undefined);
  // Where no die is better for being high or low, only whole throws can be compared.
  const does = bandFirst && leaning === 0 ? 'rollTwice' : standard;
  return { does, keeps: { band, total: leaning < 0 ? opposite : band, bandFirst } };
}

/** What an edge adds, in a game where it is a number. */
export const bonusOf = (edge: Setting['edge']): number => (typeof edge?.does === 'number' ? edge.does : 0);
