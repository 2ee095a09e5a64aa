import { z } from 'zod';
import { DOWNTIME } from '../../../common/groups.js';
import { defineCommand } from '../../../core/command.js';
import { defineCondition } from '../../../core/condition.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { countField, idField, listOf, OFTEN } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { invalidAt } from '../../../core/parse.js';
import { recording } from '../../../core/plan.js';
import { sortedValues } from '../../../core/records.js';
import { againstRules, Refusal } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { defineSheetPart, findSheet, knownSheets, type Sheet } from '../../../core/sheet.js';
import { capitalised, counted, listed } from '../../../core/words.js';
import { asHeld, glyphField, glyphsField, notUnlocked, unknownGlyphs } from './glyphs.js';

const SEGMENTS = 4;

const clockSchema = z.strictObject({
  glyph: glyphField,
  segments: z.int().min(0).max(SEGMENTS).default(0),
  provisionalUses: countField.default(0).describe('Casts in which it counts as unlocked.'),
});
type Clock = z.output<typeof clockSchema>;

declare module '../../../core/sheet.js' {
  interface Sheet {
    /** The Glyph Mastery clocks of glyphs that are not yet unlocked. */
    glyphClocks?: Clock[];
  }
}

function clockOf(sheet: Sheet, glyph: string): Clock {
  return (
    sheet.glyphClocks?.find((clock) => clock.glyph === glyph) ?? { glyph, segments: 0, provisionalUses: 0 }
  );
}

function withClock(sheet: Sheet, glyph: string, change: Partial<Clock>): Sheet {
  const clocks = sheet.glyphClocks ?? [];
  const changed = { ...clockOf(sheet, glyph), ...change };
  const index = clocks.findIndex((clock) => clock.glyph === glyph);
  return { ...sheet, glyphClocks: index < 0 ? [...clocks, changed] : clocks.with(index, changed) };
}

const glyphStudied = defineSheetEvent({
  type: 'glyph.studied',
  data: { glyph: z.string(), marked: z.int(), segments: z.int() },
  change: (sheet, { glyph, segments }) => withClock(sheet, glyph, { segments }),
  sentence: (who, { glyph, marked, segments }) =>
    `${who} marks ${counted(marked, 'segment')} on ${capitalised(glyph)}, whose Glyph Mastery clock stands at ${segments}/${SEGMENTS}`,
});

const glyphBorrowed = defineSheetEvent({
  type: 'glyph.borrowed',
  data: { glyph: z.string(), provisionalUses: z.int() },
  change: (sheet, { glyph, provisionalUses }) => withClock(sheet, glyph, { provisionalUses }),
  sentence: (who, { glyph }) => `${who} gains one clean provisional use of ${capitalised(glyph)}`,
});

const glyphTried = defineSheetEvent({
  type: 'glyph.tried',
  data: { glyph: z.string(), provisionalUses: z.int() },
  change: (sheet, { glyph, provisionalUses }) => withClock(sheet, glyph, { provisionalUses }),
  sentence: (who, { glyph }) => `${who} spends a provisional use of ${capitalised(glyph)}`,
});

const glyphStabilized = defineSheetEvent({
  type: 'glyph.stabilized',
  turningPoint: () => true,
  data: { glyph: z.string() },
  change: (sheet, { glyph }) => ({
    ...sheet,
    glyphs: [...(sheet.glyphs ?? []), glyph],
    glyphClocks: sheet.glyphClocks?.filter((clock) => clock.glyph !== glyph),
  }),
  sentence: (who, { glyph }) => `${who} has stabilised ${capitalised(glyph)}, and can now cast and stack it`,
});

const stabilize = defineCommand({
  type: 'glyph.stabilize',
  summary: 'Unlock a glyph whose Glyph Mastery clock is full.',
  by: 'gm',
  group: DOWNTIME,
  fields: {
    character: idField,
    glyph: glyphField,
    progression: z.boolean().default(false).describe("The character's progression allows it.").meta(OFTEN),
    fiction: z.boolean().default(false).describe('The story allows it.').meta(OFTEN),
  },
  check(moment, { character, glyph: typed, progression, fiction }) {
    const sheet = findSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    const glyph = asHeld(sheet, typed);
    const name = capitalised(glyph);
    const { segments } = clockOf(sheet, glyph);
    if (sheet.glyphs?.includes(glyph)) return againstRules(`${sheet.name} has unlocked ${name} already.`);
    if (segments < SEGMENTS)
      return againstRules(
        `${sheet.name}'s clock for ${name} stands at ${segments}/${SEGMENTS}, and must be full.`,
      );
    const missing = [...(progression ? [] : ['progression']), ...(fiction ? [] : ['fiction'])];
    if (missing.length > 0)
      return againstRules(`A glyph needs both permissions. Confirm ${listed(missing)} with true.`);
    return recording(glyphStabilized, { character, glyph });
  },
  propose: (moment) =>
    knownSheets(moment).flatMap(({ id, name, glyphClocks = [] }) =>
      glyphClocks.map(({ glyph }) => ({
        for: GM,
        title: `Stabilise ${capitalised(glyph)} for ${name}`,
        fixed: { character: id, glyph },
        examples: [{ progression: true, fiction: true }],
        suggests: true,
      })),
    ),
});

const clocksPart = defineSheetPart({
  entry: { glyphClocks: listOf(clockSchema).optional().describe('Glyph Mastery clocks.') },
  kept: { glyphClocks: z.array(clockSchema).optional() },
  enter(sheet, { glyphClocks: entered }) {
    const twice =
      entered?.findIndex(({ glyph }, index) =>
        entered.slice(0, index).some((other) => other.glyph === glyph),
      ) ?? -1;
    if (twice >= 0) return invalidAt(['glyphClocks', twice, 'glyph'], 'is used twice; a glyph has one clock');
    if (!sheet.glyphs && !entered) return sheet;
    return {
      ...sheet,
      glyphClocks: (entered ?? sheet.glyphClocks ?? []).filter(({ glyph }) => !sheet.glyphs?.includes(glyph)),
    };
  },
});

export const glyphMastery: Game = {
  goals: [
    {
      id: 'glyph',
      title: "fills a glyph's clock",
      effects: ['mark-glyph-clock'],
      isReachedIn: ({ type, data }) =>
        type === glyphStudied.type && glyphStudied.data.parse(data).segments === SEGMENTS,
    },
  ],
  sheet: [clocksPart],
  commands: [stabilize],
  events: [glyphStudied, glyphBorrowed, glyphTried, glyphStabilized],
  threads: ({ characters }) =>
    sortedValues(characters).flatMap(({ name, glyphClocks = [] }) =>
      glyphClocks.map(
        ({ glyph, segments }) =>
          `${name}'s Glyph Mastery clock for ${capitalised(glyph)} stands at ${segments}/${SEGMENTS}.`,
      ),
    ),
  effects: [
    defineEffect({
      type: 'mark-glyph-clock',
      summary: "Mark segments on a glyph's Mastery clock.",
      fields: { glyph: glyphField, segments: z.int().min(1).max(SEGMENTS).default(1) },
      apply(table, sheet, { glyph: typed, segments: wanted }) {
        const glyph = asHeld(sheet, typed);
        const before = clockOf(sheet, glyph).segments;
        const marked = Math.min(wanted, SEGMENTS - before);
        if (marked === 0 || sheet.glyphs?.includes(glyph)) return;
        table.record(glyphStudied, { character: sheet.id, glyph, marked, segments: before + marked });
      },
    }),
    defineEffect({
      type: 'grant-provisional-use',
      summary: 'Allow one clean cast with a glyph that is not unlocked.',
      fields: { glyph: glyphField },
      apply(table, sheet, args) {
        const glyph = asHeld(sheet, args.glyph);
        if (sheet.glyphs?.includes(glyph)) return;
        table.record(glyphBorrowed, {
          character: sheet.id,
          glyph,
          provisionalUses: clockOf(sheet, glyph).provisionalUses + 1,
        });
      },
    }),
    defineEffect({
      type: 'spend-provisional-use',
      forPacks: true,
      summary: 'Use up a provisional use of each of these glyphs that has one.',
      fields: { glyphs: glyphsField },
      apply(table, sheet, { glyphs }) {
        for (const { glyph, provisionalUses } of glyphs.map((name) => clockOf(sheet, asHeld(sheet, name)))) {
          if (provisionalUses > 0)
            table.record(glyphTried, { character: sheet.id, glyph, provisionalUses: provisionalUses - 1 });
        }
      },
    }),
  ],
  conditions: [
    defineCondition({
      type: 'glyphs-usable',
      summary: 'Each of these glyphs is unlocked, or has a provisional use left.',
      fields: { glyphs: glyphsField },
      unmet: (sheet, { glyphs }) =>
        notUnlocked(
          sheet,
          unknownGlyphs(sheet, glyphs).filter(
            (glyph) => clockOf(sheet, asHeld(sheet, glyph)).provisionalUses === 0,
          ),
        ),
    }),
  ],
  lists: [
    {
      type: 'glyphs-to-decode',
      summary: 'The glyphs that have a Mastery clock.',
      entries: ({ glyphClocks = [] }) =>
        glyphClocks.map(({ glyph }) => ({ id: glyph, title: capitalised(glyph) })),
    },
  ],
};
