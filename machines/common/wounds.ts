import { z } from 'zod';
import { defineEffect } from '../effect.js';
import { defineSheetEvent } from '../event.js';
import { bonusField, countField, idField } from '../fields.js';
import type { Game } from '../game.js';
import { own } from '../records.js';
import type { Sheet } from '../sheet.js';
import type { State } from '../state.js';
import type { Table } from '../table.js';
import { counted } from '../words.js';

export const woundsTaken = defineSheetEvent({
  type: 'wounds.taken',
  data: {
    amount: z.int(),
    absorbed: z.int().optional().describe('Damage that armor stopped.'),
    wounds: z.int(),
  },
  change: (sheet, { wounds }) => ({ ...sheet, wounds }),
  sentence: (name, { amount, absorbed, wounds }) =>
    amount === 0
      ? `${name}'s armor stops the whole blow`
      : `${name} takes ${counted(amount, 'Wound')}${absorbed ? ` after armor stops ${absorbed}` : ''}, and has ${wounds}`,
});

const woundsHealed = defineSheetEvent({
  type: 'wounds.healed',
  data: { amount: z.int(), wounds: z.int() },
  change: (sheet, { wounds }) => ({ ...sheet, wounds }),
  sentence: (name, { amount, wounds }) => `${name} heals ${counted(amount, 'Wound')}, and has ${wounds}`,
});

export const characterDowned = defineSheetEvent({
  type: 'character.downed',
  data: {},
  change: (sheet) => ({ ...sheet, down: true }),
  sentence: (name) => `${name} is down`,
});

export const characterRecovered = defineSheetEvent({
  type: 'character.recovered',
  data: {},
  change: (sheet) => ({ ...sheet, down: false }),
  sentence: (name) => `${name} is up again`,
});

export function atWoundLimit({ wounds, maxWounds }: Pick<Sheet, 'wounds' | 'maxWounds'>): boolean {
  return maxWounds !== undefined && wounds >= maxWounds;
}

/** Wounds stop at the sheet's limit, if it has one, and there the character is down. */
export function wound(table: Table, sheet: Sheet, amount: number, reason?: string, absorbed?: number): void {
  if (amount === 0 && !absorbed) return;
  const wounds = Math.min(sheet.wounds + amount, sheet.maxWounds ?? Infinity);
  table.record(woundsTaken, { character: sheet.id, amount, absorbed, wounds, reason });
  if (!sheet.down && atWoundLimit({ ...sheet, wounds }))
    table.record(characterDowned, { character: sheet.id });
}

export const damageFields = {
  amount: countField.optional().describe("By default the dealer's damage, or 1."),
  from: idField.optional().describe('The dealer.'),
  plus: bonusField.default(0),
};

/** The damage of a blow, before any defence or armor. */
export function damageOf(state: State, blow: { amount?: number; from?: string; plus: number }): number {
  return Math.max(0, (blow.amount ?? own(state.characters, blow.from ?? '')?.damage ?? 1) + blow.plus);
}

export const wounds: Game = {
  events: [woundsTaken, woundsHealed, characterDowned, characterRecovered],
  effects: [
    defineEffect({
      type: 'wound',
      summary: 'Take Wounds, whatever the armor.',
      harm: true,
      fields: { amount: countField.default(1) },
      apply: (table, sheet, { amount }, reason) => wound(table, sheet, amount, reason),
    }),
    defineEffect({
      type: 'damage',
      summary: 'Take damage: a Wound for each point that armor does not stop.',
      harm: true,
      fields: damageFields,
      apply(table, sheet, blow, reason) {
        const damage = damageOf(table.state, blow);
        const absorbed = Math.min(damage, sheet.armor);
        wound(table, sheet, damage - absorbed, reason, absorbed || undefined);
      },
    }),
    defineEffect({
      type: 'heal',
      summary: 'Heal Wounds.',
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
        if (sheet.down && atWoundLimit(sheet)) table.record(characterRecovered, { character: sheet.id });
      },
    }),
  ],
};
