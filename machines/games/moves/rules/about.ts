import { REFERENCE_IN_TEXT } from '../core/reference.js';
import type { Move } from './pack/compile.js';

interface BandWords {
  id: string;
  name: string;
  range: string;
  text: string;
}

/** What each band promises. Before the roll, a text's references have nothing to stand for. */
export function bandsOf(move: Move): BandWords[] {
  return move.bands.map(({ id, name = id, range, text }) => ({
    id,
    name,
    range: String(range),
    text: text.replace(REFERENCE_IN_TEXT, '…'),
  }));
}

export function aboutMove(move: Move): { description?: string; 'x-bands': BandWords[] } {
  return { ...(move.trigger && { description: move.trigger }), 'x-bands': bandsOf(move) };
}
