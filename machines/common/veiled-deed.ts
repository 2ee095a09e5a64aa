import { z } from 'zod';
import { defineSheetEvent } from '../core/event.js';
import type { Sheet } from '../core/sheet.js';
import type { Table } from '../core/table.js';

const DEEDS = { spell: 'casts a spell', item: 'uses something that they carry' };

export const deedGlimpsed = defineSheetEvent({
  type: 'deed.glimpsed',
  outward: true,
  data: { deed: z.enum(['spell', 'item']) },
  change: (sheet) => sheet,
  sentence: (name, { deed }) => `${name} ${DEEDS[deed]}`,
});

/** Tells the table that a veiled character acts. The spell or the item is not named, since it may bear their name. */
export function glimpseDeed(table: Table, { id, veiled }: Sheet, deed: keyof typeof DEEDS): void {
  if (veiled) table.record(deedGlimpsed, { character: id, deed });
}
