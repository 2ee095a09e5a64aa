import { z } from 'zod';
import { defineCommand, type Proposal } from '../../core/command.js';
import { choiceField, idField, listOf, nameField } from '../../core/fields.js';
import { flowOf } from '../../core/flow.js';
import { defineFlowCommand, newFlowField, newFlowId } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { own, sortedValues } from '../../core/records.js';
import { againstRules, allOrRefusal, firstRefusal, Refusal, type Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findSheets, knownSheets, sheetChoices } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { budgetOf } from '../budget.js';
import { refuseBystander } from '../declaration.js';
import { combatantJoined, combatantLeft, fightStarted } from '../events/round.js';
import type { Fight } from '../flow.js';
import { fightOf } from '../host.js';
import { now } from '../intents.js';
import { dropOrphans } from '../resolution.js';

const combatantsField = listOf(idField).min(1).describe('Characters, or groups of them.');

/** One who left this round comes back with the slots that they had, so nobody gets a turn twice. */
function bringIn(table: Table, fight: Fight, names: readonly string[]): Verdict {
  const sheets = allOrRefusal(names, (name) => findSheets(table, name));
  if (sheets instanceof Refusal) return sheets;
  return firstRefusal([...new Set(sheets.flat())], (sheet) => {
    const other = fightOf(table.state, sheet.id);
    if (other)
      return againstRules(`${sheet.name} is in "${other.id}" already, and can be in one fight at a time.`);
    const earlier = own(fight.departed, sheet.id);
    const late = (earlier ? earlier.late : fight.step === 'resolve') || undefined;
    table.record(combatantJoined, {
      character: sheet.id,
      reactionSlots: (earlier ?? budgetOf(sheet)).reactionSlots,
      late,
    });
    return undefined;
  });
}

export function sendOff(table: Table, fight: Fight, character: string): void {
  table.record(combatantLeft, { character });
  dropOrphans(table, now(table, fight));
}

function proposeNewcomers(moment: Moment, title: string, most: number): Proposal[] {
  const free = knownSheets(moment).filter(({ id }) => !fightOf(moment.state, id));
  const examples = [{ combatants: free.slice(0, most).map(({ id }) => id) }];
  return [
    {
      for: GM,
      title,
      examples,
      narrow: () => ({ combatants: z.array(choiceField(sheetChoices(free))).min(1) }),
    },
  ];
}

export const start = defineCommand({
  type: 'combat.start',
  summary: 'Begin a fight, at the Council of its first round.',
  by: 'gm',
  fields: { flow: newFlowField, name: nameField.optional(), combatants: combatantsField },
  decide(table, { flow, name, combatants }) {
    const id = newFlowId(table, 'combat', flow);
    if (id instanceof Refusal) return id;
    return table.within({ flow: { id, seq: table.nextSeq } }, () => {
      table.record(fightStarted, { name });
      return bringIn(table, flowOf(table.state, 'combat', id), combatants);
    });
  },
  propose: (moment) => proposeNewcomers(moment, 'Start a fight', LIMITS.list),
});

export const add = defineFlowCommand('combat', {
  type: 'combat.add',
  summary: 'Bring more combatants in, at any step.',
  by: 'gm',
  fields: { combatants: combatantsField },
  deed: (table, fight, { combatants }) => bringIn(table, fight, combatants),
  propose: (moment) => proposeNewcomers(moment, 'Bring someone into the fight', 1),
});

export const remove = defineFlowCommand('combat', {
  type: 'combat.remove',
  summary: 'Take a combatant out, at any step. What they had not done yet is dropped.',
  by: 'gm',
  fields: { character: idField },
  deed(table, fight, { character }) {
    const named = findSheets(table, character);
    if (named instanceof Refusal) return named;
    const leaving = named.filter(({ id }) => own(fight.combatants, id));
    for (const { id } of leaving) sendOff(table, fight, id);
    return leaving.length > 0 ? undefined : firstRefusal(named, (sheet) => refuseBystander(fight, sheet));
  },
  propose: ({ state }, fight) =>
    sortedValues(state.characters)
      .filter(({ id }) => own(fight.combatants, id))
      .map(({ id, name }) => ({ for: GM, title: `Take ${name} out of the fight`, fixed: { character: id } })),
});

const NEXT_STEPS: Record<string, string> = {
  council: 'Close the Council',
  readTheScene: 'Begin to resolve',
  resolve: 'Close this track',
  carryForward: 'Begin the next round',
};

export const advanceRound = defineFlowCommand('combat', {
  type: 'combat.advance',
  summary: 'Go on to the next step of the round, or to the next track that has something in it.',
  by: 'gm',
  fields: {},
  propose: (_moment, { step }) => [{ for: GM, title: own(NEXT_STEPS, step) ?? 'Go on' }],
});

export const end = defineFlowCommand('combat', {
  type: 'combat.end',
  summary: 'End the fight, at any step. A move that is under way can still be finished.',
  by: 'gm',
  fields: {},
  propose: () => [{ for: GM, title: 'End the fight' }],
});
