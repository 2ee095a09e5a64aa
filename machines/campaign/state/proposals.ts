import { z } from 'zod';
import { idField } from '../../core/fields.js';
import { keepWhere, sortedValues } from '../../core/records.js';
import type { Seat } from '../../core/seat.js';
import type { Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { sheetSchema } from './sheets.js';

/** A character whom a player has asked to play. They are no part of the game until a GM approves. */
export interface ProposedCharacter {
  id: string;
  seat: string;
  seq: number;
  sheet: Sheet;
}

declare module '../../core/state.js' {
  interface State {
    proposals?: Record<string, ProposedCharacter>;
  }
}

export const proposalsField = z
  .record(
    z.string(),
    z.strictObject({
      id: idField,
      seat: z.string().describe('Whose it is.'),
      seq: z.int().describe('When it was last written.'),
      sheet: sheetSchema,
    }),
  )
  .optional()
  .describe("Characters that wait for a GM's approval. A player sees only their own.");

/** The oldest first. */
export function proposalsFor({ state, seat }: { state: State; seat: Seat }): ProposedCharacter[] {
  return sortedValues(state.proposals ?? {})
    .filter((proposal) => seat.role === 'gm' || proposal.seat === seat.id)
    .sort((a, b) => a.seq - b.seq);
}

/** The field goes with the last proposal, so that its being there tells a seat nothing of the others. */
export function keepingProposals(
  { proposals = {}, ...state }: State,
  keep: (proposal: ProposedCharacter) => boolean,
): State {
  const kept = keepWhere(proposals, keep);
  return Object.keys(kept).length > 0 ? { ...state, proposals: kept } : state;
}
