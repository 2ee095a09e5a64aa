import { z } from 'zod';
import { defineEffect } from '../effect.js';
import { defineSheetEvent } from '../event.js';
import { countField } from '../fields.js';
import type { Game } from '../game.js';
import type { Sheet } from '../sheet.js';
import type { Table } from '../table.js';

const sanityChanged = defineSheetEvent({
  type: 'sanity.changed',
  data: { change: z.int(), sanity: z.int(), hollow: z.boolean() },
  change: (sheet, { sanity, hollow }) => ({ ...sheet, sanity, hollow }),
  sentence: (name, { change, sanity, hollow }) =>
    `${name} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} Sanity, and ${hollow ? 'becomes a Hollow' : `has ${sanity}`}`,
});

function changeSanity(table: Table, sheet: Sheet, by: number, reason: string | undefined): void {
  const sanity = Math.max(0, sheet.sanity + by);
  if (sanity === sheet.sanity) return;
  const change = sanity - sheet.sanity;
  table.record(sanityChanged, { character: sheet.id, change, sanity, hollow: sanity === 0, reason });
}

export const sanity: Game = {
  events: [sanityChanged],
  effects: [
    defineEffect({
      type: 'lose-sanity',
      summary: 'Lose Sanity. At 0 the character is a Hollow.',
      harm: true,
      fields: { amount: countField.default(1) },
      apply: (table, sheet, { amount }, reason) => changeSanity(table, sheet, -amount, reason),
    }),
    defineEffect({
      type: 'restore-sanity',
      summary: 'Regain Sanity.',
      fields: { amount: countField.default(1) },
      apply: (table, sheet, { amount }, reason) => changeSanity(table, sheet, amount, reason),
    }),
  ],
};
