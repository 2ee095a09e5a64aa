import type { SeedName } from '../../../machines/core/dice.js';
import { seedHashOf } from '../dice/chance.js';
import { dieOf } from '../dice/die.js';
import { ExportFault, type Place } from '../export/export-fault.js';
import { hashSchema } from '../export/format.js';

export interface ServerRoll extends Required<Place> {
  seed: SeedName;
  firstSeq: number;
  dice: { index: number; sides: number; value: number }[];
}

/** Rolls that the file gives no way to recompute. */
export interface Unchecked {
  session: number;
  why: 'open-session' | 'seed-withheld' | 'secret-seed' | 'entered';
  seqs: number[];
}

/** One play session under audit: its promised seeds, and the rolls that wait for them. */
export class AuditedSession {
  ended = false;
  readonly rolls: ServerRoll[] = [];
  readonly entered: number[] = [];
  private readonly seeds: Partial<Record<SeedName, string>> = {};

  constructor(
    readonly number: number,
    private readonly promised: Record<SeedName, string>,
  ) {}

  reveal(place: Place, name: SeedName, seed: string): void {
    if (!hashSchema.safeParse(seed).success || seedHashOf(seed) !== this.promised[name])
      throw new ExportFault(place, `This is not the ${name} seed that session ${this.number} promised.`);
    this.seeds[name] = seed;
  }

  /** Recomputes every roll whose seed has been revealed, and lists the rest. */
  settle(): { recomputed: number; unchecked: Unchecked[] } {
    const waiting: number[] = [];
    for (const roll of this.rolls) {
      const seed = this.seeds[roll.seed];
      if (seed === undefined) waiting.push(roll.seq);
      else recompute(roll, seed);
    }
    const unchecked: Unchecked[] = [
      { session: this.number, why: this.whyWaiting(), seqs: waiting },
      { session: this.number, why: 'entered', seqs: this.entered },
    ];
    return {
      recomputed: this.rolls.length - waiting.length,
      unchecked: unchecked.filter(({ seqs }) => seqs.length > 0),
    };
  }

  private whyWaiting(): Unchecked['why'] {
    if (!this.ended) return 'open-session';
    return this.seeds.open === undefined ? 'seed-withheld' : 'secret-seed';
  }
}

function recompute(roll: ServerRoll, seed: string): void {
  for (const { index, sides, value } of roll.dice) {
    const due = dieOf(seed, { firstSeq: roll.firstSeq, index }, sides);
    if (value !== due)
      throw new ExportFault(roll, `A d${sides} shows ${value} where the session's seed gives ${due}.`);
  }
}
