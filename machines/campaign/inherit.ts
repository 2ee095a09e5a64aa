import { z } from 'zod';
import { defineCommand } from '../core/command.js';
import { openSession, sessionEnded } from '../core/common/periods.js';
import { defineEvent } from '../core/event.js';
import { nameField } from '../core/fields.js';
import { sortedValues } from '../core/records.js';
import { removeSeat } from './seats.js';

const waySchema = z.enum(['fork', 'import']);
export type Way = z.output<typeof waySchema>;

export const campaignInherited = defineEvent({
  type: 'campaign.inherited',
  data: { way: waySchema, name: z.string() },
  evolve: (state, { name }) => ({ ...state, name }),
  telling: () => 'headline',
  sentence: ({ way, name }) =>
    `The campaign "${name}" goes on from here as ${way === 'fork' ? 'a fork' : 'an import'}.`,
});

/** The copy has a secret of its own, so it can't keep the promise that the open session made. */
export const inherit = defineCommand({
  type: 'campaign.inherit',
  summary: 'Go on from a copied log, in a new session with new seeds.',
  by: 'gm',
  fields: { way: waySchema, name: nameField.optional() },
  decide(table, { way, name = table.state.name }) {
    const { number } = table.state.session;
    table.record(sessionEnded, { number });
    openSession(table, number + 1);
    table.record(campaignInherited, { way, name });
    // A GM with no token must not count as the one who is left when the last real one goes.
    for (const seat of sortedValues(table.state.seats))
      if (seat.role === 'gm' && seat.id !== table.seat.id) removeSeat(table, seat);
    return undefined;
  },
  propose: () => [],
});
