import { stopped } from '../../core/words.js';

/** What a brief recap keeps, the most important first. `colour` only fills room that is left over. */
export const KINDS = ['words', 'fight', 'turn', 'open', 'colour'] as const;
export type Kind = (typeof KINDS)[number];

/** A line that a brief recap may hold. */
export interface Highlight {
  kind: Kind;
  short: string;
  /** For when there is room. */
  long?: string;
  /** It gives way to the others of its kind. */
  minor?: boolean;
}

export interface Chapter {
  heading: string;
  /** Its heading is worth keeping with nothing under it. */
  titled: boolean;
  highlights: Highlight[];
}

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const OPENING = 200;

/** The whole sentences with which a long text begins. */
export function openingOf(text: string): string {
  let opening = '';
  for (const { segment } of SENTENCES.segment(text)) {
    if (opening.trim() !== '' && opening.length + segment.length > OPENING) break;
    opening += segment;
  }
  return stopped(opening);
}
