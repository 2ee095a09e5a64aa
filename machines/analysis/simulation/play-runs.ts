import type { Rules } from '../../core/game.js';
import type { Refusal } from '../../core/refusal.js';
import { Counter } from '../usage/counter.js';
import { bandShares, optionShares } from '../usage/shares.js';
import { Tally } from '../usage/tally.js';
import type { SimulationResult } from './answer.js';
import { Ledger } from './ledger.js';
import { luckOf } from './luck.js';
import type { Plan } from './plan.js';
import { SIMULATION_LIMITS, type SimulationQuestion } from './question.js';
import { ENDLESS, Run } from './run.js';

const MOST_REASONS = 20;

function movesPlayed({ counts: all }: Tally): SimulationResult['moves'] {
  return [...all].flatMap(([machine, counts]) => {
    const { move, plays } = counts;
    if (!move) return [];
    const [bands, options] = [bandShares(move, counts), optionShares(move, counts)];
    return { machine, title: move.name, plays, rolls: counts.bands.total(), bands, options };
  });
}

/** Plays a plan as often as was asked, or as the limits allow. */
export function playRuns(
  rules: Rules,
  plan: Plan,
  { runs, seed }: SimulationQuestion,
  onRun: (done: number) => void,
): SimulationResult | Refusal {
  const reading = { rules, state: plan.start.state };
  const [tally, ledger, cut] = [new Tally(reading), new Ledger(), new Counter()];
  const skipped = new Map<number, { why: string; runs: number }>();
  const skip = (step: number, { detail }: Refusal): void => {
    const earlier = skipped.get(step) ?? { why: `Step ${step}: ${detail}`, runs: 0 };
    skipped.set(step, { ...earlier, runs: earlier.runs + 1 });
  };

  let commands = 0;
  const withinLimits = (): boolean =>
    commands < SIMULATION_LIMITS.commands && cut.of(ENDLESS.detail) < SIMULATION_LIMITS.endlessRuns;
  while (ledger.runs < runs && withinLimits()) {
    const run = new Run(rules, plan.start, luckOf(seed, ledger.runs));
    const refusal = plan.play(run, skip);
    // A malformed command is a fault in what was asked, which no other dice would mend.
    if (refusal?.code === 'invalid') return refusal;
    if (refusal) cut.add(refusal.detail);
    commands += run.commands;
    tally.restart(reading);
    for (const event of run.events) tally.follow(event);
    ledger.enter(run.events);
    onRun(ledger.runs);
  }

  return {
    packs: reading.state.packs.map(({ id, version }) => ({ id, version })),
    runs: ledger.runs,
    attempts: ledger.attempts,
    moves: movesPlayed(tally),
    tolls: ledger.tolls(),
    mastery: ledger.mastery(),
    cut: [...cut]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_REASONS)
      .map(([why, count]) => ({ why, runs: count })),
    skipped: [...skipped].sort(([a], [b]) => a - b).map(([, setback]) => setback),
  };
}
