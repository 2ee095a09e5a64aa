import { z } from 'zod';
import { defineCommand, type Proposal } from '../../../core/command.js';
import { choiceField, idField, listOf, nameField } from '../../../core/fields.js';
import { flowOf } from '../../../core/flow.js';
import type { Moment } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { newFlowField, newFlowId, refuseNewFlow } from '../../../core/new-flow.js';
import { doing } from '../../../core/plan.js';
import { own, sortedValues } from '../../../core/records.js';
import { firstRefusal, Refusal } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { findSheets, knownSheets, type Sheet, sheetChoices, sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { Table } from '../../../core/table.js';
import { listed } from '../../../core/words.js';
import { combatantJoined, combatantLeft, fightStarted } from '../events/round.js';
import { refuseBystander } from '../rules/declaration.js';
import { findNewcomers, groupsLeftOut } from '../rules/newcomers.js';
import { resumeOngoing } from '../rules/ongoing.js';
import { dropOrphans } from '../rules/resolution.js';
import { tellSlots } from '../rules/slots.js';
import { undeclared } from '../rules/waiting.js';
import { budgetOf } from '../state/budget.js';
import type { Fight } from '../state/flow.js';
import { fightOf, now } from '../state/intents.js';
import { advanceIfAsked, defineFightCommand, paceField } from './advancing.js';
import { FIGHT } from './groups.js';

const combatantsField = listOf(idField).min(1).describe('Characters, or groups of them.');

/** One who left this round comes back with the slots that they had, so nobody gets a turn twice. */
function bringIn(table: Table, fight: Fight, sheets: readonly Sheet[]): void {
  table.warn(...groupsLeftOut(table, sheets));
  for (const sheet of sheets) {
    const earlier = own(fight.departed, sheet.id);
    const late = (earlier ? earlier.late : fight.step === 'resolve') || undefined;
    tellSlots(table, sheet.id, (earlier ?? budgetOf(sheet)).reactionSlots, (reactionSlots) =>
      table.record(combatantJoined, { character: sheet.id, reactionSlots, late }),
    );
    resumeOngoing(table, now(table, fight), sheet.id);
  }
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
      suggests: most > 1 || undefined,
      narrow: () => ({ combatants: z.array(choiceField(sheetChoices(free))).min(1) }),
    },
  ];
}

export const start = defineCommand({
  type: 'combat.start',
  summary: 'Begin a fight, at the Council of its first round.',
  by: 'gm',
  group: FIGHT,
  fields: { flow: newFlowField, name: nameField.optional(), combatants: combatantsField },
  check(moment, { flow, name, combatants }) {
    const sheets = refuseNewFlow(moment, { id: flow }) ?? findNewcomers(moment, combatants);
    if (sheets instanceof Refusal) return sheets;
    return doing((table) => {
      const id = newFlowId(table, 'combat', { id: flow });
      table.within({ flow: { id, seq: table.nextSeq } }, () => {
        table.record(fightStarted, { name });
        bringIn(table, flowOf(table.state, 'combat', id), sheets);
      });
    });
  },
  propose: (moment) => proposeNewcomers(moment, 'Start a fight', LIMITS.list),
});

export const add = defineFightCommand({
  type: 'combat.add',
  summary: 'Bring more combatants in, at any step.',
  by: 'gm',
  group: FIGHT,
  fields: { combatants: combatantsField },
  check(moment, fight, { combatants }) {
    const sheets = findNewcomers(moment, combatants);
    return sheets instanceof Refusal ? sheets : doing((table) => bringIn(table, fight, sheets));
  },
  propose: (moment) => proposeNewcomers(moment, 'Bring someone into the fight', 1),
});

export const remove = defineFightCommand({
  type: 'combat.remove',
  summary: 'Take a combatant out, at any step. What they had not done yet is dropped.',
  by: 'gm',
  group: FIGHT,
  fields: { character: idField },
  check(moment, fight, { character }) {
    const named = findSheets(moment, character);
    if (named instanceof Refusal) return named;
    const leaving = named.filter(({ id }) => own(fight.combatants, id));
    const refusal =
      leaving.length > 0 ? undefined : firstRefusal(named, (sheet) => refuseBystander(fight, sheet));
    return (
      refusal ??
      doing((table) => {
        for (const { id } of leaving) sendOff(table, fight, id);
      })
    );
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

export const advanceRound = defineFightCommand({
  type: 'combat.advance',
  summary: 'Go on to the next step of the round, or to the next track that has something in it.',
  by: 'gm',
  group: FIGHT,
  fields: paceField,
  afterwards: advanceIfAsked,
  propose(moment, fight) {
    const silent =
      fight.step === 'council' ? undeclared(moment, fight).map((id) => sheetOf(moment.state, id).name) : [];
    const title =
      (own(NEXT_STEPS, fight.step) ?? 'Go on') +
      (silent.length > 0 ? `, though ${listed(silent.slice(0, 5))} did not declare` : '');
    return [
      fight.step === 'readTheScene'
        ? { for: GM, title, examples: [{ autoAdvance: true }], suggests: true }
        : { for: GM, title, narrow: () => ({ autoAdvance: undefined }) },
    ];
  },
});

/** Between rounds, with someone down and nobody left to fight. */
function isDecided(state: State, { step, combatants }: Fight): boolean {
  const sheets = Object.keys(combatants).map((id) => sheetOf(state, id));
  const standing = sheets.filter(({ down }) => !down);
  const isBetweenRounds = step === 'carryForward' || step === 'council';
  return (
    isBetweenRounds && standing.length < sheets.length && new Set(standing.map(({ side }) => side)).size < 2
  );
}

export const end = defineFightCommand({
  type: 'combat.end',
  summary: 'End the fight, at any step. A move that is under way can still be finished.',
  by: 'gm',
  group: FIGHT,
  fields: {},
  propose: ({ state }, fight) => [
    isDecided(state, fight)
      ? { for: GM, title: 'End the fight: only one side is standing', place: 'pressing', suggested: true }
      : { for: GM, title: 'End the fight' },
  ],
});
