import { defineCommand } from '../../core/command.js';
import { roundEnded } from '../../common/periods.js';
import { defineEvent } from '../../core/event.js';
import { idField } from '../../core/fields.js';
import { flowsOf } from '../../core/flow.js';
import { findFlow } from '../../core/flow-command.js';
import { type Game, whenever } from '../../core/game.js';
import { hasRoundsKept, roundOf } from '../../common/hosting.js';
import { advance, inFlow } from '../../core/machine.js';
import { doing } from '../../core/plan.js';
import { own, sortedValues } from '../../core/records.js';
import { notNow, Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { sheetOf } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { roundClosed, useNoted } from './events.js';
import { castingOf, MANA_GROUP } from './flow.js';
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

function noteUse(table: Table, character: string): void {
  const round = roundOf(table, character);
  const drew = castingOf(table.state, character)?.at.endsWith('.drawn') ?? false;
  const { permanents = [] } = sheetOf(table.state, character).mage ?? {};
  const tapped = permanents.filter((permanent) => permanent.tapped).map(({ id }) => id);
  if (round !== undefined && (drew || tapped.length > 0))
    table.record(useNoted, { character, round, drew, tapped });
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
  group: MANA_GROUP,
  fields: {
    flow: idField.optional().describe("One mage's casting, to end only theirs. Nothing is refilled."),
  },
  check(moment, { flow }) {
    if (flow === undefined) return doing(endForAllAtPeace);
    const casting = findFlow(moment, 'mana', flow);
    if (casting instanceof Refusal) return casting;
    return hasRoundsKept(moment, casting.character)
      ? notNow('This mage is in a fight, whose Carry it forward ends their round.')
      : doing((table) => endRoundFor(table, [casting.character]));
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
      for (const character of characters) noteUse(table, character);
      endRoundFor(table, characters);
      refillAfterRound(table, (place) => placesOf(table, characters).includes(place));
    }),
  ],
};
