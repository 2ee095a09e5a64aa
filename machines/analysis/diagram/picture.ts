import { shortened } from '../../core/words.js';
import type { Tone as Meaning } from '../../games/moves/pack/band.js';

export type Tone = 'name' | 'heading' | 'title' | 'note' | 'option' | 'effect' | 'tally';

export interface Line {
  tone: Tone;
  text: string;
  /** It tells of something that real play never took. */
  faded?: boolean;
  /** That of the band that it tells of. */
  meaning?: Meaning;
}

export type Role = 'gm' | 'player' | 'everyone' | 'automatic' | 'final';

export interface Box {
  /** Made here, so that no word of a pack is ever a name in a diagram's syntax. */
  name: string;
  /** An aside is where arrows start that could start at many steps. */
  kind: Role | 'band' | 'aside';
  /** That of its state, band or aside. */
  id: string;
  /** That of its band, which gives it its colour. */
  meaning?: Meaning;
  lines: Line[];
  options: Line[][];
  /** The ids of the transitions that leave a flow where it is, which are told in words. */
  stays: string[];
}

export interface Arrow {
  from: string;
  to: string;
  lines: Line[];
  automatic: boolean;
  /** The ids of the transitions that it stands for. */
  ways: string[];
  /** With play laid over it: its use beside that of the busiest arrow, from 0 to 1. */
  traffic?: number;
}

/** What a diagram shows, in whichever format. */
export interface Picture {
  title: string;
  captions: Line[];
  /** The name of the first box. */
  start: string;
  /** Its boxes are narrow, and stand in one line. */
  inLine?: boolean;
  boxes: Box[];
  arrows: Arrow[];
}

export const ROLES: Record<Role, string> = {
  player: 'Player',
  gm: 'GM',
  everyone: 'Everyone',
  automatic: 'Automatic',
  final: 'End',
};

const LONGEST_LINE = 200;

/** Spaces, and what XML forbids or would turn the text after it around. */
const BLANKS = /[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202A-\u202E\u2066-\u2069]+/gu;

export const tidied = (text: string): string => shortened(text.replace(BLANKS, ' ').trim(), LONGEST_LINE);

/** The texts that say something, each on one line of bounded length. */
export function linesOf(tone: Tone, ...texts: (string | undefined)[]): Line[] {
  return texts.map((text = '') => ({ tone, text: tidied(text) })).filter(({ text }) => text !== '');
}

export const faded = (lines: readonly Line[]): Line[] => lines.map((line) => ({ ...line, faded: true }));
