import { z } from 'zod';
import { numberAdjusted } from '../../common/numbers.js';
import { ANY_NUMBER, type Bounds, boundsOf, COUNTED, scaleOf, within } from '../../common/scale.js';
import { atWoundLimit, characterDowned, characterRecovered } from '../../common/wounds.js';
import { applyEffects } from '../../core/apply-effects.js';
import { type Costing, uncounted } from '../../core/cost.js';
import { defineEffect } from '../../core/effect.js';
import { bonusField, keyField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { own } from '../../core/records.js';
import { againstRules } from '../../core/refusal.js';
import type { SheetNumber } from '../../core/sheet-number.js';
import { type Sheet, sheetOf } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { nearest, titled } from '../../core/words.js';
import { games } from '../../games/games.js';
import { fitSheet } from './fitting.js';

interface Adjustable extends SheetNumber {
  /** What its own effects take beside an amount. */
  args?: Record<string, string>;
  bounds?(reading: Reading, sheet: Sheet): Bounds;
}

function numberAt(path: string): Adjustable | undefined {
  const [first, name = '', ...more] = path.split('.');
  const part = COUNTED.find((one) => one === first);
  if (!part || more.length > 0 || !keyField.safeParse(name).success)
    return games.numbers.find((number) => number.path === path);
  return {
    path,
    title: titled(name),
    of: (sheet) => own(sheet[part], name) ?? 0,
    bounds: (reading, sheet) => boundsOf(sheet, part, scaleOf(reading, part, name)),
    ...(part === 'resources' && { effects: ['gain', 'lose'], args: { resource: name } }),
  };
}

function whatItTakes(typed: unknown): string {
  const paths = games.numbers.map(({ path }) => path);
  const near = nearest(String(typed), paths);
  return `must be attributes.NAME, resources.NAME or ${near === undefined ? `one of ${paths.join(', ')}` : `a number of the sheet, such as ${near}`}`;
}

const numberField = z
  .string()
  .max(LIMITS.name)
  .refine((path) => !!numberAt(path), { error: ({ input }) => whatItTakes(input) })
  .describe('Its path on the sheet, such as `armor`, `attributes.might` or `resources.coin`.');

const cost: Costing = ({ number: path, set, by }, estimate) => {
  const number = typeof path === 'string' ? numberAt(path) : undefined;
  if (!number) return uncounted('A number that is named at the table is not counted.');
  if (set !== undefined) return uncounted(`Setting ${number.title} is not counted.`);
  // A rise is a gain, unless the effect that raises this number says otherwise, as `wound` does.
  const raise = games.effects.find(({ type }) => type === number.effects?.[0]);
  const one = raise?.cost?.({ ...number.args, amount: 1 }, () => ({ span: [1, 1], assumes: [] }));
  const { span, assumes } = estimate(by ?? 1, 0);
  return {
    stock: one?.stock ?? { of: number.path, title: number.title },
    span: one?.span[0] === 1 ? span : [0 - span[1], 0 - span[0]],
    assumes,
  };
};

/** Wounds stop at their limit, so they follow it down. Whoever it meets is down, and whoever it leaves is up. */
function followWoundLimit(table: Table, before: Sheet, reason: string | undefined): void {
  const { id: character, wounds, maxWounds = Infinity, down } = sheetOf(table.state, before.id);
  if (wounds > maxWounds)
    table.record(numberAdjusted, {
      character,
      number: 'wounds',
      change: maxWounds - wounds,
      value: maxWounds,
      reason,
    });
  const isAtLimit = wounds >= maxWounds;
  if (isAtLimit !== atWoundLimit(before) && isAtLimit !== down)
    table.record(isAtLimit ? characterDowned : characterRecovered, { character });
}

export const adjust = defineEffect({
  type: 'adjust',
  summary: 'Raise, lower or set any number on the sheet, as far as its bounds allow.',
  cost,
  fields: {
    number: numberField,
    by: bonusField.optional().describe('What is added. By default 1, unless the number is set.'),
    set: bonusField.optional().meta({ title: 'Set it to' }),
  },
  refuse(sheet, { number: path, set }) {
    const number = numberAt(path);
    // A number of the sheet's own, such as a Wound limit, can be given to one who has none.
    if (number?.of(sheet) !== undefined || (set !== undefined && !path.includes('.'))) return undefined;
    return againstRules(`${sheet.name} has no ${number?.title ?? path} to adjust.`);
  },
  apply(table, sheet, { number: path, set, by = set === undefined ? 1 : 0 }, reason) {
    const number = numberAt(path);
    if (!number) return;
    const { least = 0, most = LIMITS.number, effects, args } = number;
    const now = number.of(sheet) ?? 0;
    const value = within(
      number.bounds?.(table, sheet) ?? { min: least, max: most },
      within(ANY_NUMBER, (set ?? now) + by),
    );
    const change = value - now;
    if (change === 0) return;
    if (effects) {
      const effect = { type: effects[change > 0 ? 0 : 1], ...args, amount: Math.abs(change) };
      applyEffects(table, [effect], { to: [sheet.id], reason });
    } else {
      table.record(numberAdjusted, { character: sheet.id, number: path, change, value, reason });
      followWoundLimit(table, sheet, reason);
    }
    fitSheet(table, sheet.id);
  },
});
