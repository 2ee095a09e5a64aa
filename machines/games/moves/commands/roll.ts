import { diceField, diceFieldFor } from '../../core/dice.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import { bandsOf } from '../about.js';
import { sidesOf } from '../handful.js';
import { moveOf } from '../pack/library.js';
import { oddsOfBands, payAndRoll, termsOf } from '../roll.js';
import { onlyItsPlayer, whoseMove } from './permit.js';

export const roll = defineFlowCommand('move', {
  type: 'move.roll',
  summary: "Pay the move's cost and roll its dice.",
  by: 'player',
  fields: { dice: diceField },
  permit: onlyItsPlayer,
  deed: (table, flow, { dice }) => payAndRoll(table, flow, dice),
  odds: oddsOfBands,
  propose: (moment, flow) => [
    {
      for: flow.character,
      title: `Roll ${whoseMove(moment.state, flow)}`,
      about: () => ({ 'x-bands': bandsOf(moveOf(moment, flow)) }),
      narrow: () => ({ dice: diceFieldFor(moment.state, sidesOf(termsOf(moment, flow).handful)) }),
    },
  ],
});
