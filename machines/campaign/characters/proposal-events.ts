import { z } from 'zod';
import { defineEvent } from '../../core/event.js';
import { idField } from '../../core/fields.js';
import type { State } from '../../core/state.js';
import { stopped } from '../../core/words.js';
import { keepingProposals } from '../state/proposals.js';
import { sheetSchema } from '../state/sheets.js';

// None of these is `about` a character: a hidden one may have the proposal's id.
const proposal = { character: idField.describe("The proposal's id."), name: z.string() };

const withoutIt = (state: State, { character }: { character: string }): State =>
  keepingProposals(state, ({ id }) => id !== character);

export const characterProposed = defineEvent({
  type: 'character.proposed',
  data: {
    character: proposal.character,
    player: z.string().describe('The name of the seat that asks.'),
    sheet: sheetSchema,
  },
  evolve: (state, { character: id, sheet }, { seat, seq }) => ({
    ...state,
    proposals: { ...state.proposals, [id]: { id, seat, seq, sheet } },
  }),
  sentence: ({ player, sheet }) => `${player} asks to play ${sheet.name}.`,
});

export const characterApproved = defineEvent({
  type: 'character.approved',
  data: { ...proposal, changes: z.array(z.string()).describe('What the GM changed, in words.') },
  evolve: withoutIt,
  sentence: ({ name, changes }) =>
    `The GM approves ${name}${changes.length > 0 ? `, with changes. ${changes.join('; ')}` : ''}.`,
});

export const characterDeclined = defineEvent({
  type: 'character.declined',
  data: { ...proposal, reason: z.string().optional() },
  evolve: withoutIt,
  sentence: ({ name, reason }) => `The GM declines ${name}${reason ? `: ${stopped(reason)}` : '.'}`,
});

export const characterWithdrawn = defineEvent({
  type: 'character.withdrawn',
  data: proposal,
  evolve: withoutIt,
  sentence: ({ name }) => `The proposal of ${name} is withdrawn.`,
});

export const proposalEvents = [characterProposed, characterApproved, characterDeclined, characterWithdrawn];
