import { diceField } from '../../../core/dice.js';
import { amountDiceField } from '../../../core/amounts.js';
import { defineFlowCommand } from '../../../core/flow-command.js';
import { bandsOf } from '../rules/about.js';
import { moveOf } from '../pack/library.js';
import { obstacleToRoll, oddsOfBands, payAndRoll } from '../rules/roll.js';
import { typedDiceFields } from '../rules/typed-dice.js';
import { UNDER_WAY } from './groups.js';
import { onlyItsPlayer, whoseMove } from './permit.js';

export const roll = defineFlowCommand('move', {
  type: 'move.roll',
  summary: "Pay the move's cost and roll its dice.",
  by: 'player',
  group: UNDER_WAY,
  fields: { dice: diceField, amountDice: amountDiceField },
  permit: onlyItsPlayer,
  check: (moment, flow, { dice }) =>
    obstacleToRoll(moment, flow) ?? ((table) => payAndRoll(table, flow, dice)),
  odds: oddsOfBands,
  propose: (moment, flow) => [
    {
      for: flow.character,
      title: `Roll ${whoseMove(moment.state, flow)}`,
      about: () => ({ 'x-bands': bandsOf(moveOf(moment, flow)) }),
      narrow: () => typedDiceFields(moment, flow),
    },
  ],
});
