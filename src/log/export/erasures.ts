import { hash } from 'node:crypto';
import { dataOf } from '../../../machines/analysis/story/telling.js';
import { historyErased, isErased, remainsOf } from '../../../machines/campaign/commands/erase.js';
import { sameJson } from '../../../machines/core/records.js';
import { canonicalJson, type Entry } from '../chain.js';
import { ExportFault, type Place } from './export-fault.js';

const printOf = (event: unknown): string => hash('sha256', canonicalJson(event));

/**
 * Holds each erased event to a later `history.erased` that says the same of it. Nothing else vouches for one, since
 * its digest is of words that are gone.
 */
export class Erasures {
  private readonly unnamed = new Map<number, { line: number; print: string }>();

  /** Takes the events that the file shows, in order. */
  hear(place: Place, { event, stored, digest }: Entry): void {
    if (digest !== undefined) {
      if (!isErased(stored) || !sameJson(stored, remainsOf(stored)))
        throw new ExportFault(place, 'Only a note with no words may have a digest in place of its salt.');
      this.unnamed.set(stored.seq, { line: place.line, print: printOf(stored) });
    } else if (isErased(stored)) {
      throw new ExportFault(place, 'The note is marked as erased, but it has a salt and no digest.');
    }

    const erasure = dataOf(historyErased, event);
    if (!erasure) return;
    const erased = this.unnamed.get(erasure.seq);
    if (!erased)
      throw new ExportFault(place, 'The event that this erases is not an erased note in this file.');
    if (erased.print !== printOf(erasure.remains))
      throw new ExportFault(
        { line: erased.line, seq: erasure.seq },
        'The note has been altered since it was erased.',
      );
    this.unnamed.delete(erasure.seq);
  }

  finish(): void {
    for (const [seq, { line }] of this.unnamed)
      throw new ExportFault(
        { line, seq },
        `The note's words are gone, but no later ${historyErased.type} names it.`,
      );
  }
}
