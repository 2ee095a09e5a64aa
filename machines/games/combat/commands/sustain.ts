import { z } from 'zod';
import type { Proposal } from '../../core/command.js';
import { idField, nameField, optionalChoice } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { own, sortedValues } from '../../core/records.js';
import { againstRules, forbidden, notFound, notNow, Refusal } from '../../core/refusal.js';
import { actsFor, GM } from '../../core/seat.js';
import { findEach, findSheet, knownSheets, sheetChoices } from '../../core/sheet.js';
import { quoted, whatWouldWork } from '../../core/words.js';
import { checkCost, checkHarm } from '../aiming.js';
import { lastingFields } from '../assessment.js';
import { planFields, refuseUnable, targetsField } from '../declaration.js';
import type { Fight, Ongoing } from '../flow.js';
import { doerOf, sees } from '../intents.js';
import { beginOngoing, endOngoing, keepUp, upkeepDue } from '../ongoing.js';

export const sustain = defineFlowCommand('combat', {
  type: 'combat.sustain',
  summary: 'Add an ongoing effect that no intent left, such as a fire.',
  by: 'gm',
  fields: {
    ...lastingFields,
    name: nameField,
    character: idField.optional().describe('Who pays its upkeep.'),
    targets: planFields.targets,
    secret: z.boolean().default(false),
  },
  deed(table, fight, { name, character, targets = [], secret, effects, upkeep, rounds }) {
    const keeper = character === undefined ? undefined : findSheet(table, character);
    if (keeper instanceof Refusal) return keeper;
    const sheets = findEach(table, targets);
    if (sheets instanceof Refusal) return sheets;
    if (upkeep && !keeper) return againstRules('Upkeep needs somebody to pay it. Name the character.');
    if (Object.keys(fight.ongoing).length >= LIMITS.list)
      return againstRules(`A fight holds at most ${LIMITS.list} ongoing effects.`);
    const refusal =
      (keeper && refuseUnable(fight, keeper)) ??
      checkHarm(table, effects, ['effects']) ??
      checkCost(table, upkeep, ['upkeep']);
    if (!refusal) beginOngoing(table, fight, { name, character, targets, secret, effects, upkeep, rounds });
    return refusal;
  },
  propose: (moment, fight) => [
    {
      for: GM,
      title: 'Add an ongoing effect',
      examples: [{ name: 'Thick smoke', rounds: 2 }],
      narrow: () => ({
        targets: targetsField(moment),
        character: optionalChoice(
          sheetChoices(knownSheets(moment).filter(({ id }) => own(fight.combatants, id))),
        ),
      }),
    },
  ],
});

const knownOngoing = (moment: Moment, fight: Fight): Ongoing[] =>
  sortedValues(fight.ongoing).filter((ongoing) => sees(moment, ongoing));

function findOwnOngoing(moment: Moment, fight: Fight, id: string): Ongoing | Refusal {
  const known = knownOngoing(moment, fight);
  const ongoing = known.find((other) => other.id === id);
  if (!ongoing)
    return notFound(
      `There is no ongoing effect ${quoted(id)}. ${whatWouldWork(
        id,
        known.map((other) => other.id),
      )}`,
    );
  return actsFor(moment.seat, ongoing.character ?? GM)
    ? ongoing
    : forbidden(`"${ongoing.name}" is another's to keep up or let go.`);
}

function proposeEach(verb: string): (moment: Moment, fight: Fight) => Proposal[] {
  return (moment, fight) =>
    knownOngoing(moment, fight).map((ongoing) => ({
      for: doerOf(ongoing),
      title: `${verb} "${ongoing.name}"`,
      fixed: { ongoing: ongoing.id },
    }));
}

export const upkeep = defineFlowCommand('combat', {
  type: 'combat.upkeep',
  summary: "Pay an ongoing effect's upkeep for this round. One that is not paid ends with the round.",
  by: 'player',
  fields: { ongoing: idField },
  deed(table, fight, command) {
    const ongoing = findOwnOngoing(table, fight, command.ongoing);
    if (ongoing instanceof Refusal) return ongoing;
    return upkeepDue(fight).includes(ongoing)
      ? keepUp(table, fight, ongoing)
      : notNow(`No upkeep is due for "${ongoing.name}".`);
  },
  propose: proposeEach('Keep up'),
});

export const release = defineFlowCommand('combat', {
  type: 'combat.release',
  summary: 'End an ongoing effect.',
  by: 'player',
  fields: { ongoing: idField },
  deed(table, fight, command) {
    const ongoing = findOwnOngoing(table, fight, command.ongoing);
    if (ongoing instanceof Refusal) return ongoing;
    endOngoing(table, ongoing, 'it is let go');
    return undefined;
  },
  propose: proposeEach('Let go of'),
});
