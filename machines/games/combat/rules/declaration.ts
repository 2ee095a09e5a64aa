import { z } from 'zod';
import { choiceField, idField, keyField, listOf, OFTEN, textField } from '../../../core/fields.js';
import type { Moment } from '../../../core/game.js';
import { madeId, refuseSecretId } from '../../../core/new-id.js';
import { own } from '../../../core/records.js';
import {
  againstRules,
  firstRefusal,
  forbidden,
  notNow,
  Refusal,
  type Verdict,
} from '../../../core/refusal.js';
import { findOwnSheet, findSheets, knownSheets, type Sheet, sheetChoices } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { counted } from '../../../core/words.js';
import { note } from '../events/intent-event.js';
import { intentDeclared, intentWithdrawn } from '../events/planning.js';
import { budgetOf } from '../state/budget.js';
import type { Fight, Intent } from '../state/flow.js';
import { intentOf, intentsBy, mainIntentsOf, now, secrecyOf, sees } from '../state/intents.js';
import { stageOf } from '../state/lifecycle.js';

export const moveFields = {
  move: idField
    .optional()
    .describe('The move that is to resolve it. Its player is asked to roll when its time comes.'),
  attribute: keyField.optional().describe('For the move, where it allows more than one.'),
  declaration: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("What the move's pack asks for.")
    .meta(OFTEN),
};

export const planFields = {
  text: textField.optional().describe('With a `move`, it may be left out.').meta({ title: 'Intent' }),
  ...moveFields,
  commit: z
    .boolean()
    .optional()
    .describe('Commit now. It holds only if the GM adds no cost, strain or stakes.')
    .meta({ title: 'Agree now, unless the GM adds a cost or a risk' }),
  movement: textField.optional().describe('Where it takes them.'),
  notedReaction: textField.optional().describe('A reaction that they have in mind. None has to be noted.'),
  targets: listOf(idField).optional().meta(OFTEN),
  after: listOf(idField).optional().describe('The intents that it depends on.').meta({ title: 'Depends on' }),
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

type Entry = Pick<
  Intent,
  'text' | 'commit' | 'movement' | 'notedReaction' | 'reaction' | 'secret' | 'byGm'
> & {
  repeated?: boolean;
  asGroup?: boolean;
};

const notFree = (id: string): Refusal =>
  againstRules(
    `The intent id "${id}" is not free this round. Choose another, or change yours with combat.revise.`,
  );

export function refuseIntentId(moment: Moment, fight: Fight, id: string | undefined): Verdict {
  const holder = own(fight.intents, id ?? '');
  return refuseSecretId(moment.seat, id) ?? (holder && sees(moment, holder) ? notFree(holder.id) : undefined);
}

/** Records a new intent, and gives it as it then stands. */
export function enterIntent(
  table: Table,
  fight: Fight,
  wanted: string | undefined,
  actors: readonly Sheet[],
  { asGroup, ...plan }: Entry,
): Intent {
  const [character = '', ...others] = actors.map((sheet) => sheet.id);
  const id =
    wanted ?? madeId(table, 'intent', fight.intents, !!secrecyOf(table.state, { ...plan, character }));
  const unseen = own(fight.intents, id);
  if (unseen) {
    table.refuseForSecret(notFree(id));
    // Nothing of this is stored. The rest of the command is judged as if the id were free.
    note(table, intentWithdrawn, unseen, {});
  }
  const data = {
    intent: id,
    character,
    members: asGroup ? [character, ...others] : undefined,
    ...plan,
  };
  table.record(intentDeclared, data, secrecyOf(table.state, data));
  return intentOf(now(table, fight), id);
}

export const slotsOf = (fight: Fight, character: string): number =>
  own(fight.combatants, character)?.reactionSlots ?? 0;

/** A reaction that waits for the GM has a slot set aside for it. */
export function refuseReacting(fight: Fight, sheet: Sheet): Verdict {
  const promised = intentsBy(fight, sheet.id).filter((intent) => stageOf(intent) === 'proposed');
  const hasSlot = slotsOf(fight, sheet.id) > promised.length;
  return (
    refuseUnable(fight, sheet) ??
    (hasSlot ? undefined : againstRules(`${sheet.name} has no Reaction Slot left this round.`))
  );
}
