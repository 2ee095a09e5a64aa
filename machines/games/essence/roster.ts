import { z } from 'zod';
import { defineCommand, type Proposal } from '../../core/command.js';
import { expireFor } from '../../common/expiry.js';
import { choiceField, idField, listOf } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { newFlowField, newFlowId, refuseNewFlow } from '../../core/new-flow.js';
import { type Checked, doing } from '../../core/plan.js';
import { againstRules, allOrRefusal, firstRefusal, Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findSheet, findSheets, knownSheets, sheetChoices, sheetOf } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { ESSENCE_GROUP } from './caster.js';
import { battleStarted, warriorJoined, warriorLeft } from './events.js';
import { battleOf } from './flow.js';
import { loseEssence } from './round.js';

const warriorsField = listOf(idField).min(1).describe('Characters, or groups of them.');

function muster(moment: Moment, names: readonly string[]): Checked {
  const found = allOrRefusal(names, (name) => findSheets(moment, name));
  if (found instanceof Refusal) return found;
  const sheets = [...new Set(found.flat())];
  const refusal = firstRefusal(sheets, ({ id, name }) => {
    const other = battleOf(moment.state, id);
    return other && againstRules(`${name} is in "${other.id}" already, and can be in one battle at a time.`);
  });
  return (
    refusal ?? doing((table) => sheets.forEach(({ id }) => table.record(warriorJoined, { character: id })))
  );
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
      suggests: most === undefined ? true : undefined,
      narrow: () => ({ warriors: z.array(choiceField(sheetChoices(free))).min(1) }),
    },
  ];
}

export const start = defineCommand({
  type: 'essence.start',
  summary: 'Begin a battle, at its first Command Phase.',
  by: 'gm',
  group: ESSENCE_GROUP,
  fields: { flow: newFlowField, warriors: warriorsField },
  check(moment, { flow, warriors }) {
    const join = refuseNewFlow(moment, { id: flow }) ?? muster(moment, warriors);
    if (join instanceof Refusal) return join;
    return (table) =>
      table.within({ flow: { id: newFlowId(table, 'essence', { id: flow }), seq: table.nextSeq } }, () => {
        table.record(battleStarted, {});
        return join(table);
      });
  },
  propose: (moment) => proposeMuster(moment, 'Start an Essence battle'),
});

export const add = defineFlowCommand('essence', {
  type: 'essence.add',
  summary: 'Bring more warriors into the battle.',
  by: 'gm',
  group: ESSENCE_GROUP,
  fields: { warriors: warriorsField },
  check: (moment, _battle, { warriors }) => muster(moment, warriors),
  propose: (moment) => proposeMuster(moment, 'Bring a warrior into the battle', 1),
});

export function dismiss(table: Table, character: string): void {
  loseEssence(table, [character], 'they left the battle');
  expireFor(table, 'action', [character]);
  table.record(warriorLeft, { character });
}

export const remove = defineFlowCommand('essence', {
  type: 'essence.remove',
  summary: 'Take a warrior out of the battle. Their Activation ends with it.',
  by: 'gm',
  group: ESSENCE_GROUP,
  fields: { character: idField },
  check(moment, battle, { character }) {
    const sheet = findSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    if (!battle.warriors.includes(character)) return againstRules(`${sheet.name} is not in this battle.`);
    return doing((table) => dismiss(table, character));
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
  group: ESSENCE_GROUP,
  fields: {},
  propose: () => [{ for: GM, title: 'End the battle' }],
});
