import { z } from 'zod';
import { fitted, refuseOffScale } from '../../common/scale.js';
import { commonSheet, UNHARMED } from '../../common/sheet.js';
import { checkSheetEffects } from '../../core/apply-effects.js';
import {
  bonusField,
  idField,
  listOf,
  nameField,
  OFTEN,
  type Parsed,
  recordOf,
  textField,
} from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { sameJson } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import { remembered } from '../../core/remembered.js';
import type { Seat } from '../../core/seat.js';
import { baseSheet, type EntryContext, PARTY, type Sheet } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { asEntered, seesThrough } from '../../core/veil.js';
import { games } from '../../games/games.js';

const baseEntry = {
  name: nameField.optional().meta(OFTEN),
  side: idField
    .optional()
    .describe('`party` by default; `opposition`, or any other id, for the rest.')
    .meta({ examples: [PARTY, 'opposition'], ...OFTEN }),
  group: idField.optional().describe('Lets several characters be named, and act, as one.'),
  hidden: z
    .boolean()
    .optional()
    .describe('Only the GMs, and a seat that holds it, know of a hidden character.')
    .meta({ title: 'Hidden from the players', ...OFTEN }),
  veiled: z
    .boolean()
    .optional()
    .describe('The players see it, and whether it is hurt or down, but not its true name or its numbers.')
    .meta({ title: 'Veiled: name and numbers kept from the players', ...OFTEN }),
  alias: nameField
    .optional()
    .describe('What the players call it while it is veiled. By default, "Stranger".')
    .meta({ title: 'Known to the players as', ...OFTEN }),
  description: textField.nullable().optional().describe('Who they are, in your own words.').meta(OFTEN),
  roles: listOf(idField)
    .optional()
    .describe('Which moves are open. A party character has those that the built-in moves ask for.'),
  attributes: recordOf(bonusField).optional().meta(OFTEN),
};
export type Entry = Parsed<typeof baseEntry>;

const joined = (shapes: readonly z.ZodRawShape[]): z.ZodRawShape =>
  shapes.reduce((all, shape) => ({ ...all, ...shape }), {});

const askedFirst: Partial<typeof baseEntry> = { side: baseEntry.side, attributes: baseEntry.attributes };

/** What may be written on a sheet: who the character is, and each game's part. */
export const entryFields = { ...askedFirst, ...joined(games.sheet.map(({ entry }) => entry)), ...baseEntry };

/** A whole sheet, as `character.add` and `character.propose` take it. */
export const entrySchema = z.strictObject({ id: idField.optional(), ...entryFields, name: nameField });
export type WholeEntry = Entry & { id?: string; name: string };

export const sheetSchema = z.strictObject({
  ...joined(games.sheet.map(({ kept }) => kept)),
  ...baseSheet,
  ...commonSheet,
  hurt: z
    .boolean()
    .optional()
    .describe('Only for a seat from which it is veiled: it has Wounds, or has lost life.'),
});

export function blankSheet(state: State, id: string, name: string, entry: Entry): Sheet {
  const standsAlone = games.sheet.some((part) => part.standsAlone?.(entry));
  const newcomer = { state, side: entry.side ?? PARTY, standsAlone };
  return games.sheet.reduce<Sheet>((sheet, part) => ({ ...sheet, ...part.blank?.(newcomer) }), {
    id,
    name,
    side: PARTY,
    hidden: false,
    roles: [],
    attributes: {},
    ...UNHARMED,
  });
}

function enterBase(sheet: Sheet, entry: Entry): Sheet {
  const { name = sheet.name, side = sheet.side, hidden = sheet.hidden, roles = sheet.roles } = entry;
  const attributes = { ...sheet.attributes, ...entry.attributes };
  const { group = sheet.group, alias = sheet.alias } = entry;
  const veiled = (entry.veiled ?? sheet.veiled) || undefined;
  // An event cannot hold a change to nothing, so a description that is taken away is left empty.
  const description =
    entry.description === null ? sheet.description && '' : (entry.description ?? sheet.description);
  return { ...sheet, name, side, hidden, veiled, alias, description, roles, group, attributes };
}

/** Writes an entry onto a sheet, part by part. Attributes and resources are merged; a list is replaced. */
export function enter(moment: Moment, sheet: Sheet, entry: Entry): Sheet | Refusal {
  const scope = { actor: sheet.id, target: undefined };
  const context: EntryContext = {
    checkEffects: (effects, path) => checkSheetEffects(moment, effects, { path, scope: () => scope }),
  };
  const byParts = (start: Sheet, given: Entry): Sheet | Refusal =>
    games.sheet.reduce<Sheet | Refusal>(
      (entered, part) => (entered instanceof Refusal ? entered : part.enter(entered, given, context)),
      start,
    );
  const written = byParts(enterBase(sheet, entry), entry);
  if (written instanceof Refusal) return written;
  const whole = fitted(moment.rules.scalesOf(moment), written);
  return (
    refuseOffScale(moment, sheet, whole, entry) ??
    // A part may follow from the attributes, as the size of a Mana Track does.
    (sameJson(whole.attributes, written.attributes) ? whole : byParts(whole, {}))
  );
}

export function newSheet(moment: Moment, entry: WholeEntry & { id: string }): Sheet | Refusal {
  return enter(moment, blankSheet(moment.state, entry.id, entry.name, entry), entry);
}

/** What anyone can see. The fields that every sheet has stay, with nothing in them, for programs that count on them. */
const throughTheVeil = remembered((sheet: Sheet): Sheet & { hurt: boolean } => {
  const { id, name, side, group, hidden, veiled, wounds, down, conditions } = sheet;
  const hurt = wounds > 0 || games.sheet.some((part) => part.isHurt?.(sheet));
  return {
    ...{ id, name, side, group, hidden, veiled, roles: [], attributes: {} },
    ...{ ...UNHARMED, damage: 0, down, conditions, hurt },
  };
});

const entered = remembered(asEntered);

/** The sheet of a character whom this seat knows of, as it may read that. */
export function sheetFor(seat: Seat, sheet: Sheet): Sheet {
  if (!sheet.veiled) return sheet;
  return seesThrough(seat, sheet) ? entered(sheet) : throughTheVeil(sheet);
}
