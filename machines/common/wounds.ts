import { z } from 'zod';
import { defineCondition } from '../core/condition.js';
import { combined, refunds } from '../core/cost.js';
import { defineEffect } from '../core/effect.js';
import { defineSheetEvent } from '../core/event.js';
import { bonusField, countField, idField } from '../core/fields.js';
import type { Game } from '../core/game.js';
import { measureOf } from '../core/measure.js';
import { own } from '../core/records.js';
import type { Sheet } from '../core/sheet.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { counted } from '../core/words.js';
import { harms } from './defence.js';

export const woundsTaken = defineSheetEvent({
  type: 'wounds.taken',
  data: {
    amount: z.int(),
    absorbed: z.int().optional().describe('Damage that armor stopped.'),
    excess: z.int().optional().describe("Wounds past the sheet's limit, which are not taken."),
    wounds: z.int(),
  },
  change: (sheet, { wounds }) => ({ ...sheet, wounds }),
  sentence(name, { amount, absorbed, excess, wounds }) {
    if (amount === 0)
      return excess ? `${name} is past being wounded further` : `${name}'s armor stops the whole blow`;
    return `${name} takes ${counted(amount, 'Wound')}${absorbed ? ` after armor stops ${absorbed}` : ''}, and has ${wounds}`;
  },
});

const woundsHealed = defineSheetEvent({
  type: 'wounds.healed',
  data: { amount: z.int(), wounds: z.int() },
  change: (sheet, { wounds }) => ({ ...sheet, wounds }),
  sentence: (name, { amount, wounds }) => `${name} heals ${counted(amount, 'Wound')}, and has ${wounds}`,
});

export const characterDowned = defineSheetEvent({
  type: 'character.downed',
  turningPoint: () => true,
  outward: true,
  data: {},
  change: (sheet) => ({ ...sheet, down: true }),
  sentence: (name) => `${name} is down`,
});

export const characterRecovered = defineSheetEvent({
  type: 'character.recovered',
  outward: true,
  data: {},
  change: (sheet) => ({ ...sheet, down: false }),
  sentence: (name) => `${name} is up again`,
});

const SEEMING = { hurt: 'is hurt', unhurt: 'is no worse for it', mended: 'looks better' };

const woundsGlimpsed = defineSheetEvent({
  type: 'wounds.glimpsed',
  outward: true,
  data: { seems: z.enum(['hurt', 'unhurt', 'mended']) },
  change: (sheet) => sheet,
  sentence: (name, { seems }) => `${name} ${SEEMING[seems]}`,
});

/** Tells the table of a veiled character's harm, or with less than none of its healing, but not how much it was. */
export function glimpse(table: Table, { id, veiled }: Sheet, harm: number, reason?: string): void {
  const seems = harm > 0 ? 'hurt' : harm < 0 ? 'mended' : 'unhurt';
  if (veiled) table.record(woundsGlimpsed, { character: id, seems, reason });
}

export function atWoundLimit({ wounds, maxWounds }: Pick<Sheet, 'wounds' | 'maxWounds'>): boolean {
  return maxWounds !== undefined && wounds >= maxWounds;
}

/** Wounds stop at the sheet's limit, if it has one, and there the character is down. */
export function wound(table: Table, sheet: Sheet, amount: number, reason?: string, absorbed?: number): void {
  if (amount === 0 && !absorbed) return;
  const wounds = Math.min(sheet.wounds + amount, sheet.maxWounds ?? Infinity);
  const taken = wounds - sheet.wounds;
  const excess = amount - taken || undefined;
  table.record(woundsTaken, { character: sheet.id, amount: taken, absorbed, excess, wounds, reason });
  glimpse(table, sheet, taken, reason);
  if (!sheet.down && atWoundLimit({ ...sheet, wounds }))
    table.record(characterDowned, { character: sheet.id });
}

const damageFields = {
  amount: countField.optional().describe("By default the dealer's damage, or 1."),
  from: idField.optional().describe('The dealer.').meta({ title: 'Dealt by' }),
  plus: bonusField.default(0),
};

/** The damage of a blow, before any defence or armor. */
function damageOf(state: State, blow: { amount?: number; from?: string; plus: number }): number {
  return Math.max(0, (blow.amount ?? own(state.characters, blow.from ?? '')?.damage ?? 1) + blow.plus);
}

const WOUNDS = { of: 'wounds', title: 'Wounds' };

export const whyDown = ({ name, down }: Sheet): string | undefined =>
  down ? `${name} is down. Only the GM can act for them.` : undefined;

export const wounds: Game = {
  bars: [whyDown],
  conditions: [
    defineCondition({
      type: 'down',
      summary: 'The character is down.',
      outward: true,
      fields: {},
      unmet: ({ name, down }) => (down ? undefined : `${name} is not down.`),
    }),
  ],
  measures: [
    measureOf(woundsTaken, { id: 'wounds', title: 'Wounds', row: 1, dread: 'most' }, ({ amount }) => ({
      amount,
    })),
  ],
  events: [woundsTaken, woundsHealed, woundsGlimpsed, characterDowned, characterRecovered],
  effects: [
    defineEffect({
      type: 'wound',
      summary: 'Take Wounds, whatever the armor.',
      often: true,
      ...harms(WOUNDS),
      fields: { amount: countField.default(1) },
      apply: (table, sheet, { amount }, reason) => wound(table, sheet, amount, reason),
    }),
    defineEffect({
      type: 'damage',
      summary: 'Take damage: a Wound for each point that armor does not stop.',
      often: true,
      cost: ({ amount, plus }, estimate) => {
        const assumes = `Damage meets no armor${amount === undefined ? ", and its dealer's is 1" : ''}.`;
        return {
          ...combined(estimate(amount), estimate(plus, 0), (a, b) => Math.max(0, a + b), assumes),
          stock: WOUNDS,
        };
      },
      harm: true,
      fields: damageFields,
      fallsBack: ({ from }) => (from === undefined ? [] : ['amount']),
      softened: { stock: WOUNDS, amountOf: (blow, state) => damageOf(state, blow) },
      apply(table, sheet, blow, reason) {
        const damage = damageOf(table.state, blow);
        const absorbed = Math.min(damage, sheet.armor);
        wound(table, sheet, damage - absorbed, reason, absorbed || undefined);
      },
    }),
    defineEffect({
      type: 'heal',
      summary: 'Heal Wounds.',
      often: true,
      cost: refunds(WOUNDS, { clears: true }),
      fields: { amount: countField.optional().describe('By default, all of them.') },
      apply(table, sheet, { amount = sheet.wounds }, reason) {
        const healed = Math.min(amount, sheet.wounds);
        if (healed === 0) return;
        table.record(woundsHealed, {
          character: sheet.id,
          amount: healed,
          wounds: sheet.wounds - healed,
          reason,
        });
        glimpse(table, sheet, -healed, reason);
        if (sheet.down && atWoundLimit(sheet)) table.record(characterRecovered, { character: sheet.id });
      },
    }),
  ],
};
