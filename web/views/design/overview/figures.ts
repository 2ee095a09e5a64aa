import type { Chart } from 'tablelog/client';
import { percent, shareOf } from '../../../ui/chance';
import type { Transition } from '../walk/walk';

export type Band = Chart['bands'][number];

export function countText(tallies: readonly ({ taken: number; share: number } | undefined)[]): string {
  const total = (part: 'taken' | 'share'): number =>
    tallies.reduce((sum, tally) => sum + (tally?.[part] ?? 0), 0);
  const taken = `${total('taken').toLocaleString('en')}×`;
  // Shares that make a whole may add up to a hair more or less.
  return total('taken') > 0 ? `${taken} · ${percent(Number(total('share').toFixed(9)), 0)}` : taken;
}

/** How often these ways out of one step were taken, if real play is shown. */
export function takenText({ play }: Chart, ways: readonly Transition[]): string | undefined {
  return play && countText([...new Set(ways.map(({ id }) => id))].map((id) => play.transitions[id]));
}

/** A band's count in real play, or else its chance. */
export function bandFigure(chart: Chart, { id, chance }: Band): string | undefined {
  const ways = chart.transitions.filter(({ band }) => band === id);
  return takenText(chart, ways) ?? (chance && percent(shareOf(chance), 0));
}

/** The bands that a step reads the total into. */
export function bandsAt({ bands, transitions }: Chart, states: readonly string[]): Band[] {
  const isRead = transitions.some(({ from, band }) => band !== undefined && states.includes(from));
  return isRead ? bands : [];
}
