import type { z } from 'zod';
import { choiceField, idField, listOf, textField } from '../core/fields.js';
import type { Moment } from '../core/game.js';
import { own } from '../core/records.js';
import { againstRules, firstRefusal, forbidden, notNow, Refusal, type Verdict } from '../core/refusal.js';
import { findOwnSheet, findSheets, knownSheets, type Sheet, sheetChoices } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { counted, freshId } from '../core/words.js';
import { budgetOf } from './budget.js';
import { intentDeclared } from './events/planning.js';
import type { Fight, Intent } from './flow.js';
import { intentOf, mainIntentsOf, now, secrecyOf } from './intents.js';

export const planFields = {
  text: textField,
  movement: textField.optional().describe('Where it takes them.'),
  notedReaction: textField.optional().describe('A reaction that they have in mind. None has to be noted.'),
  targets: listOf(idField).optional(),
  after: listOf(idField).optional().describe('The intents that it depends on.'),
};

export const newIntentField = idField.optional().describe('An id for it; by default one is made.');

export function targetsField(moment: Moment): z.ZodType {
  return listOf(choiceField(sheetChoices(knownSheets(moment)))).optional();
}

export function refuseBystander(fight: Fight, sheet: Sheet): Verdict {
  return own(fight.combatants, sheet.id)
    ? undefined
    : againstRules(`${sheet.name} is not in this fight. combat.add brings them in.`);
}

export function refuseUnable(fight: Fight, sheet: Sheet): Verdict {
  return refuseBystander(fight, sheet) ?? (sheet.down ? againstRules(`${sheet.name} is down.`) : undefined);
}

function refuseMainIntent({ seat }: Moment, fight: Fight, sheet: Sheet): Verdict {
  const unable = refuseUnable(fight, sheet);
  if (unable) return unable;
  const { mainIntents } = budgetOf(sheet);
  if (mainIntentsOf(fight, sheet.id).length >= mainIntents) {
    return againstRules(
      `${sheet.name} has ${counted(mainIntents, 'Main Intent')} a round, and none is left. Revise or withdraw one.`,
    );
  }
  const missed = fight.step === 'resolve' && seat.role !== 'gm' && !own(fight.combatants, sheet.id)?.late;
  return missed
    ? notNow(`The round is being resolved. Only the GM can still declare for ${sheet.name}.`)
    : undefined;
}

/** Of a group, those who can act. A hidden member never shares an intent with one who is seen. */
export function ableAmong(moment: Moment, fight: Fight, sheets: readonly Sheet[]): Sheet[] | Refusal {
  const able = sheets.filter((sheet) => !refuseMainIntent(moment, fight, sheet));
  const seen = able.filter(({ hidden }) => !hidden);
  if (able.length > 0) return seen.length > 0 ? seen : able;
  return (
    firstRefusal(sheets, (sheet) => refuseMainIntent(moment, fight, sheet)) ??
    againstRules('Nobody is left to do that.')
  );
}

/** A character or, for a GM, a group. */
export function findActors(moment: Moment, name: string): Sheet[] | Refusal {
  if (moment.seat.role === 'gm') return findSheets(moment, name);
  const sheet = findOwnSheet(moment, name);
  return sheet instanceof Refusal ? sheet : [sheet];
}

export function refuseGmFields({ seat }: Moment, given: object, fields: readonly string[]): Verdict {
  const field = seat.role === 'gm' ? undefined : fields.find((name) => Object.hasOwn(given, name));
  return field === undefined ? undefined : forbidden(`Only a GM can give "${field}".`);
}

type Plan = Pick<Intent, 'text' | 'movement' | 'notedReaction' | 'reaction' | 'secret' | 'byGm'> & {
  repeated?: boolean;
  asGroup?: boolean;
};

/** Records a new intent, and gives it as it then stands. */
export function enterIntent(
  table: Table,
  fight: Fight,
  wanted: string | undefined,
  actors: readonly Sheet[],
  { asGroup, ...plan }: Plan,
): Intent | Refusal {
  const id =
    wanted ?? freshId(`intent-${table.nextSeq}`, 'intent', (made) => Object.hasOwn(fight.intents, made));
  if (Object.hasOwn(fight.intents, id)) {
    return againstRules(
      `The intent id "${id}" is not free this round. Choose another, or change yours with combat.revise.`,
    );
  }
  const [character = '', ...others] = actors.map((sheet) => sheet.id);
  const data = {
    intent: id,
    character,
    members: asGroup ? [character, ...others] : undefined,
    ...plan,
  };
  table.record(intentDeclared, data, secrecyOf(table.state, data));
  return intentOf(now(table, fight), id);
}
