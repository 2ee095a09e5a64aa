import { z } from 'zod';
import { CAMPAIGN } from '../../common/groups.js';
import { defineCommand } from '../../core/command.js';
import { openSession, sessionEnded } from '../../common/periods.js';
import { defineEvent } from '../../core/event.js';
import { nameField } from '../../core/fields.js';
import { sortedValues } from '../../core/records.js';
import { firstRefusal, Refusal } from '../../core/refusal.js';
import { recordErasure } from './erase.js';
import { removeSeat } from './seats.js';

const waySchema = z.enum(['fork', 'import']);
export type Way = z.output<typeof waySchema>;

export const originSchema = z.strictObject({
  way: waySchema,
  name: z.string().describe("The original's name at the moment that was copied."),
  seq: z.int().describe('The last seq that was copied.'),
  forkedAt: z.int().optional().describe('The same for the latest fork, which may since have been imported.'),
});

declare module '../../core/state.js' {
  interface State {
    /** What the campaign is a copy of. No rewind takes this back, and no seat is shown it. */
    origin?: z.output<typeof originSchema>;
  }
}

export const campaignInherited = defineEvent({
  type: 'campaign.inherited',
  data: { way: waySchema, name: z.string() },
  stands: true,
  evolve(state, { way, name }, { command }) {
    const seq = command.firstSeq - 1;
    const forkedAt = way === 'fork' ? seq : state.origin?.forkedAt;
    return { ...state, name, origin: { way, name: state.name, seq, forkedAt } };
  },
  telling: () => 'headline',
  sentence: ({ way, name }) =>
    `The campaign "${name}" goes on from here as ${way === 'fork' ? 'a fork' : 'an import'}.`,
});

/** The copy has a secret of its own, so it can't keep the promise that the open session made. */
export const inherit = defineCommand({
  type: 'campaign.inherit',
  summary: 'Go on from a copied log, in a new session with new seeds.',
  by: 'gm',
  group: CAMPAIGN,
  fields: {
    way: waySchema,
    name: nameField.optional(),
    erased: z
      .array(z.int())
      .optional()
      .describe('The copied events whose erasure came too late to be copied.'),
  },
  check:
    ({ state }, { way, name = state.name, erased = [] }) =>
    (table) => {
      const { number } = table.state.session;
      table.record(sessionEnded, { number });
      openSession(table, number + 1);
      table.record(campaignInherited, { way, name });
      // A GM with no token must not count as the one who is left when the last real one goes.
      for (const seat of sortedValues(table.state.seats))
        if (seat.role === 'gm' && seat.id !== table.seat.id) removeSeat(table, seat);
      return firstRefusal(erased, (seq) => {
        const logged = table.lookUp(seq);
        if (logged instanceof Refusal) return logged;
        for (const event of logged) if (event.seq === seq) recordErasure(table, event);
        return undefined;
      });
    },
  propose: () => [],
});
