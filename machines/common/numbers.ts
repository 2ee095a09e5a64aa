import { z } from 'zod';
import { defineSheetEvent } from '../core/event.js';
import type { Game } from '../core/game.js';
import { isRecord, own } from '../core/records.js';
import { spelledOut } from '../core/words.js';

/** `attributes.might` is "might". */
export const numberText = (path: string): string =>
  spelledOut(path.replace(/^(attributes|resources|combat)\./, '').replace('.', '-'));

export const numberAdjusted = defineSheetEvent({
  type: 'number.adjusted',
  data: {
    number: z.string().describe('Its path on the sheet.'),
    change: z.number(),
    value: z.number(),
  },
  change(sheet, { number, value }) {
    const [field = '', key] = number.split('.');
    const part = own<unknown>({ ...sheet }, field);
    return { ...sheet, [field]: key === undefined ? value : { ...(isRecord(part) && part), [key]: value } };
  },
  sentence: (name, { number, change, value }) =>
    `${name}'s ${numberText(number)} goes ${change < 0 ? 'down' : 'up'} by ${Math.abs(change)}, to ${value}`,
});

export const numbers: Game = {
  events: [numberAdjusted],
  numbers: [
    { path: 'armor', title: 'Armor', of: ({ armor }) => armor },
    { path: 'damage', title: 'Damage', of: ({ damage }) => damage },
    { path: 'wounds', title: 'Wounds', of: ({ wounds }) => wounds, effects: ['wound', 'heal'] },
    { path: 'maxWounds', title: 'Wound limit', of: ({ maxWounds }) => maxWounds, least: 1 },
  ],
};
