import { z } from 'zod';
import type { Effect } from '../core/effect.js';
import type { Game, Reading } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { type Sheet, sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import type { Until } from './mark.js';
import { wheneverPeriodEnds } from './periods.js';

/** The end of a period, as something that lasts meets it. */
export interface Expiry {
  ends: (until: Until | undefined) => boolean;
  reason: string;
}

declare module '../core/effect.js' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A merged interface must repeat its parameters.
  interface SheetEffect<Args = unknown> {
    /** For an effect that takes an `until`: lifts what it left on this sheet, if its time is up. */
    expire?(table: Table, sheet: Sheet, expiry: Expiry): void;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A merged interface must repeat its parameters.
  interface SceneEffect<Args = unknown> {
    expire?(table: Table, expiry: Expiry): void;
  }
}

export const moreField = z
  .int()
  .optional()
  .describe('When very much ends at once: how many others of the same duration go with it.');

export const andMore = (more: number | undefined): string => (more ? ` and ${more} more` : '');

/**
 * Lifts those of a list whose time is up. An end is never refused, so once it has made very many events, the first of
 * each duration stands for the rest.
 */
export function liftEnded<Thing extends { until: Until }>(
  table: Table,
  things: readonly Thing[],
  { ends }: Expiry,
  lift: (thing: Thing, more?: number) => void,
): void {
  const ended = things.filter(({ until }) => ends(until));
  if (table.events.length + ended.length <= LIMITS.effects) {
    ended.forEach((thing) => lift(thing));
    return;
  }
  for (const duration of new Set(ended.map(({ until }) => until))) {
    const [first, ...others] = ended.filter(({ until }) => until === duration);
    if (first) lift(first, others.length || undefined);
  }
}

const expiryOf = (period: Until): Expiry => ({
  ends: (until) => until === period || (until === 'action' && period === 'scene'),
  reason: `the ${period} ended`,
});

/** Lifts what lasted until now from these characters alone. */
export function expireFor(table: Table, period: Until, characters: readonly string[]): void {
  for (const kind of table.rules.effects.values()) {
    if (kind.on !== 'character') continue;
    for (const id of characters.toSorted()) kind.expire?.(table, sheetOf(table.state, id), expiryOf(period));
  }
}

/** Lifts what lasted until now from the scene, and from these characters or else from everyone. */
export function expire(table: Table, period: Until, among = Object.keys(table.state.characters)): void {
  expireFor(table, period, among);
  for (const kind of table.rules.effects.values())
    if (kind.on === 'scene') kind.expire?.(table, expiryOf(period));
}

/** The same effects, with whatever they leave behind cut short at the end of the Action. */
export function forTheAction({ rules }: Reading, effects: readonly Effect[]): Effect[] {
  return effects.map((effect) =>
    rules.effects.get(effect.type)?.expire ? { ...effect, until: 'action' } : effect,
  );
}

export const expiry: Game = { listeners: wheneverPeriodEnds(expire) };
