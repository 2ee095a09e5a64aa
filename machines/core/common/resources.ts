import { z } from 'zod';
import { defineCondition } from '../condition.js';
import { defineEffect } from '../effect.js';
import { defineSheetEvent } from '../event.js';
import { countField, keyField } from '../fields.js';
import type { Game } from '../game.js';
import { own } from '../records.js';
import { againstRules, type Verdict } from '../refusal.js';
import type { Sheet } from '../sheet.js';
import type { Table } from '../table.js';
import { spelledOut } from '../words.js';

export const resourceChanged = defineSheetEvent({
  type: 'resource.changed',
  data: { resource: keyField, change: z.int(), left: z.int() },
  change: (sheet, { resource, left }) => ({ ...sheet, resources: { ...sheet.resources, [resource]: left } }),
  sentence: (name, { resource, change, left }) =>
    `${name}'s ${spelledOut(resource)}: ${Math.abs(change)} ${change < 0 ? 'gone' : 'gained'}, leaving ${left}`,
});

const resourceOf = (sheet: Sheet, resource: string): number => own(sheet.resources, resource) ?? 0;

export function refuseShort(sheet: Sheet, resource: string, amount: number): Verdict {
  const held = resourceOf(sheet, resource);
  if (held >= amount) return undefined;
  return againstRules(
    `${sheet.name} is short of ${spelledOut(resource)}: this needs ${amount}, and resources.${resource} is ${held}.`,
  );
}

export function changeResource(
  table: Table,
  sheet: Sheet,
  resource: string,
  by: number,
  reason?: string,
): void {
  const held = resourceOf(sheet, resource);
  const left = Math.max(0, held + by);
  if (left !== held)
    table.record(resourceChanged, { character: sheet.id, resource, change: left - held, left, reason });
}

const fields = { resource: keyField, amount: countField.default(1) };

export const resources: Game = {
  events: [resourceChanged],
  effects: [
    defineEffect({
      type: 'gain',
      summary: 'Gain some of a resource.',
      fields,
      apply: (table, sheet, { resource, amount }, reason) =>
        changeResource(table, sheet, resource, amount, reason),
    }),
    defineEffect({
      type: 'spend',
      summary: 'Pay some of a resource. It is refused if there is too little.',
      fields,
      refuse: (sheet, { resource, amount }) => refuseShort(sheet, resource, amount),
      apply: (table, sheet, { resource, amount }, reason) =>
        changeResource(table, sheet, resource, -amount, reason),
    }),
    defineEffect({
      type: 'lose',
      summary: 'Lose some of a resource, or all that there is.',
      fields,
      apply: (table, sheet, { resource, amount }, reason) =>
        changeResource(table, sheet, resource, -amount, reason),
    }),
  ],
  conditions: [
    defineCondition({
      type: 'has',
      summary: 'The character has at least this much of a resource.',
      fields,
      unmet: (sheet, { resource, amount }) => refuseShort(sheet, resource, amount)?.detail,
    }),
  ],
};
