import type { GameEvent } from '../../core/event.js';
import { sortedValues } from '../../core/records.js';
import { Counter } from '../usage/counter.js';
import { type Mastery, MEASURES, type Toll } from './answer.js';
import { type Change, changeIn, goalReachedIn } from './tolls.js';

type Seeker = Pick<Mastery, 'character' | 'name' | 'goal'>;

/** The command that opens an attempt. A move that another leads into is part of the same attempt. */
const isAttempt = ({ type, seq, command }: GameEvent): boolean =>
  type === 'move.declared' && command.type === 'move.declare' && seq === command.firstSeq + 1;

function masteryOf(seeker: Seeker, times: readonly number[]): Mastery {
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (percent: number): number => sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? 0;
  const runs = new Counter();
  for (const attempts of sorted) runs.add(String(attempts));
  return {
    ...seeker,
    reached: sorted.length,
    mean: sorted.reduce((total, attempts) => total + attempts, 0) / sorted.length,
    median: percentile(50),
    p90: percentile(90),
    distribution: [...runs].map(([attempts, count]) => ({ attempts: Number(attempts), runs: count })),
  };
}

/** What the runs cost their characters, and how long their goals took. */
export class Ledger {
  runs = 0;
  attempts = 0;
  private readonly sums: Record<string, Change> = {};
  private readonly goals: Record<string, { seeker: Seeker; times: number[] }> = {};

  /** Takes the events of one run. */
  enter(events: readonly GameEvent[]): void {
    const attempts = new Counter();
    const reached = new Set<string>();
    for (const event of events) {
      const [who] = event.characters ?? [];
      if (!who) continue;
      const { id: character, name } = who;
      if (isAttempt(event)) {
        attempts.add(character);
        // That a move never wounds is worth saying.
        this.add({ character, name, measure: 'wounds', amount: 0 });
      }
      const change = changeIn(event);
      if (change) this.add(change);
      const goal = goalReachedIn(event);
      if (!goal || reached.has(goalKey(character, goal))) continue;
      reached.add(goalKey(character, goal));
      const { times } = (this.goals[goalKey(character, goal)] ??= {
        seeker: { character, name, goal },
        times: [],
      });
      times.push(attempts.of(character));
    }
    this.runs++;
    this.attempts += attempts.total();
  }

  tolls(): Toll[] {
    return sortedValues(this.sums).map(({ amount: total, ...what }) => ({
      ...what,
      total,
      ...(this.attempts > 0 && { perAttempt: total / this.attempts }),
      perRun: total / this.runs,
    }));
  }

  mastery(): Mastery[] {
    return sortedValues(this.goals).map(({ seeker, times }) => masteryOf(seeker, times));
  }

  private add(change: Change): void {
    const key = [
      change.character,
      MEASURES.findIndex(({ id }) => id === change.measure),
      change.resource,
    ].join(' ');
    (this.sums[key] ??= { ...change, amount: 0 }).amount += change.amount;
  }
}

const goalKey = (character: string, goal: string): string => `${character} ${goal}`;
