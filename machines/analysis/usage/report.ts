import { Refusal } from '../../core/refusal.js';
import { moveMachine } from '../../games/moves/rules/machine.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { chartOf, machinesOf } from '../catalogue.js';
import { chartFrom } from '../chart.js';
import { Counts } from './counts.js';
import { bandShares, optionShares, transitionShares } from './shares.js';
import type { Tally } from './tally.js';
import type { Plays, Usage } from './usage.js';
import { versionsOf } from './versions.js';

/** The play of one machine, set against today's version of it. */
export function usageOf({ reading, counts: all }: Tally, machine: string): Usage | Refusal {
  const counts = all.get(machine) ?? new Counts();
  const move = movesOf(reading).find(({ id }) => id === machine) ?? counts.move;
  const chart = move ? chartFrom(moveMachine(move)) : chartOf(reading.rules, machine, reading.state);
  if (chart instanceof Refusal) return chart;

  const bands = move ? bandShares(move, counts) : [];
  const options = move ? optionShares(move, counts) : [];
  const transitions = transitionShares(chart, bands, counts);
  const matched = [...transitions, ...options].reduce((total, { taken }) => total + taken, 0);
  return {
    machine,
    title: chart.title,
    plays: counts.plays,
    rolls: counts.bands.total(),
    bands,
    options,
    transitions,
    ...versionsOf(move, counts),
    unmatched: counts.transitions.total() + counts.picks.total() - matched,
  };
}

/** Every machine that is in play or was played, the most played first. */
export function playsOf({ reading, counts }: Tally): Plays[] {
  const titles = new Map(machinesOf(reading.rules, reading.state).map(({ id, title }) => [id, title]));
  for (const [id, { move }] of counts) if (move && !titles.has(id)) titles.set(id, move.name);
  return [...titles]
    .map(([machine, title]) => ({ machine, title, plays: counts.get(machine)?.plays ?? 0 }))
    .sort((a, b) => b.plays - a.plays);
}
