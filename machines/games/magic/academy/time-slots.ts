import { z } from 'zod';
import { defineCondition } from '../condition.js';
import { defineEffect } from '../effect.js';
import { defineSheetEvent } from '../event.js';
import { countField } from '../fields.js';
import { type Game, whenever } from '../game.js';
import { sortedValues } from '../records.js';
import { againstRules } from '../refusal.js';
import { defineSetting } from '../setting.js';
import type { Sheet } from '../sheet.js';
import type { Table } from '../table.js';
import { counted } from '../words.js';
import { dayEnded } from './periods.js';

export const timeSlotsPerDay = defineSetting('timeSlotsPerDay', z.int().min(1).max(24), 3);

const timeSlotsChanged = defineSheetEvent({
  type: 'timeSlots.changed',
  data: { change: z.int(), left: z.int() },
  change: (sheet, { left }) => ({ ...sheet, timeSlots: left }),
  sentence: (name, { change, left }) =>
    `${name} ${change < 0 ? 'uses' : 'gets'} ${counted(Math.abs(change), 'Time Slot')}, and has ${left} left today`,
});

export function changeTimeSlots(table: Table, sheet: Sheet, by: number, reason: string | undefined): void {
  const left = Math.max(0, sheet.timeSlots + by);
  if (left === sheet.timeSlots) return;
  table.record(timeSlotsChanged, { character: sheet.id, change: left - sheet.timeSlots, left, reason });
}

function shortOfTime(sheet: Sheet, amount: number): string | undefined {
  if (sheet.timeSlots >= amount) return undefined;
  return `${sheet.name} needs ${counted(amount, 'Time Slot')} and has ${sheet.timeSlots} left today. day.end brings more.`;
}

const fields = { amount: countField.default(1) };

export const timeSlots: Game = {
  settings: [timeSlotsPerDay],
  events: [timeSlotsChanged],
  listeners: [
    whenever(dayEnded, (table) => {
      for (const sheet of sortedValues(table.state.characters)) {
        changeTimeSlots(table, sheet, timeSlotsPerDay.of(table.state) - sheet.timeSlots, 'a new day');
      }
    }),
  ],
  effects: [
    defineEffect({
      type: 'spend-time',
      summary: 'Use Time Slots. It is refused if the day has too few left.',
      fields,
      refuse(sheet, { amount }) {
        const shortage = shortOfTime(sheet, amount);
        return shortage === undefined ? undefined : againstRules(shortage);
      },
      apply: (table, sheet, { amount }, reason) => changeTimeSlots(table, sheet, -amount, reason),
    }),
    defineEffect({
      type: 'gain-time',
      summary: 'Get Time Slots for today.',
      fields,
      apply: (table, sheet, { amount }, reason) => changeTimeSlots(table, sheet, amount, reason),
    }),
  ],
  conditions: [
    defineCondition({
      type: 'has-time',
      summary: 'The character has this many Time Slots left today.',
      fields,
      unmet: (sheet, { amount }) => shortOfTime(sheet, amount),
    }),
    defineCondition({
      type: 'downtime',
      summary: 'It is downtime.',
      fields: {},
      unmet: (_sheet, _args, { state }) =>
        state.downtime ? undefined : 'This needs downtime, which the GM begins with downtime.start.',
    }),
  ],
};
