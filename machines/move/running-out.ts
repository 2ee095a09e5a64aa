import { applyEffects } from '../core/apply-effects.js';
import { wheneverPeriodEnds } from '../core/common/periods.js';
import { changeResource, resourceChanged } from '../core/common/resources.js';
import { defineSheetEvent } from '../core/event.js';
import { keyField } from '../core/fields.js';
import { type Game, type Reading, whenever } from '../core/game.js';
import { own, sameJson, sortedEntries, sortedValues } from '../core/records.js';
import { audienceOf, sheetOf } from '../core/sheet.js';
import { spelledOut } from '../core/words.js';
import type { Resource } from './pack/format.js';
import { packsOf } from './pack/library.js';

/** As with moves, the later pack's word stands. */
export function resourcesOf(reading: Reading): Record<string, Resource> {
  return Object.fromEntries(packsOf(reading).flatMap(({ resources }) => Object.entries(resources)));
}

const resourceExhausted = defineSheetEvent({
  type: 'resource.exhausted',
  data: { resource: keyField },
  change: (sheet) => sheet,
  sentence: (name, { resource }) => `${name} has run out of ${spelledOut(resource)}`,
});

const whenEmpty = whenever(resourceChanged, (table, { data: { character, resource, left } }) => {
  const effects = left === 0 ? own(resourcesOf(table), resource)?.whenEmpty : undefined;
  const sheet = own(table.state.characters, character);
  if (!effects?.length || !sheet) return;
  const ranOut = { character, resource };
  // Once in a command, so that two resources cannot empty each other for ever.
  if (table.events.some(({ type, data }) => type === resourceExhausted.type && sameJson(data, ranOut)))
    return;
  table.before(audienceOf(sheet), () => {
    table.record(resourceExhausted, ranOut);
    applyEffects(table, effects, {
      reason: `out of ${spelledOut(resource)}`,
      to: [character],
      scope: () => ({ actor: character, sheet: sheetOf(table.state, character) }),
    });
  });
});

const lapsing = wheneverPeriodEnds((table, period) => {
  for (const [resource, { until }] of sortedEntries(resourcesOf(table))) {
    if (until !== period) continue;
    for (const sheet of sortedValues(table.state.characters))
      changeResource(table, sheet, resource, -Infinity, `the ${period} ended`);
  }
});

/** What the packs say of their resources: when they lapse, and what it means to have none left. */
export const runningOut: Game = { events: [resourceExhausted], listeners: [whenEmpty, ...lapsing] };
