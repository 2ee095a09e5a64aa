import { z } from 'zod';
import { dataOf } from '../../../machines/analysis/story/telling.js';
import { RESTORED } from '../../../machines/campaign/state/trail.js';
import { historyRewound } from '../../../machines/campaign/commands/rewind.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { ExportFault, type Place } from './export-fault.js';

const SEQS_A_WORD = 32;

const stepSchema = z.object({ before: z.number() }).optional();
const restoredSchema = z.object({
  roll: stepSchema,
  trail: z.object({ undo: stepSchema, redo: z.object({ to: z.number() }).optional() }).optional(),
});

/** Holds each rewind to the end of an earlier command. It keeps one bit for a seq, and no event. */
export class RewindTargets {
  /** Set where a command is known to go on. One that is wholly hidden may end anywhere. */
  private readonly midCommand: number[] = [];
  private markedTo = 0;

  /** Takes the events that the file shows, in order. */
  hear(place: Place, event: GameEvent): void {
    for (const [field, seq] of targetsOf(event)) {
      if (seq !== undefined && !this.endsBefore(seq, event.command.firstSeq))
        throw new ExportFault(place, `Its "${field}" is not the end of an earlier command.`);
    }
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

/** A restored game names where a later amendment, undo or redo will go. */
function targetsOf(event: GameEvent): [field: string, seq?: number][] {
  const rewound = dataOf(historyRewound, event);
  if (rewound) return [['data.to', rewound.to]];
  if (event.type !== RESTORED) return [];
  const { roll, trail } = restoredSchema.parse(event.data);
  return [
    ['data.roll.before', roll?.before],
    ['data.trail.undo.before', trail?.undo?.before],
    ['data.trail.redo.to', trail?.redo?.to],
  ];
}
