import Fraction from 'fraction.js';
import { own } from '../../core/records.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import { namedBand } from '../../games/moves/pack/named-band.js';
import { type Chart, type ChartTransition, waysOf } from '../chart.js';
import { Counter, shareOf } from './counter.js';
import { type Counts, optionKey } from './counts.js';
import { pickingSteps } from './picking-steps.js';
import type { BandUsage, OptionUsage, TransitionUsage } from './usage.js';

export function bandShares(move: Move, counts: Counts): BandUsage[] {
  const rolls = counts.bands.total();
  return (isRolled(move) ? move.bands : []).map((band) => {
    const { id } = band;
    const chances = new Counter();
    for (const [odds, times] of counts.odds) chances.add(own(odds, id) ?? '0/1', times);
    const expected = [...chances].reduce(
      (all, [chance, times]) => all.add(new Fraction(chance).mul(times)),
      new Fraction(0),
    );
    const [taken, known] = [counts.bands.of(id), chances.total()];
    return {
      ...namedBand(band, move.bands),
      taken,
      share: shareOf(taken, rolls),
      ...(known > 0 && { expected: expected.div(known).valueOf() }),
      ...(chances.size === 1 && known === rolls && { odds: [...chances.keys()].join() }),
    };
  });
}

export function optionShares(move: Move, counts: Counts): OptionUsage[] {
  return pickingSteps(move).flatMap(({ state, title: step, ask, fromOffer }) =>
    ask.options.map(({ id, title }) => {
      const key = optionKey(state, id);
      const [taken, answers] = [counts.picks.of(key), counts.answers.of(state)];
      const known = answers > 0 && (fromOffer || counts.evenPicks.has(key));
      const expected = counts.evenPicks.of(key) / answers;
      return { state, step, id, title, taken, share: shareOf(taken, answers), ...(known && { expected }) };
    }),
  );
}

export function transitionShares(
  chart: Chart,
  bands: readonly BandUsage[],
  counts: Counts,
): TransitionUsage[] {
  const all = new Map([...waysOf(chart), ...counts.waysOfIntents.values()].map((way) => [way.id, way]));
  const ways = chart.states.flatMap(({ id }) => [...all.values()].filter(({ from }) => from === id));
  const departures = new Counter();
  for (const { id, from, to } of ways) if (from !== to) departures.add(from, counts.transitions.of(id));
  const titles = new Map(chart.states.map(({ id, title }) => [id, title]));

  /** The story, and not the dice, picks among the ways into one band. So they split its chance as play did. */
  function expectedOf({ id, band }: ChartTransition): number | undefined {
    const chance = bands.find((other) => other.id === band)?.expected;
    if (chance === undefined) return undefined;
    const times = ways.filter((way) => way.band === band).map((way) => counts.transitions.of(way.id));
    const entered = times.reduce((total, taken) => total + taken, 0);
    return chance * (entered === 0 ? 1 / times.length : counts.transitions.of(id) / entered);
  }

  function labelOf(way: ChartTransition): string {
    const hasTwin = ways.some(
      (other) => other !== way && other.from === way.from && other.label === way.label,
    );
    const label = way.label || (titles.get(way.to) ?? way.to);
    return hasTwin && way.label ? `${label} (${way.trigger})` : label;
  }

  return ways.map((way) => {
    const { id, from, to } = way;
    const [taken, expected] = [counts.transitions.of(id), expectedOf(way)];
    return {
      id,
      from,
      to,
      step: titles.get(from) ?? from,
      label: labelOf(way),
      taken,
      share: from === to ? 0 : shareOf(taken, departures.of(from)),
      ...(expected !== undefined && { expected }),
    };
  });
}
