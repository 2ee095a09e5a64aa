import { z } from 'zod';
import { dayEnded } from '../../../common/periods.js';
import { defineCondition } from '../../../core/condition.js';
import { charges, refunds } from '../../../core/cost.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { countField } from '../../../core/fields.js';
import { type Game, whenever } from '../../../core/game.js';
import { sortedValues } from '../../../core/records.js';
import { againstRules } from '../../../core/refusal.js';
import { defineSetting, type Setting } from '../../../core/setting.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { counted } from '../../../core/words.js';

declare module '../../../core/sheet.js' {
  interface Sheet {
    timeSlots?: number;
  }
}

// Today is as long as the new setting says; what has been used of it stays used.
export const timeSlotsPerDay: Setting<number> = defineSetting(
  'timeSlotsPerDay',
  z.int().min(1).max(24),
  3,
  (table, before) => {
    for (const sheet of sortedValues(table.state.characters))
      changeTimeSlots(table, sheet, timeSlotsPerDay.of(table.state) - before, "the day's length changed");
  },
);

const slotsOf = ({ timeSlots = 0 }: Sheet): number => timeSlots;

const TIME_SLOTS = { of: 'timeSlots', title: 'Time Slots' };

const timeSlotsChanged = defineSheetEvent({
  type: 'timeSlots.changed',
  data: { change: z.int(), left: z.int() },
  change: (sheet, { left }) => ({ ...sheet, timeSlots: left }),
  sentence: (name, { change, left }) =>
    `${name} ${change < 0 ? 'uses' : 'gets'} ${counted(Math.abs(change), 'Time Slot')}, and has ${left} left today`,
});

function changeTimeSlots(table: Table, sheet: Sheet, by: number, reason: string | undefined): void {
  const left = Math.max(0, slotsOf(sheet) + by);
  if (left === slotsOf(sheet)) return;
  table.record(timeSlotsChanged, { character: sheet.id, change: left - slotsOf(sheet), left, reason });
}

function shortOfTime(sheet: Sheet, amount: number): string | undefined {
  if (slotsOf(sheet) >= amount) return undefined;
  return `${sheet.name} needs ${counted(amount, 'Time Slot')} and has ${slotsOf(sheet)} left today. day.end brings more.`;
}

const fields = { amount: countField.default(1) };

export const timeSlots: Game = {
  settings: [timeSlotsPerDay],
  sheet: [
    defineSheetPart({
      entry: { timeSlots: countField.optional().describe('Time Slots left today.') },
      kept: { timeSlots: z.int().describe('Time Slots left today.') },
      blank: ({ state }) => ({ timeSlots: timeSlotsPerDay.of(state) }),
      enter: (sheet, entry) => ({ ...sheet, timeSlots: entry.timeSlots ?? sheet.timeSlots }),
    }),
  ],
  events: [timeSlotsChanged],
  numbers: [{ path: 'timeSlots', title: 'Time Slots', of: slotsOf, effects: ['gain-time', 'spend-time'] }],
  listeners: [
    whenever(dayEnded, (table) => {
      for (const sheet of sortedValues(table.state.characters)) {
        changeTimeSlots(table, sheet, timeSlotsPerDay.of(table.state) - slotsOf(sheet), 'a new day');
      }
    }),
  ],
  effects: [
    defineEffect({
      type: 'spend-time',
      summary: 'Use Time Slots. It is refused if the day has too few left.',
      price: ({ amount }) => (amount === 1 ? 'a Time Slot' : `${amount} Time Slots`),
      cost: charges(TIME_SLOTS),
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
      cost: refunds(TIME_SLOTS),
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
  ],
};
