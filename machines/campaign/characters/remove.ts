import { CHARACTERS } from '../../common/groups.js';
import { defineCommand } from '../../core/command.js';
import { idField } from '../../core/fields.js';
import { kindOf } from '../../core/flow.js';
import { doing } from '../../core/plan.js';
import { own } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findSheet, knownSheets } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { games } from '../../games/games.js';
import { characterRemoved } from './events.js';

function takeOut(table: Table, leaver: string): void {
  for (const id of Object.keys(table.state.flows).sort()) {
    const flow = own(table.state.flows, id);
    if (flow) kindOf(table.rules, flow).release(table, flow, leaver);
    table.settle();
  }
  games.release(table, leaver);
  table.record(characterRemoved, { character: leaver });
}

export const remove = defineCommand({
  type: 'character.remove',
  summary: 'Take a character out of the campaign, and out of every open flow.',
  by: 'gm',
  group: CHARACTERS,
  fields: { character: idField },
  check(moment, command) {
    const sheet = findSheet(moment, command.character);
    return sheet instanceof Refusal ? sheet : doing((table) => takeOut(table, sheet.id));
  },
  propose: (moment) =>
    knownSheets(moment).map(({ id, name }) => ({
      for: GM,
      title: `Remove ${name}`,
      fixed: { character: id },
    })),
});
