import { z } from 'zod';
import { harms } from '../../common/defence.js';
import { atWoundLimit, characterDowned, characterRecovered, glimpse } from '../../common/wounds.js';
import { refunds } from '../../core/cost.js';
import { defineEffect } from '../../core/effect.js';
import { defineSheetEvent } from '../../core/event.js';
import { countField } from '../../core/fields.js';
import { type Game, whenever } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { own } from '../../core/records.js';
import type { Verdict } from '../../core/refusal.js';
import type { Sheet } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { isMage, lifeLostAfter, mageOf, notAMage } from './mage.js';

const lifeChanged = defineSheetEvent({
  type: 'mana.lifeChanged',
  data: { change: z.int(), life: z.int() },
  change(sheet, { change, life }) {
    const lifeLost = sheet.veiled && lifeLostAfter(mageOf(sheet), change);
    return { ...sheet, mage: { ...mageOf(sheet), life, lifeLost } };
  },
  sentence: (name, { change, life }) =>
    `${name} ${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)} life, and has ${life}`,
});

/** At no life, a mage is down. */
export function changeLife(table: Table, sheet: Sheet, by: number, reason: string | undefined): void {
  const before = mageOf(sheet).life;
  const life = Math.max(0, before + by);
  if (life === before) return;
  const character = sheet.id;
  table.record(lifeChanged, { character, change: life - before, life, reason });
  glimpse(table, sheet, before - life, reason);
  if (life === 0 && !sheet.down) table.record(characterDowned, { character });
  if (before === 0 && sheet.down && !atWoundLimit(sheet)) table.record(characterRecovered, { character });
}

const LIFE = { of: 'life', title: 'Life' };
const fields = { amount: countField.default(1) };
const refuse = (sheet: Sheet): Verdict => (isMage(sheet) ? undefined : notAMage(sheet));

export const life: Game = {
  events: [lifeChanged],
  numbers: [
    { path: 'mage.life', title: 'Life', of: ({ mage }) => mage?.life, effects: ['gain-life', 'lose-life'] },
    { path: 'mage.skill', title: 'Mage skill', of: ({ mage }) => mage?.skill, most: LIMITS.list },
  ],
  listeners: [
    // No healing of Wounds gets up a mage who has no life.
    whenever(characterRecovered, (table, { data: { character } }) => {
      if (own(table.state.characters, character)?.mage?.life === 0)
        table.record(characterDowned, { character, reason: 'no life' });
    }),
  ],
  effects: [
    defineEffect({
      type: 'lose-life',
      summary: "Lose some of a mage's life.",
      ...harms(LIFE),
      fields,
      refuse,
      apply: (table, sheet, { amount }, reason) => changeLife(table, sheet, -amount, reason),
    }),
    defineEffect({
      type: 'gain-life',
      summary: "Add to a mage's life.",
      cost: refunds(LIFE),
      fields,
      refuse,
      apply: (table, sheet, { amount }, reason) => changeLife(table, sheet, amount, reason),
    }),
  ],
};
