import { z } from 'zod';
import { checkSheetEffects } from '../core/apply-effects.js';
import { timeSlotsPerDay } from '../core/common/time-slots.js';
import { atWoundLimit } from '../core/common/wounds.js';
import { bonusField, countField, idField, listOf, nameField, type Parsed, recordOf } from '../core/fields.js';
import type { Moment } from '../core/game.js';
import { markSchema } from '../core/mark.js';
import { invalidAt } from '../core/parse.js';
import { Refusal } from '../core/refusal.js';
import { commonSheet, type EntryContext, type Sheet } from '../core/sheet.js';
import type { State } from '../core/state.js';
import { games } from './games.js';

const commonEntry = {
  name: nameField.optional(),
  side: idField.optional().describe('`party` by default; `opposition`, or any other id, for the rest.'),
  group: idField.optional().describe('Lets several characters be named, and act, as one.'),
  hidden: z
    .boolean()
    .optional()
    .describe('Only the GMs, and a seat that holds it, know of a hidden character.'),
  roles: listOf(idField)
    .optional()
    .describe('Which moves are open. A party character is a `student` and a `caster`.'),
  attributes: recordOf(bonusField).optional(),
  resources: recordOf(countField).optional(),
  wounds: countField.optional(),
  maxWounds: countField
    .min(1)
    .nullable()
    .optional()
    .describe('Reaching it puts the character down; null for no limit.'),
  down: z.boolean().optional(),
  damage: countField.optional(),
  armor: countField.optional(),
  proficiency: bonusField.optional(),
  sanity: countField.optional(),
  conditions: listOf(markSchema).optional(),
  timeSlots: countField.optional().describe('Time Slots left today.'),
};
export type Entry = Parsed<typeof commonEntry>;

const joined = (shapes: readonly z.ZodRawShape[]): z.ZodRawShape =>
  shapes.reduce((all, shape) => ({ ...all, ...shape }), {});

/** What the GM may write on a sheet: the common part, and each game's. */
export const entryFields = { ...joined(games.sheet.map(({ entry }) => entry)), ...commonEntry };

export const sheetSchema = z.strictObject({ ...joined(games.sheet.map(({ kept }) => kept)), ...commonSheet });

const PARTY = 'party';

export function blankSheet(state: State, id: string, name: string, entry: Entry): Sheet {
  const atTheAcademy =
    (entry.side ?? PARTY) === PARTY && !games.sheet.some((part) => part.standsAlone?.(entry));
  return {
    id,
    name,
    side: PARTY,
    hidden: false,
    roles: atTheAcademy ? ['student', 'caster'] : [],
    attributes: {},
    resources: {},
    wounds: 0,
    down: false,
    damage: 1,
    armor: 0,
    proficiency: 2,
    sanity: 5,
    hollow: false,
    conditions: [],
    timeSlots: timeSlotsPerDay.of(state),
  };
}

function enterCommon(sheet: Sheet, entry: Entry): Sheet | Refusal {
  const { name = sheet.name, side = sheet.side, hidden = sheet.hidden, roles = sheet.roles } = entry;
  const { wounds = sheet.wounds, damage = sheet.damage, armor = sheet.armor, sanity = sheet.sanity } = entry;
  const {
    proficiency = sheet.proficiency,
    conditions = sheet.conditions,
    timeSlots = sheet.timeSlots,
  } = entry;
  const maxWounds = entry.maxWounds === undefined ? sheet.maxWounds : (entry.maxWounds ?? undefined);
  if (wounds > (maxWounds ?? Infinity))
    return invalidAt(['wounds'], `${wounds} is more than maxWounds allows`);
  const downOtherwise = sheet.down && !atWoundLimit(sheet);
  return {
    ...sheet,
    ...{
      name,
      side,
      hidden,
      roles,
      wounds,
      maxWounds,
      damage,
      armor,
      proficiency,
      sanity,
      conditions,
      timeSlots,
    },
    group: entry.group ?? sheet.group,
    attributes: { ...sheet.attributes, ...entry.attributes },
    resources: { ...sheet.resources, ...entry.resources },
    down: entry.down ?? (downOtherwise || atWoundLimit({ wounds, maxWounds })),
    hollow: sanity === 0,
  };
}

/** Writes an entry onto a sheet, part by part. Attributes and resources are merged; a list is replaced. */
export function enter(moment: Moment, sheet: Sheet, entry: Entry, isNew: boolean): Sheet | Refusal {
  const scope = { actor: sheet.id, target: undefined };
  const context: EntryContext = {
    isNew,
    checkEffects: (effects, path) => checkSheetEffects(moment, effects, { path, scope: () => scope }),
  };
  return games.sheet.reduce<Sheet | Refusal>(
    (entered, part) => (entered instanceof Refusal ? entered : part.enter(entered, entry, context)),
    enterCommon(sheet, entry),
  );
}
