import type { State } from '../../machines/core/state.js';
import type { Command } from '../support/given.js';

/** A table that is set for exploring one machine. It says what is at hand, and never which way to go. */
export interface Stage {
  campaign: object;
  sheets: Command[];
  /** The characters that have a player. */
  played: string[];
  /** Played once, before any path. */
  prelude: Command[];
  /** The types of command whose actions are tried. */
  plays(state: State): RegExp;
  /** What to send for an action's example: with dice entered and new ids fixed, in several ways or in none. */
  variants(example: Command, state: State): Command[];
  /** Commands from outside the flow that change what its guards say. */
  asides?(state: State): Command[];
  /** All that matters to the machine. Of the moments that are alike in this, only the first is explored. */
  situation(state: State): unknown;
}
