import { z } from 'zod';
import { REFERENCE_IN_TEXT } from '../../../core/reference.js';
import type { Move } from '../pack/compile.js';
import { bandFields, namedBand } from '../pack/named-band.js';

export const bandWordsSchema = z.strictObject({ ...bandFields, text: z.string() });
type BandWords = z.output<typeof bandWordsSchema>;

/** What each band promises. Before the roll, a text's references have nothing to stand for. */
export function bandsOf(move: Move): BandWords[] {
  return move.bands.map((band) => ({
    ...namedBand(band, move.bands),
    text: band.text.replace(REFERENCE_IN_TEXT, '…'),
  }));
}

export function aboutMove(move: Move): { description?: string; 'x-bands': BandWords[] } {
  return { ...(move.trigger && { description: move.trigger }), 'x-bands': bandsOf(move) };
}
