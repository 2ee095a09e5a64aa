import { refuseSender } from '../../core/command.js';
import { refuseOldRevision } from '../../core/flow-command.js';
import { own } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { amend } from '../../move/commands/check.js';
import { roll } from '../../move/commands/roll.js';
import { restore } from './rewind.js';

/**
 * `move.amend`, which also mends the forgotten +1. While nothing outside a move has followed its roll,
 * the game goes back to before that roll, takes the amendment, and bands the same dice again.
 */
export const amendEvenLate: typeof amend = {
  ...amend,
  decide(table, { revision, ...command }) {
    const { recent, flows } = table.state;
    const rolled = recent?.roll;
    if (rolled?.flow !== command.flow || table.seat.role !== 'gm')
      return amend.decide(table, { ...command, revision });
    const open = own(flows, command.flow);
    const past = (open && refuseOldRevision(open, revision)) ?? table.lookBack(rolled.before);
    if (past instanceof Refusal) return past;
    restore(table, past, 'amendment');
    table.fallenDice = rolled;
    return (
      amend.decide(table, { ...rolled.amended, ...command }) ?? roll.decide(table, { flow: command.flow })
    );
  },
  *propose(moment) {
    yield* amend.propose(moment);
    const rolled = moment.state.recent?.roll;
    if (!rolled || refuseSender(moment.seat, amend.type, amend.by)) return;
    const name = own(moment.state.characters, rolled.character)?.name ?? rolled.character;
    yield {
      for: GM,
      title: `Amend the roll just made: ${name} ${rolled.deed}`,
      key: String(rolled.before),
      fixed: { flow: rolled.flow },
      examples: [{ modifiers: [{ value: 1, reason: 'A forgotten bonus' }] }],
      narrow: () => ({ revision: undefined, advantage: undefined, disadvantage: undefined }),
    };
  },
};
