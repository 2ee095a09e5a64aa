import { z } from 'zod';
import { sceneEnded } from '../core/common/periods.js';
import { defineCondition } from '../core/condition.js';
import { defineEffect } from '../core/effect.js';
import { defineSheetEvent } from '../core/event.js';
import { listOf, nameField } from '../core/fields.js';
import { type Game, whenever } from '../core/game.js';
import { sortedValues } from '../core/records.js';
import { defineSheetPart, type Sheet } from '../core/sheet.js';
import { capitalised, folded, listed } from '../core/words.js';
import { atTheAcademy } from './mana-track.js';

declare module '../core/sheet.js' {
  interface Sheet {
    /** The glyphs that are unlocked for regular use. */
    glyphs?: string[];
    /** Those shut off by Geometric Blindness until the scene ends. */
    lockedGlyphs?: string[];
  }
}

const PRINTED_GLYPHS = ['faden', 'stoss', 'wacht', 'anker', 'kreis'];

/** A glyph is kept in folded form, so that `Stoß` and `stoss` are one. */
export const glyphField = nameField.overwrite(folded);
export const glyphsField = listOf(glyphField).overwrite((glyphs) => [...new Set(glyphs)]);

const glyphNames = (glyphs: readonly string[]): string => listed(glyphs.map(capitalised));

const glyphLocked = defineSheetEvent({
  type: 'glyph.locked',
  data: { glyph: z.string() },
  change: (sheet, { glyph }) => ({ ...sheet, lockedGlyphs: [...(sheet.lockedGlyphs ?? []), glyph] }),
  sentence: (name, { glyph }) => `${name} cannot shape ${capitalised(glyph)} until the scene ends`,
});

const glyphFreed = defineSheetEvent({
  type: 'glyph.freed',
  data: { glyph: z.string() },
  change: (sheet, { glyph }) => ({
    ...sheet,
    lockedGlyphs: sheet.lockedGlyphs?.filter((other) => other !== glyph),
  }),
  sentence: (name, { glyph }) => `${name} can shape ${capitalised(glyph)} again`,
});

export function blindTo(sheet: Sheet, stack: readonly string[]): string | undefined {
  const locked = stack.filter((glyph) => sheet.lockedGlyphs?.includes(glyph));
  return locked.length > 0
    ? `${sheet.name} is locked out of ${glyphNames(locked)} until the scene ends.`
    : undefined;
}

export function unknownGlyphs(sheet: Sheet, stack: readonly string[]): string[] {
  return stack.filter((glyph) => !sheet.glyphs?.includes(glyph));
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
      kept: { glyphs: z.array(z.string()).optional(), lockedGlyphs: z.array(z.string()).optional() },
      enter(sheet, entry) {
        if (!atTheAcademy(sheet) && !entry.glyphs && !entry.lockedGlyphs) return sheet;
        const { glyphs: known = sheet.glyphs ?? PRINTED_GLYPHS, lockedGlyphs = sheet.lockedGlyphs ?? [] } =
          entry;
        return { ...sheet, glyphs: known, lockedGlyphs };
      },
    }),
  ],
  listeners: [
    whenever(sceneEnded, (table) => {
      for (const { id, lockedGlyphs = [] } of sortedValues(table.state.characters)) {
        for (const glyph of lockedGlyphs)
          table.record(glyphFreed, { character: id, glyph, reason: 'the scene ended' });
      }
    }),
  ],
  effects: [
    defineEffect({
      type: 'lock-glyph',
      summary: 'Shut a glyph off until the scene ends.',
      fields: { glyph: glyphField },
      apply(table, sheet, { glyph }, reason) {
        if (!sheet.lockedGlyphs?.includes(glyph))
          table.record(glyphLocked, { character: sheet.id, glyph, reason });
      },
    }),
    defineEffect({
      type: 'free-glyph',
      summary: 'Lift the lock on a glyph early.',
      fields: { glyph: glyphField },
      apply(table, sheet, { glyph }, reason) {
        if (sheet.lockedGlyphs?.includes(glyph))
          table.record(glyphFreed, { character: sheet.id, glyph, reason });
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
        known.filter((glyph) => !lockedGlyphs.includes(glyph)).map((id) => ({ id, title: capitalised(id) })),
    },
  ],
};
