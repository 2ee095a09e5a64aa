import { z } from 'zod';
import { harms } from '../../../common/defence.js';
import { wound } from '../../../common/wounds.js';
import { defineCondition } from '../../../core/condition.js';
import { refunds } from '../../../core/cost.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { countField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { measureOf } from '../../../core/measure.js';
import { invalidAt } from '../../../core/parse.js';
import { againstRules, type Verdict } from '../../../core/refusal.js';
import { defineSetting } from '../../../core/setting.js';
import { attributeOf, defineSheetPart, type Sheet } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { Table } from '../../../core/table.js';
import { counted } from '../../../core/words.js';
import { atTheAcademy } from '../academy/roles.js';

const trackSchema = z.strictObject({ ticks: z.int(), size: z.int() });

declare module '../../../core/sheet.js' {
  interface Sheet {
    manaTrack?: z.output<typeof trackSchema>;
  }
}

const manaOverflow = defineSetting('manaOverflow', z.enum(['wound', 'refuse']), 'wound');

const BASE_SIZE = 4;

function trackSize(sheet: Sheet): number {
  const best = Math.max(
    ...['calculation', 'finesse', 'willpower'].map((attribute) => attributeOf(sheet, attribute)),
  );
  return Math.max(0, BASE_SIZE + best);
}

const ticksMarked = defineSheetEvent({
  type: 'ticks.marked',
  data: { amount: z.int(), overflow: z.int(), ...trackSchema.shape },
  change: (sheet, { ticks, size }) => ({ ...sheet, manaTrack: { ticks, size } }),
  sentence: (name, { amount, overflow, ticks, size }) =>
    `${name} marks ${counted(amount, 'tick')}, and the Mana Track stands at ${ticks}/${size}${overflow ? ` with ${overflow} too many` : ''}`,
});

const ticksRestored = defineSheetEvent({
  type: 'ticks.restored',
  data: { amount: z.int(), ...trackSchema.shape },
  change: (sheet, { ticks, size }) => ({ ...sheet, manaTrack: { ticks, size } }),
  sentence: (name, { amount, ticks, size }) =>
    `${name} clears ${counted(amount, 'tick')}, and the Mana Track stands at ${ticks}/${size}`,
});

const noTrack = (sheet: Sheet): string => `${sheet.name} has no Mana Track.`;

export function refuseTicks(state: State, sheet: Sheet, amount: number): Verdict {
  if (!sheet.manaTrack) return againstRules(noTrack(sheet));
  const room = sheet.manaTrack.size - sheet.manaTrack.ticks;
  if (amount <= room || manaOverflow.of(state) === 'wound') return undefined;
  return againstRules(
    `This takes ${counted(amount, 'tick')}, and ${sheet.name}'s Mana Track has room for ${room}.`,
  );
}

/** Each tick past a full track is a Wound. */
export function markTicks(table: Table, sheet: Sheet, amount: number, reason: string | undefined): void {
  if (!sheet.manaTrack || amount === 0) return;
  const { ticks, size } = sheet.manaTrack;
  const overflow = Math.max(0, ticks + amount - size);
  table.record(ticksMarked, {
    character: sheet.id,
    amount,
    overflow,
    ticks: ticks + amount - overflow,
    size,
    reason,
  });
  wound(table, sheet, overflow, 'mana overflow');
}

const trackPart = defineSheetPart({
  entry: {
    manaTrack: z
      .strictObject({ ticks: countField.default(0), size: countField.optional() })
      .optional()
      .describe('A Student or Caster has one anyway. Its size follows from the attributes.')
      .meta({ title: 'Mana Track' }),
  },
  kept: { manaTrack: trackSchema.optional() },
  written: ({ manaTrack }) => ({ manaTrack: manaTrack && { ticks: manaTrack.ticks } }),
  enter(sheet, { manaTrack: entered }) {
    if (!entered && !sheet.manaTrack && !atTheAcademy(sheet)) return sheet;
    const size = trackSize(sheet);
    if (entered?.size !== undefined && entered.size !== size) {
      return invalidAt(
        ['manaTrack', 'size'],
        `is ${BASE_SIZE} plus the best of Calculation, Finesse and Willpower, so ${size}`,
      );
    }
    if (entered && entered.ticks > size)
      return invalidAt(['manaTrack', 'ticks'], `must be at most the track's size, ${size}`);
    return {
      ...sheet,
      manaTrack: { ticks: entered?.ticks ?? Math.min(sheet.manaTrack?.ticks ?? 0, size), size },
    };
  },
});

export const TICKS = { of: 'ticks', title: 'Ticks' };

export const manaTrack: Game = {
  measures: [
    measureOf(ticksMarked, { id: 'ticks', title: 'Ticks', row: 2, dread: 'less' }, ({ amount }) => ({
      amount,
    })),
  ],
  settings: [manaOverflow],
  sheet: [trackPart],
  numbers: [
    {
      path: 'manaTrack.ticks',
      title: 'Mana Track',
      of: (sheet) => sheet.manaTrack?.ticks,
      effects: ['mark-ticks', 'restore-ticks'],
    },
  ],
  events: [ticksMarked, ticksRestored],
  effects: [
    defineEffect({
      type: 'mark-ticks',
      summary: 'Mark ticks on the Mana Track.',
      ...harms(TICKS),
      fields: { amount: countField.default(1) },
      refuse: (sheet, { amount }, { state }) => refuseTicks(state, sheet, amount),
      apply: (table, sheet, { amount }, reason) => markTicks(table, sheet, amount, reason),
    }),
    defineEffect({
      type: 'restore-ticks',
      summary: 'Clear ticks from the Mana Track.',
      cost: refunds(TICKS, { clears: true }),
      fields: { amount: countField.optional().describe('By default, all of them.') },
      apply(table, { id, manaTrack: track }, { amount: asked = Infinity }, reason) {
        const amount = Math.min(asked, track?.ticks ?? 0);
        if (!track || amount === 0) return;
        table.record(ticksRestored, {
          character: id,
          amount,
          ticks: track.ticks - amount,
          size: track.size,
          reason,
        });
      },
    }),
  ],
  conditions: [
    defineCondition({
      type: 'can-mark-ticks',
      summary: 'The character has a Mana Track that may take this many ticks.',
      fields: { amount: countField.default(1) },
      unmet: (sheet, { amount }, { state }) => refuseTicks(state, sheet, amount)?.detail,
    }),
  ],
};
