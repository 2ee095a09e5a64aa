import { z } from 'zod';
import { numberAdjusted, numberText } from '../../../common/numbers.js';
import { wheneverPeriodEnds } from '../../../common/periods.js';
import { changeResource, resourceChanged } from '../../../common/resources.js';
import { boundsOf, type Counted, startOf } from '../../../common/scale.js';
import { applyEffects } from '../../../core/apply-effects.js';
import type { Effect } from '../../../core/effect.js';
import { defineSheetEvent, type EventKind } from '../../../core/event.js';
import { keyField } from '../../../core/fields.js';
import { type Game, whenever } from '../../../core/game.js';
import { own, sameJson, sortedEntries, sortedValues } from '../../../core/records.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import { spelledOut } from '../../../core/words.js';
import { scalesOf } from '../pack/sheets.js';

const resourceExhausted = defineSheetEvent({
  type: 'resource.exhausted',
  data: { resource: keyField },
  change: (sheet) => sheet,
  sentence: (name, { resource }) => `${name} has run out of ${spelledOut(resource)}`,
});

const ENDS = { min: 'lowest', max: 'highest' };

const limitReached = defineSheetEvent({
  type: 'number.limitReached',
  data: { number: z.string().describe('Its path on the sheet.'), limit: z.enum(['min', 'max']) },
  change: (sheet) => sheet,
  sentence: (name, { number, limit }) => `${name}'s ${numberText(number)} is at its ${ENDS[limit]}`,
});

/** It happens once in a command, so that two numbers cannot set each other off for ever. */
function setOff<Data extends { character: string }>(
  table: Table,
  [kind, data]: [EventKind<Data>, NoInfer<Data>],
  effects: readonly Effect[],
  reason: string,
): void {
  const { character } = data;
  if (effects.length === 0 || table.events.some((it) => it.type === kind.type && sameJson(it.data, data)))
    return;
  table.before(screenOf(sheetOf(table.state, character)), () => {
    table.record(kind, data);
    applyEffects(table, effects, {
      reason,
      to: [character],
      scope: () => ({ actor: character, sheet: character }),
    });
  });
}

interface Shift {
  character: string;
  change: number;
  value: number;
}

function meetBounds(table: Table, part: Counted, name: string, { character, change, value }: Shift): void {
  const [scale, sheet] = [own(scalesOf(table)[part], name), own(table.state.characters, character)];
  if (!scale || !sheet) return;
  const { min, max } = boundsOf(sheet, part, scale);
  if (change < 0 ? value > min : value < max) return;
  const [limit, effects] =
    change < 0 ? (['min', scale.whenEmpty] as const) : (['max', scale.whenFull] as const);
  const words = spelledOut(name);
  if (part === 'resources' && limit === 'min')
    setOff(table, [resourceExhausted, { character, resource: name }], effects, `out of ${words}`);
  else
    setOff(
      table,
      [limitReached, { character, number: `${part}.${name}`, limit }],
      effects,
      `${words} at its ${ENDS[limit]}`,
    );
}

const meetings = [
  whenever(resourceChanged, (table, { data }) =>
    meetBounds(table, 'resources', data.resource, { ...data, value: data.left }),
  ),
  whenever(numberAdjusted, (table, { data }) => {
    const [part, name = ''] = data.number.split('.');
    if (part === 'attributes') meetBounds(table, part, name, data);
  }),
];

const lapsing = wheneverPeriodEnds((table, period) => {
  for (const [resource, scale] of sortedEntries(scalesOf(table).resources)) {
    if (scale.until !== period) continue;
    for (const sheet of sortedValues(table.state.characters)) {
      const by = startOf(sheet, 'resources', scale) - (own(sheet.resources, resource) ?? 0);
      changeResource(table, sheet, resource, by, `the ${period} ended`);
    }
  }
});

/** What the packs say of their numbers: when they lapse, and what it means to reach either end. */
export const runningOut: Game = {
  events: [resourceExhausted, limitReached],
  listeners: [...meetings, ...lapsing],
};
