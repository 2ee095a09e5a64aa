import { defineCommand } from '../core/command.js';
import { roundEnded } from '../core/common/periods.js';
import { defineEvent } from '../core/event.js';
import { idField } from '../core/fields.js';
import { flowsOf } from '../core/flow.js';
import { findFlow } from '../core/flow-command.js';
import { type Game, whenever } from '../core/game.js';
import { hasRoundsKept } from '../core/host.js';
import { advance, inFlow } from '../core/machine.js';
import { own, sortedValues } from '../core/records.js';
import { notNow, Refusal } from '../core/refusal.js';
import { GM } from '../core/seat.js';
import { sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { roundClosed } from './events.js';
import { hasMages, refillAfterRound } from './places.js';

const END_ROUND = 'mana.endRound';

const manaRoundEnded = defineEvent({
  type: 'mana.roundEnded',
  data: {},
  sentence: () => 'The mana round ends.',
});

function endRoundFor(table: Table, characters: readonly string[]): void {
  for (const casting of flowsOf(table.state, 'mana').filter(({ character }) =>
    characters.includes(character),
  )) {
    inFlow(table, casting, () => advance(table, casting.id, END_ROUND));
  }
  // One who was handed a tapped permanent has no casting to untap it.
  for (const character of characters) {
    const { mage } = sheetOf(table.state, character);
    if (mage?.permanents.some(({ tapped }) => tapped)) table.record(roundClosed, { character, vanished: [] });
  }
}

const placesOf = ({ state }: Table, characters: readonly string[]): (string | undefined)[] =>
  characters.map((id) => own(state.characters, id)?.mage?.place);

/** A fight ends the round of those in it, and refills where they draw, so this leaves both alone. */
function endForAllAtPeace(table: Table): void {
  const everyone = sortedValues(table.state.characters).map(({ id }) => id);
  const fighting = everyone.filter((id) => hasRoundsKept(table, id));
  table.record(manaRoundEnded, {});
  endRoundFor(
    table,
    everyone.filter((id) => !fighting.includes(id)),
  );
  refillAfterRound(table, (place) => !placesOf(table, fighting).includes(place));
}

const endRound = defineCommand({
  type: END_ROUND,
  summary:
    'End the mana round of every mage who is not in a fight: kept cards burn or are discarded, and fresh ones go back.',
  by: 'gm',
  fields: {
    flow: idField.optional().describe("One mage's casting, to end only theirs. Nothing is refilled."),
  },
  decide(table, { flow }) {
    const casting = flow === undefined ? undefined : findFlow(table, 'mana', flow);
    if (casting instanceof Refusal) return casting;
    if (!casting) endForAllAtPeace(table);
    else if (hasRoundsKept(table, casting.character))
      return notNow('This mage is in a fight, whose Carry it forward ends their round.');
    else endRoundFor(table, [casting.character]);
    return undefined;
  },
  propose: (moment) => [
    ...(hasMages(moment)
      ? [{ for: GM, title: 'End the mana round', narrow: () => ({ flow: undefined }) }]
      : []),
    ...flowsOf(moment.state, 'mana').map(({ id, character }) => ({
      for: GM,
      title: `End the mana round of ${sheetOf(moment.state, character).name} alone`,
      fixed: { flow: id },
    })),
  ],
});

export const rounds: Game = {
  commands: [endRound],
  events: [manaRoundEnded],
  listeners: [
    whenever(roundEnded, (table, { data: { characters } }) => {
      endRoundFor(table, characters);
      refillAfterRound(table, (place) => placesOf(table, characters).includes(place));
    }),
  ],
};
