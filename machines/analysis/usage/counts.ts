import type { Odds } from '../../core/odds.js';
import type { Move } from '../../games/moves/pack/compile.js';
import type { Picking } from '../../games/moves/pack/format.js';
import { type ChartTransition, transitionId } from '../chart.js';
import { Counter } from './counter.js';

export const optionKey = (state: string, option: string): string => `${state}:${option}`;

/** The options that are open whatever the moment. */
export const alwaysOpen = ({ options }: Picking): string[] =>
  options.filter(({ when, unless }) => when === undefined && unless === undefined).map(({ id }) => id);

/** What has been counted of one machine. Its size depends on the machine, and not on the length of the log. */
export class Counts {
  plays = 0;
  /** The last version that was played, in case its pack has been put away since. */
  move?: Move;
  readonly transitions = new Counter();
  /** The plays of a move, by the versions of the packs that made it. */
  readonly versions = new Counter();
  /** The ways that intents took, by id. Not all are in the chart: a foe's intent is assessed at the Council. */
  readonly waysOfIntents = new Map<string, ChartTransition>();
  readonly bands = new Counter();
  /** How many rolls had these odds. */
  readonly odds = new Map<Odds, number>();
  /** By state. */
  readonly answers = new Counter();
  readonly picks = new Counter();
  readonly evenPicks = new Counter();

  befell(way: Omit<ChartTransition, 'id'>): void {
    const id = transitionId(way);
    this.transitions.add(id);
    this.waysOfIntents.set(id, { ...way, id });
  }

  /** A roll has no odds if it had too many ways to count, or if its dice were kept from this seat. */
  roll(band: string, odds: Odds | undefined): void {
    this.bands.add(band);
    if (odds) this.odds.set(odds, (this.odds.get(odds) ?? 0) + 1);
  }

  /** `open` are the options known to have been open. The picks that went to them are expected evenly. */
  answer(state: string, picked: readonly string[], open: readonly string[]): void {
    this.answers.add(state);
    for (const id of picked) this.picks.add(optionKey(state, id));
    const each = picked.filter((id) => open.includes(id)).length / open.length;
    for (const id of open) this.evenPicks.add(optionKey(state, id), each);
  }
}
