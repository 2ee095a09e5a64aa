import { z } from 'zod';
import { harms } from '../../../common/defence.js';
import { refunds } from '../../../core/cost.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { countField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { measureOf } from '../../../core/measure.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';

declare module '../../../core/sheet.js' {
  interface Sheet {
    sanity?: number;
    hollow?: boolean;
  }
}

export const STARTING_SANITY = 5;
const SANITY = { of: 'sanity', title: 'Sanity' };

const sanityChanged = defineSheetEvent({
  type: 'sanity.changed',
  turningPoint: ({ hollow }) => hollow,
  data: { change: z.int(), sanity: z.int(), hollow: z.boolean() },
  change: (sheet, { sanity, hollow }) => ({ ...sheet, sanity, hollow }),
  sentence: (name, { change, sanity, hollow }) =>
    `${name} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} Sanity, and ${hollow ? 'becomes a Hollow' : `has ${sanity}`}`,
});

function changeSanity(table: Table, sheet: Sheet, by: number, reason: string | undefined): void {
  const { sanity: before = STARTING_SANITY } = sheet;
  const sanity = Math.max(0, before + by);
  if (sanity === before) return;
  const change = sanity - before;
  table.record(sanityChanged, { character: sheet.id, change, sanity, hollow: sanity === 0, reason });
}

export const sanity: Game = {
  events: [sanityChanged],
  numbers: [
    {
      path: 'sanity',
      title: 'Sanity',
      of: (sheet) => sheet.sanity,
      effects: ['restore-sanity', 'lose-sanity'],
    },
  ],
  sheet: [
    defineSheetPart({
      entry: { sanity: countField.optional() },
      kept: { sanity: z.int(), hollow: z.boolean() },
      blank: () => ({ sanity: STARTING_SANITY, hollow: false }),
      enter: (sheet, { sanity: left = sheet.sanity }) => ({ ...sheet, sanity: left, hollow: left === 0 }),
    }),
  ],
  bars: [
    ({ name, hollow }) => (hollow ? `${name} is a Hollow. Only the GM can declare their moves.` : undefined),
  ],
  measures: [
    measureOf(sanityChanged, { id: 'sanity', title: 'Sanity lost', row: 3, dread: 'most' }, ({ change }) => ({
      amount: Math.max(0, -change),
    })),
  ],
  effects: [
    defineEffect({
      type: 'lose-sanity',
      summary: 'Lose Sanity. At 0 the character is a Hollow.',
      ...harms(SANITY),
      fields: { amount: countField.default(1) },
      apply: (table, sheet, { amount }, reason) => changeSanity(table, sheet, -amount, reason),
    }),
    defineEffect({
      type: 'restore-sanity',
      summary: 'Regain Sanity.',
      cost: refunds(SANITY),
      fields: { amount: countField.default(1) },
      apply: (table, sheet, { amount }, reason) => changeSanity(table, sheet, amount, reason),
    }),
  ],
};
