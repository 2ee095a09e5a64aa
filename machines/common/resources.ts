import { z } from 'zod';
import { defineCondition } from '../core/condition.js';
import { charges, type Costing, refunds, type Stock, uncounted } from '../core/cost.js';
import { defineEffect } from '../core/effect.js';
import { defineSheetEvent } from '../core/event.js';
import { bonusField, countField, keyField } from '../core/fields.js';
import type { Game, Reading } from '../core/game.js';
import { measureOf } from '../core/measure.js';
import { own } from '../core/records.js';
import { againstRules, type Verdict } from '../core/refusal.js';
import type { Sheet } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { spelledOut, titled, withArticle } from '../core/words.js';
import { boundsOf, scaleOf, within } from './scale.js';

export const resourceChanged = defineSheetEvent({
  type: 'resource.changed',
  data: { resource: keyField, change: z.int(), left: z.int() },
  change: (sheet, { resource, left }) => ({ ...sheet, resources: { ...sheet.resources, [resource]: left } }),
  sentence: (name, { resource, change, left }) =>
    `${name}'s ${spelledOut(resource)}: ${Math.abs(change)} ${change < 0 ? 'gone' : 'gained'}, leaving ${left}`,
});

const resourceOf = (sheet: Sheet, resource: string): number => own(sheet.resources, resource) ?? 0;

/** Whether taking so much would leave less than `least`. */
function refuseBelow(sheet: Sheet, resource: string, amount: number, least: number): Verdict {
  const held = resourceOf(sheet, resource);
  if (held - amount >= least) return undefined;
  const floor = least === 0 ? '' : ` It cannot go below ${least}.`;
  return againstRules(
    `${sheet.name} is short of ${spelledOut(resource)}: this needs ${amount}, and resources.${resource} is ${held}.${floor}`,
  );
}

/** A resource can be spent down to its `min`. */
export function refuseShort(reading: Reading, sheet: Sheet, resource: string, amount: number): Verdict {
  const { min } = boundsOf(sheet, 'resources', scaleOf(reading, 'resources', resource));
  return amount === 0 ? undefined : refuseBelow(sheet, resource, amount, min);
}

export function changeResource(
  table: Table,
  sheet: Sheet,
  resource: string,
  by: number,
  reason?: string,
): void {
  const held = resourceOf(sheet, resource);
  const { min, max } = boundsOf(sheet, 'resources', scaleOf(table, 'resources', resource));
  // One that is out of bounds, as after its pack was put away, never moves the other way than it is told.
  const left = within({ min: Math.min(min, held), max: Math.max(max, held) }, held + by);
  if (left !== held)
    table.record(resourceChanged, { character: sheet.id, resource, change: left - held, left, reason });
}

const fields = { resource: keyField, amount: countField.default(1) };

export const stockOf = (resource: string): Stock => ({
  of: `resources.${resource}`,
  title: titled(resource),
});

function ofResource(costing: (stock: Stock) => Costing): Costing {
  return (written, estimate) =>
    typeof written.resource !== 'string' || written.resource.includes('$')
      ? uncounted('A resource that is named at the table is not counted.')
      : costing(stockOf(written.resource))(written, estimate);
}

export const resources: Game = {
  measures: [
    measureOf(
      resourceChanged,
      { id: 'lost', title: 'lost', row: 8, dread: 'least' },
      ({ resource, change }) => (change < 0 ? { resource, amount: -change } : undefined),
    ),
    measureOf(resourceChanged, { id: 'gained', title: 'gained', row: 9 }, ({ resource, change }) =>
      change < 0 ? undefined : { resource, amount: change },
    ),
  ],
  events: [resourceChanged],
  effects: [
    defineEffect({
      type: 'gain',
      summary: 'Gain some of a resource, up to its `max`.',
      cost: ofResource(refunds),
      fields,
      apply: (table, sheet, { resource, amount }, reason) =>
        changeResource(table, sheet, resource, amount, reason),
    }),
    defineEffect({
      type: 'spend',
      summary: 'Pay some of a resource. It is refused if there is too little.',
      price({ resource, amount }) {
        const name = spelledOut(resource);
        return amount === 1 && name.endsWith('s') ? withArticle(name.slice(0, -1)) : `${amount} ${name}`;
      },
      cost: ofResource(charges),
      fields,
      refuse: (sheet, { resource, amount }, reading) => refuseShort(reading, sheet, resource, amount),
      apply: (table, sheet, { resource, amount }, reason) =>
        changeResource(table, sheet, resource, -amount, reason),
    }),
    defineEffect({
      type: 'lose',
      summary: 'Lose some of a resource, or all that there is.',
      cost: ofResource(charges),
      fields,
      apply: (table, sheet, { resource, amount }, reason) =>
        changeResource(table, sheet, resource, -amount, reason),
    }),
  ],
  conditions: [
    defineCondition({
      type: 'has',
      summary: 'The character has at least this much of a resource.',
      fields: { ...fields, amount: bonusField.default(1) },
      unmet: (sheet, { resource, amount }) => refuseBelow(sheet, resource, amount, 0)?.detail,
    }),
  ],
};
