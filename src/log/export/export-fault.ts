import { Refusal } from '../../../machines/core/refusal.js';

/** Where something stands in an export. Lines count from 1, blank ones too, as an editor counts them. */
export interface Place {
  line: number;
  seq?: number;
}

/** Why an export can't be believed. */
export class ExportFault extends Error {
  readonly line: number;
  readonly seq?: number;

  constructor(
    { line, seq }: Place,
    readonly reason: string,
  ) {
    super(`line ${line}${seq === undefined ? '' : ` (seq ${seq})`}: ${reason}`);
    this.line = line;
    this.seq = seq;
  }
}

export function unlessFaulty<T>(place: Place, outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new ExportFault(place, outcome.detail);
  return outcome;
}

/** The game's code trusts its log. So when it throws on one from a file, the fault is the file's. */
export function blamingFile<T>(place: Place, what: string, deed: () => T): T {
  try {
    return deed();
  } catch (error) {
    if (error instanceof ExportFault || !(error instanceof Error)) throw error;
    throw new ExportFault(place, `${what}: ${error.message}`);
  }
}
