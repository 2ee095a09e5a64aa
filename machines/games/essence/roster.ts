import { z } from 'zod';
import { defineCommand, type Proposal } from '../core/command.js';
import { expireMarks } from '../core/common/marks.js';
import { choiceField, idField, listOf } from '../core/fields.js';
import { defineFlowCommand, newFlowField, newFlowId } from '../core/flow-command.js';
import type { Moment } from '../core/game.js';
import { againstRules, allOrRefusal, firstRefusal, Refusal, type Verdict } from '../core/refusal.js';
import { GM } from '../core/seat.js';
import { findSheet, findSheets, knownSheets, sheetChoices, sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { battleStarted, warriorJoined, warriorLeft } from './events.js';
import { battleOf } from './flow.js';
import { loseEssence } from './round.js';

const warriorsField = listOf(idField).min(1).describe('Characters, or groups of them.');

function muster(table: Table, names: readonly string[]): Verdict {
  const sheets = allOrRefusal(names, (name) => findSheets(table, name));
  if (sheets instanceof Refusal) return sheets;
  return firstRefusal([...new Set(sheets.flat())], ({ id, name }) => {
    const other = battleOf(table.state, id);
    if (other)
      return againstRules(`${name} is in "${other.id}" already, and can be in one battle at a time.`);
    table.record(warriorJoined, { character: id });
    return undefined;
  });
}

/** Only a table that has a warrior of this game is offered its battles. */
function proposeMuster(moment: Moment, title: string, most?: number): Proposal[] {
  const sheets = knownSheets(moment);
  if (!sheets.some(({ essence }) => essence)) return [];
  const free = sheets.filter(({ id }) => !battleOf(moment.state, id));
  const examples = [{ warriors: free.slice(0, most).map(({ id }) => id) }];
  return [
    {
      for: GM,
      title,
      examples,
      narrow: () => ({ warriors: z.array(choiceField(sheetChoices(free))).min(1) }),
    },
  ];
}

export const start = defineCommand({
  type: 'essence.start',
  summary: 'Begin a battle, at its first Command Phase.',
  by: 'gm',
  fields: { flow: newFlowField, warriors: warriorsField },
  decide(table, { flow, warriors }) {
    const id = newFlowId(table, 'essence', flow);
    if (id instanceof Refusal) return id;
    return table.within({ flow: { id, seq: table.nextSeq } }, () => {
      table.record(battleStarted, {});
      return muster(table, warriors);
    });
  },
  propose: (moment) => proposeMuster(moment, 'Start an Essence battle'),
});

export const add = defineFlowCommand('essence', {
  type: 'essence.add',
  summary: 'Bring more warriors into the battle.',
  by: 'gm',
  fields: { warriors: warriorsField },
  deed: (table, _battle, { warriors }) => muster(table, warriors),
  propose: (moment) => proposeMuster(moment, 'Bring a warrior into the battle', 1),
});

export function dismiss(table: Table, character: string): void {
  loseEssence(table, [character], 'they left the battle');
  expireMarks(table, 'action', [character]);
  table.record(warriorLeft, { character });
}

export const remove = defineFlowCommand('essence', {
  type: 'essence.remove',
  summary: 'Take a warrior out of the battle. Their Activation ends with it.',
  by: 'gm',
  fields: { character: idField },
  deed(table, battle, { character }) {
    const sheet = findSheet(table, character);
    if (sheet instanceof Refusal) return sheet;
    if (!battle.warriors.includes(character)) return againstRules(`${sheet.name} is not in this battle.`);
    dismiss(table, character);
    return undefined;
  },
  propose: ({ state }, { warriors }) =>
    warriors.map((id) => ({
      for: GM,
      title: `Take ${sheetOf(state, id).name} out of the battle`,
      fixed: { character: id },
    })),
});

export const end = defineFlowCommand('essence', {
  type: 'essence.end',
  summary: 'End the battle. All Essence is lost.',
  by: 'gm',
  fields: {},
  propose: () => [{ for: GM, title: 'End the battle' }],
});
