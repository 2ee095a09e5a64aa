import { z } from 'zod';
import { checkAttackEffects } from '../../../common/unruled.js';
import type { Proposal } from '../../../core/command.js';
import { idField, nameField, OFTEN, optionalChoice } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { doing } from '../../../core/plan.js';
import { own, sortedValues } from '../../../core/records.js';
import { againstRules, forbidden, notFound, notNow, Refusal } from '../../../core/refusal.js';
import { actsFor, GM } from '../../../core/seat.js';
import { findEach, findSheet, knownSheets, sheetChoices } from '../../../core/sheet.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import { checkCost } from '../rules/aiming.js';
import { lastingFields } from '../rules/assessment.js';
import { planFields, refuseUnable, targetsField } from '../rules/declaration.js';
import {
  beginOngoing,
  endOngoing,
  keepUp,
  refuseOngoing,
  refuseUpkeep,
  upkeepDue,
} from '../rules/ongoing.js';
import type { Fight, Ongoing } from '../state/flow.js';
import { doerOf, sees } from '../state/intents.js';
import { defineFightCommand } from './advancing.js';
import { FIGHT, RESOLVING } from './groups.js';

export const sustain = defineFightCommand({
  type: 'combat.sustain',
  summary: 'Add an ongoing effect that no intent left, such as a fire.',
  by: 'gm',
  group: FIGHT,
  fields: {
    ...lastingFields,
    effects: lastingFields.effects.meta(OFTEN),
    name: nameField,
    character: idField.optional().describe('Who pays its upkeep.'),
    targets: planFields.targets,
    secret: z.boolean().default(false),
  },
  check(moment, fight, { name, character, targets = [], secret, effects, upkeep, rounds }) {
    const keeper = character === undefined ? undefined : findSheet(moment, character);
    if (keeper instanceof Refusal) return keeper;
    const sheets = findEach(moment, targets);
    if (sheets instanceof Refusal) return sheets;
    if (upkeep && !keeper) return againstRules('Upkeep needs somebody to pay it. Name the character.');
    const refusal =
      refuseOngoing(fight) ??
      (keeper && refuseUnable(fight, keeper)) ??
      checkAttackEffects(moment, effects, ['effects']) ??
      checkCost(moment, upkeep, ['upkeep']);
    return (
      refusal ??
      doing((table) =>
        beginOngoing(table, fight, { name, character, targets, secret, effects, upkeep, rounds }),
      )
    );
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

export const upkeep = defineFightCommand({
  type: 'combat.upkeep',
  summary: "Pay an ongoing effect's upkeep for this round. One that is not paid ends with the round.",
  by: 'player',
  group: RESOLVING,
  fields: { ongoing: idField },
  check(moment, fight, command) {
    const ongoing = findOwnOngoing(moment, fight, command.ongoing);
    if (ongoing instanceof Refusal) return ongoing;
    if (!upkeepDue(fight).includes(ongoing)) return notNow(`No upkeep is due for "${ongoing.name}".`);
    return refuseUpkeep(moment, ongoing) ?? ((table) => keepUp(table, fight, ongoing));
  },
  propose: proposeEach('Keep up'),
});

export const release = defineFightCommand({
  type: 'combat.release',
  summary: 'End an ongoing effect.',
  by: 'player',
  group: FIGHT,
  fields: { ongoing: idField },
  check(moment, fight, command) {
    const ongoing = findOwnOngoing(moment, fight, command.ongoing);
    if (ongoing instanceof Refusal) return ongoing;
    return doing((table) => endOngoing(table, ongoing, 'it is let go'));
  },
  propose: proposeEach('Let go of'),
});
