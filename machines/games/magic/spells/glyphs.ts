import { z } from 'zod';
import { andMore, liftEnded, moreField } from '../../../common/expiry.js';
import { untilText } from '../../../common/mark.js';
import { defineCondition } from '../../../core/condition.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { listOf, nameField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';
import { capitalised, caseless, findWord, listed } from '../../../core/words.js';
import { atTheAcademy } from '../academy/roles.js';

declare module '../../../core/sheet.js' {
  interface Sheet {
    /** The glyphs that are unlocked for regular use. */
    glyphs?: string[];
    /** Those shut off by Geometric Blindness until the scene ends. */
    lockedGlyphs?: string[];
    /** Those of them that are free again when the Action ends. */
    brieflyLocked?: string[];
  }
}

export const PRINTED_GLYPHS = ['faden', 'stoss', 'wacht', 'anker', 'kreis'];

/** A glyph is kept without its case, so that `Stoß` and `stoss` are one. */
export const glyphField = nameField.overwrite(caseless);
export const glyphsField = listOf(glyphField).overwrite((glyphs) => [...new Set(glyphs)]);

/** A glyph as the sheet spells it, since that is its key there. */
export function asHeld({ glyphs = [], lockedGlyphs = [], glyphClocks = [] }: Sheet, typed: string): string {
  return findWord([...glyphs, ...lockedGlyphs, ...glyphClocks.map(({ glyph }) => glyph)], typed) ?? typed;
}

const glyphNames = (glyphs: readonly string[]): string => listed(glyphs.map(capitalised));

const lockLasts = z.enum(['action', 'scene']);

const but = (glyphs: readonly string[] | undefined, glyph: string): string[] | undefined =>
  glyphs?.filter((other) => other !== glyph);

const lockOn = ({ brieflyLocked }: Sheet, glyph: string): z.output<typeof lockLasts> =>
  brieflyLocked?.includes(glyph) ? 'action' : 'scene';

const glyphLocked = defineSheetEvent({
  type: 'glyph.locked',
  data: { glyph: z.string(), until: lockLasts.optional() },
  change(sheet, { glyph, until }) {
    const brief = but(sheet.brieflyLocked, glyph);
    return {
      ...sheet,
      lockedGlyphs: [...(but(sheet.lockedGlyphs, glyph) ?? []), glyph],
      brieflyLocked: until === 'action' ? [...(brief ?? []), glyph] : brief,
    };
  },
  sentence: (name, { glyph, until = 'scene' }) =>
    `${name} cannot shape ${capitalised(glyph)} ${untilText(until)}`,
});

const glyphFreed = defineSheetEvent({
  type: 'glyph.freed',
  data: { glyph: z.string(), more: moreField },
  change(sheet, { glyph, more }) {
    const stays = (other: string): boolean =>
      more ? lockOn(sheet, other) !== lockOn(sheet, glyph) : other !== glyph;
    return {
      ...sheet,
      lockedGlyphs: sheet.lockedGlyphs?.filter(stays),
      brieflyLocked: sheet.brieflyLocked?.filter(stays),
    };
  },
  sentence: (name, { glyph, more }) => `${name} can shape ${capitalised(glyph)}${andMore(more)} again`,
});

export function blindTo(sheet: Sheet, stack: readonly string[]): string | undefined {
  const locked = stack.flatMap((glyph) => findWord(sheet.lockedGlyphs, glyph) ?? []);
  const until = locked.some((glyph) => lockOn(sheet, glyph) === 'scene') ? 'scene' : 'action';
  return locked.length > 0
    ? `${sheet.name} is locked out of ${glyphNames(locked)} ${untilText(until)}.`
    : undefined;
}

export function unknownGlyphs(sheet: Sheet, stack: readonly string[]): string[] {
  return stack.filter((glyph) => findWord(sheet.glyphs, glyph) === undefined);
}

export function notUnlocked(sheet: Sheet, unknown: readonly string[]): string | undefined {
  return unknown.length > 0 ? `${sheet.name} has not unlocked ${glyphNames(unknown)}.` : undefined;
}

export const glyphs: Game = {
  events: [glyphLocked, glyphFreed],
  sheet: [
    defineSheetPart({
      entry: {
        glyphs: glyphsField.optional().describe('By default, the five printed ones.'),
        lockedGlyphs: glyphsField.optional(),
      },
      kept: {
        glyphs: z.array(z.string()).optional(),
        lockedGlyphs: z.array(z.string()).optional(),
        brieflyLocked: z.array(z.string()).optional(),
      },
      enter(sheet, entry) {
        if (!atTheAcademy(sheet) && !entry.glyphs && !entry.lockedGlyphs) return sheet;
        const { glyphs: known = sheet.glyphs ?? PRINTED_GLYPHS, lockedGlyphs = sheet.lockedGlyphs ?? [] } =
          entry;
        const brieflyLocked = sheet.brieflyLocked?.filter((glyph) => lockedGlyphs.includes(glyph));
        return { ...sheet, glyphs: known, lockedGlyphs, brieflyLocked };
      },
    }),
  ],
  effects: [
    defineEffect({
      type: 'lock-glyph',
      summary: 'Shut a glyph off until the scene ends.',
      softened: 'condition',
      fields: { glyph: glyphField, until: lockLasts.optional().describe('By default, the scene.') },
      apply(table, sheet, { glyph: typed, until }, reason) {
        const glyph = asHeld(sheet, typed);
        const lengthens = until !== 'action' && lockOn(sheet, glyph) === 'action';
        if (lengthens || !sheet.lockedGlyphs?.includes(glyph))
          table.record(glyphLocked, { character: sheet.id, glyph, until, reason });
      },
      expire(table, sheet, expiry) {
        const locks = (sheet.lockedGlyphs ?? []).map((glyph) => ({ glyph, until: lockOn(sheet, glyph) }));
        liftEnded(table, locks, expiry, ({ glyph }, more) =>
          table.record(glyphFreed, { character: sheet.id, glyph, more, reason: expiry.reason }),
        );
      },
    }),
    defineEffect({
      type: 'free-glyph',
      summary: 'Lift the lock on a glyph early.',
      fields: { glyph: glyphField },
      apply(table, sheet, args, reason) {
        const glyph = findWord(sheet.lockedGlyphs, args.glyph);
        if (glyph !== undefined) table.record(glyphFreed, { character: sheet.id, glyph, reason });
      },
    }),
  ],
  conditions: [
    defineCondition({
      type: 'glyphs-free',
      summary: 'The character is locked out of none of these glyphs.',
      fields: { glyphs: glyphsField },
      unmet: (sheet, args) => blindTo(sheet, args.glyphs),
    }),
    defineCondition({
      type: 'glyphs-unlocked',
      summary: 'The character has all of these glyphs for regular use or, with none named, any at all.',
      fields: { glyphs: glyphsField.optional() },
      unmet(sheet, { glyphs: stack }) {
        if (stack) return notUnlocked(sheet, unknownGlyphs(sheet, stack));
        return sheet.glyphs?.length ? undefined : `${sheet.name} has unlocked no glyph.`;
      },
    }),
  ],
  lists: [
    {
      type: 'glyphs',
      summary: "The character's glyphs, less any that are locked.",
      entries: ({ glyphs: known = [], lockedGlyphs = [] }) =>
        known
          .filter((glyph) => findWord(lockedGlyphs, glyph) === undefined)
          .map((id) => ({ id, title: capitalised(id) })),
    },
  ],
};
