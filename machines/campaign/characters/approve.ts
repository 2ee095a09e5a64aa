import { CHARACTERS } from '../../common/groups.js';
import { defineCommand, type Proposal } from '../../core/command.js';
import { idField, OFTEN, textField } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { recording } from '../../core/plan.js';
import { inKeyOrder, own } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { sheetOf } from '../../core/sheet.js';
import { asEntered } from '../../core/veil.js';
import type { Warning } from '../../core/warning.js';
import { freshId } from '../../core/words.js';
import { changeSeat } from '../commands/seats.js';
import { amountsOn } from '../state/names-in-play.js';
import { proposalsFor } from '../state/proposals.js';
import { entryFields } from '../state/sheets.js';
import { typosIn } from '../state/typos.js';
import { bringIn } from './add.js';
import { sheetChanges } from '../state/differences.js';
import { idOnApproval, STRANGER } from './naming.js';
import { characterApproved, characterDeclined } from './proposal-events.js';
import { findProposal } from './propose.js';
import { scaleFields } from './scale-fields.js';
import { entryLike } from './written.js';

const character = idField.describe('One of `state.proposals`.');

/** The slips that the player made, and that the GM lets stand. Those in the GM's own command are told anyway. */
function slipsLeft(moment: Moment, entry: object, changes: object): Warning[] {
  const told = typosIn(moment, changes).map(({ message }) => message);
  return typosIn(moment, inKeyOrder(entry)).filter(({ message }) => !told.includes(message));
}

function offersOfApproval(moment: Moment): Proposal[] {
  return proposalsFor(moment).map(({ id, seat, seq, sheet }) => ({
    for: GM,
    title: `Approve ${sheet.name}, for ${own(moment.state.seats, seat)?.name ?? 'a player who has left'}`,
    place: 'obvious',
    suggested: true,
    fixed: { character: id },
    // A GM must not approve a sheet that was rewritten after they read it.
    sense: String(seq),
    present: () => ({ ...sheet, ...amountsOn(moment, sheet) }),
    narrow: () => scaleFields(moment),
  }));
}

export const approve = defineCommand({
  type: 'character.approve',
  summary:
    "Put a proposed character in play, on its player's seat. What you leave out stays as it was proposed.",
  by: 'gm',
  group: CHARACTERS,
  fields: {
    character,
    id: idField.optional().describe("Its id in play. By default, the proposal's."),
    ...entryFields,
  },
  check(moment, command) {
    const proposal = findProposal(moment, command.character);
    if (proposal instanceof Refusal) return proposal;
    const entry = entryLike(moment, proposal.sheet, command);
    if (entry instanceof Refusal) return entry;
    const { rules, state } = moment;
    const seat = own(state.seats, proposal.seat);
    const { name, veiled, alias } = entry;
    const wanted = veiled ? freshId(alias ?? STRANGER, 'character', () => false) : proposal.id;
    const id = command.id ?? idOnApproval(state, seat, wanted);
    const plan = bringIn(moment, { ...entry, id });
    if (plan instanceof Refusal) return plan;

    return (table) => {
      const refusal = plan(table);
      if (refusal) return refusal;
      const changes = sheetChanges(proposal.sheet, asEntered(sheetOf(table.state, id))).sort();
      table.record(characterApproved, { character: proposal.id, name, changes }, { seats: [proposal.seat] });
      if (seat?.role === 'player' && !seat.characters.includes(id))
        changeSeat(table, { ...seat, characters: [...seat.characters, id] });
      if (!seat)
        table.warn({
          code: 'no-seat',
          message: `${name}'s player has left the table, so no seat plays them.`,
        });
      table.warn(...slipsLeft({ rules, state, seat: table.seat }, entry, command));
      return undefined;
    };
  },
  propose: (moment) => (moment.state.proposals ? [{ standing: '', propose: offersOfApproval }] : []),
});

export const decline = defineCommand({
  type: 'character.decline',
  summary: 'Turn down a proposed character. Its player can propose again.',
  by: 'gm',
  group: CHARACTERS,
  fields: { character, reason: textField.optional().describe('The player reads it.').meta(OFTEN) },
  check(moment, { character: id, reason }) {
    const proposal = findProposal(moment, id);
    if (proposal instanceof Refusal) return proposal;
    const declined = { character: id, name: proposal.sheet.name, reason };
    return recording(characterDeclined, declined, { seats: [proposal.seat] });
  },
  propose: (moment) =>
    proposalsFor(moment).map(({ id, sheet }) => ({
      for: GM,
      title: `Decline ${sheet.name}`,
      suggested: true,
      fixed: { character: id },
    })),
});
