import { z } from 'zod';
import { dataOf } from '../../machines/analysis/story/telling.js';
import { RESTORED } from '../../machines/campaign/history/recent.js';
import { historyRewound } from '../../machines/campaign/history/rewind.js';
import type { GameEvent } from '../../machines/core/event.js';
import { ExportFault, type Place } from './export-fault.js';

const SEQS_A_WORD = 32;

const amendableSchema = z.object({ roll: z.object({ before: z.number() }) });

/** Holds each rewind to the end of an earlier command. It keeps one bit for a seq, and no event. */
export class RewindTargets {
  /** Set where a command is known to go on. One that is wholly hidden may end anywhere. */
  private readonly midCommand: number[] = [];
  private markedTo = 0;

  /** Takes the events that the file shows, in order. */
  hear(place: Place, event: GameEvent): void {
    const target = targetOf(event);
    if (target && !this.endsBefore(target.seq, event.command.firstSeq))
      throw new ExportFault(
        place,
        `${target.field}: ${target.seq} is not the last seq of an earlier command.`,
      );
  }

  /** Takes every seq, with the latest command that the file has shown. */
  pass(seq: number, { firstSeq, lastSeq }: GameEvent['command']): void {
    for (let at = Math.max(firstSeq, this.markedTo + 1); at <= seq && at < lastSeq; at++) {
      const word = Math.floor(at / SEQS_A_WORD);
      this.midCommand[word] = (this.midCommand[word] ?? 0) | bitOf(at);
      this.markedTo = at;
    }
  }

  private endsBefore(seq: number, limit: number): boolean {
    const word = this.midCommand[Math.floor(seq / SEQS_A_WORD)] ?? 0;
    return seq >= 1 && seq < limit && (word & bitOf(seq)) === 0;
  }
}

function bitOf(seq: number): number {
  return 1 << (seq % SEQS_A_WORD);
}

/** A restored roll names where a later amendment will rewind to. */
function targetOf(event: GameEvent): { field: string; seq: number } | undefined {
  const rewound = dataOf(historyRewound, event);
  if (rewound) return { field: 'data.to', seq: rewound.to };
  const restored = event.type === RESTORED ? amendableSchema.safeParse(event.data).data : undefined;
  return restored && { field: 'data.roll.before', seq: restored.roll.before };
}
