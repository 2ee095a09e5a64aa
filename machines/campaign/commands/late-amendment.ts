import { refuseSender } from '../../core/command.js';
import { isKind } from '../../core/flow.js';
import { refuseOldRevision } from '../../core/flow-command.js';
import { parse } from '../../core/parse.js';
import { carryOut } from '../../core/plan.js';
import { mapValues, own, without } from '../../core/records.js';
import { notNow, Refusal, type Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import type { Position } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { act } from '../../games/combat/commands/act.js';
import { amend } from '../../games/moves/commands/check.js';
import { roll } from '../../games/moves/commands/roll.js';
import type { Roll } from '../state/amendable.js';
import { historyRewound, restore } from './rewind.js';

const TOO_LATE = notNow(
  'Play has gone on since this roll, and may depend on it. Undo what followed, and the roll can be amended again.',
);

function reopen(table: Table, { opening, flow }: Roll): Verdict {
  if (!opening) return undefined;
  const command = parse(act.schema, { ...without(opening, 'dice'), moveFlow: flow, roll: false });
  return command instanceof Refusal ? command : carryOut(table, act.check(table, command));
}

/** The GM may have changed other clocks since, so of the clocks only the move's own ticks go back. */
function takeBack(table: Table, past: Position, { ticked, ...rolled }: Roll): void {
  const { clocks: present, proposals } = table.state;
  const clocks =
    present && mapValues(present, (one) => ({ ...one, filled: own(ticked, one.id) ?? one.filled }));
  restore(table, { seq: past.seq, state: { ...past.state, clocks, proposals } }, { roll: rolled });
  // To amend a roll of which the table saw nothing takes back nothing that it knows of.
  const audience = rolled.seen ? undefined : { characters: [rolled.character] };
  table.record(historyRewound, { to: past.seq, kind: 'amendment', name: table.seat.name }, audience);
}

/**
 * `move.amend`, which also mends the forgotten +1. While nothing outside a move depends on its roll,
 * the game goes back to before that roll, takes the amendment, and bands the same dice again.
 */
export const amendEvenLate: typeof amend = {
  ...amend,
  check(moment, { revision, ...command }) {
    const { recent, flows } = moment.state;
    const rolled = recent?.roll;
    const open = own(flows, command.flow);
    if (rolled?.flow !== command.flow || moment.seat.role !== 'gm') {
      const checked = amend.check(moment, { ...command, revision });
      const isRolled = isKind(open, 'move') && open.roll !== undefined;
      return isRolled && checked instanceof Refusal && checked.code === 'not-now' ? TOO_LATE : checked;
    }
    return (
      (open && refuseOldRevision(open, revision)) ??
      ((table) => {
        const past = table.lookBack(rolled.before);
        if (past instanceof Refusal) return past;
        takeBack(table, past, rolled);
        table.fallenDice = rolled;
        table.amountDice.typed = rolled.amountDice ?? {};
        return (
          reopen(table, rolled) ??
          carryOut(table, amend.check(table, { ...rolled.amended, ...command })) ??
          carryOut(table, roll.check(table, { flow: command.flow }))
        );
      })
    );
  },
  *propose(moment) {
    yield* amend.propose(moment);
    const rolled = moment.state.recent?.roll;
    // In a pool, a forgotten +1 is a die that was never thrown.
    if (!rolled || rolled.pooled || refuseSender(moment.seat, amend.type, amend.by)) return;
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
