import { z } from 'zod';
import { type Narrowing, refuseSender } from '../../../core/command.js';
import type { Parsed } from '../../../core/fields.js';
import { defineFlowCommand, type FlowCommand } from '../../../core/flow-command.js';
import type { Moment } from '../../../core/game.js';
import { advance } from '../../../core/machine.js';
import type { Checked } from '../../../core/plan.js';
import { mapValues } from '../../../core/records.js';
import { Refusal } from '../../../core/refusal.js';
import { paceSet } from '../events/round.js';
import { goOn } from '../rules/round.js';
import type { Fight } from '../state/flow.js';
import { now } from '../state/intents.js';

export const paceField = {
  autoAdvance: z.boolean().optional().meta({
    title: 'Go on without asking',
    description:
      'For the rest of this round, the first track opens once all is agreed, and each closes once nothing is left in it.',
  }),
};

export const advancingFields = {
  advance: z
    .boolean()
    .optional()
    .describe('For a GM: also do what combat.advance would, afterwards.')
    .meta({ title: 'Then move the round on' }),
  ...paceField,
};

export const NO_ADVANCING: Narrowing = mapValues(advancingFields, () => undefined);

/** A command of a fight, after which the round goes on as far as the GM has asked. */
export function defineFightCommand<S extends z.ZodRawShape>(
  definition: FlowCommand<'combat', S>,
): ReturnType<typeof defineFlowCommand<'combat', S>> {
  return defineFlowCommand('combat', {
    ...definition,
    afterwards(moment, fight, command) {
      const plan = definition.afterwards?.(moment, fight, command);
      if (plan instanceof Refusal) return plan;
      return (table) => {
        const refusal = plan?.(table);
        if (!refusal) goOn(table, fight.id);
        return refusal;
      };
    },
  });
}

export function advanceIfAsked(
  moment: Moment,
  fight: Fight,
  command: Parsed<typeof advancingFields>,
): Checked | undefined {
  const { advance: advances, autoAdvance } = command;
  if (!advances && autoAdvance === undefined) return undefined;
  return (
    refuseSender(moment.seat, 'combat.advance', 'gm') ??
    ((table) => {
      if (autoAdvance !== undefined && autoAdvance !== (now(table, fight).autoAdvance ?? false))
        table.record(paceSet, { autoAdvance });
      return advances ? advance(table, fight.id, 'combat.advance') : undefined;
    })
  );
}
