import { z } from 'zod';
import { defineCommand } from '../../core/command.js';
import { charges, refunds } from '../../core/cost.js';
import { defineEffect } from '../../core/effect.js';
import { defineSheetEvent } from '../../core/event.js';
import { countField, idField } from '../../core/fields.js';
import type { Game } from '../../core/game.js';
import { doing, recording } from '../../core/plan.js';
import { againstRules, Refusal, type Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findSheet, knownSheets, type Sheet } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { ESSENCE_GROUP, isCaster, MOST_ESSENCE, warriorOf } from './caster.js';

const poolChanged = defineSheetEvent({
  type: 'essence.poolChanged',
  data: { change: z.int(), pool: z.int() },
  change: (sheet, { pool }) => ({ ...sheet, essence: { ...warriorOf(sheet), pool } }),
  sentence: (name, { change, pool }) =>
    `${name}'s Essence goes ${change < 0 ? 'down' : 'up'} by ${Math.abs(change)}, to ${pool}`,
});

const brokenChanged = defineSheetEvent({
  type: 'essence.brokenChanged',
  turningPoint: ({ broken }) => broken,
  data: { broken: z.boolean() },
  change: (sheet, { broken }) => ({ ...sheet, essence: { ...warriorOf(sheet), broken } }),
  sentence: (name, { broken }) => `${name} is ${broken ? '' : 'no longer '}Broken`,
});

/** The only way that a pool changes in play, so it stays between empty and its cap. */
export function changePool(table: Table, sheet: Sheet, by: number, reason: string | undefined): void {
  const before = warriorOf(sheet).pool;
  const pool = Math.min(MOST_ESSENCE, Math.max(0, before + by));
  if (pool !== before)
    table.record(poolChanged, { character: sheet.id, change: pool - before, pool, reason });
}

export function refuseNonCaster(sheet: Sheet): Verdict {
  return isCaster(sheet)
    ? undefined
    : againstRules(`${sheet.name} is no Spellcaster: the sheet has no essence.spellcaster.`);
}

const grant = defineCommand({
  type: 'essence.grant',
  summary: 'Give a Spellcaster Essence, up to the cap.',
  by: 'gm',
  group: ESSENCE_GROUP,
  fields: { character: idField, amount: countField.min(1) },
  check(moment, { character, amount }) {
    const sheet = findSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    return refuseNonCaster(sheet) ?? doing((table) => changePool(table, sheet, amount, 'granted by the GM'));
  },
  propose: (moment) =>
    knownSheets(moment)
      .filter(isCaster)
      .map(({ id, name }) => ({
        for: GM,
        title: `Grant ${name} Essence`,
        fixed: { character: id },
        examples: [{ amount: 1 }],
        suggests: true,
      })),
});

const setBroken = defineCommand({
  type: 'essence.break',
  summary: 'Say that a warrior is Broken, or no longer is. Their Essence is kept.',
  by: 'gm',
  group: ESSENCE_GROUP,
  fields: { character: idField, broken: z.boolean().default(true) },
  check(moment, { character, broken }) {
    const sheet = findSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    if (warriorOf(sheet).broken === broken)
      return againstRules(`${sheet.name} is ${broken ? 'Broken already' : 'not Broken'}.`);
    return recording(brokenChanged, { character, broken });
  },
  propose: (moment) =>
    knownSheets(moment).flatMap(({ id, name, essence }) =>
      essence
        ? {
            for: GM,
            title: `${name} is ${essence.broken ? 'no longer ' : ''}Broken`,
            fixed: { character: id, broken: !essence.broken },
          }
        : [],
    ),
});

const ESSENCE = { of: 'essence', title: 'Essence' };
const amount = { amount: countField.default(1) };

export const pool: Game = {
  commands: [grant, setBroken],
  events: [poolChanged, brokenChanged],
  numbers: [
    {
      path: 'essence.pool',
      title: 'Essence',
      of: ({ essence }) => essence?.pool,
      effects: ['gain-essence', 'lose-essence'],
    },
    {
      path: 'essence.spellcaster',
      title: 'Spellcaster',
      of: ({ essence }) => essence?.spellcaster,
      least: 1,
      most: 6,
    },
    { path: 'essence.commandRange', title: 'Command range', of: ({ essence }) => essence?.commandRange },
  ],
  effects: [
    defineEffect({
      type: 'gain-essence',
      summary: 'Gain Essence, up to the cap.',
      cost: refunds(ESSENCE),
      fields: amount,
      refuse: refuseNonCaster,
      apply: (table, sheet, args, reason) => changePool(table, sheet, args.amount, reason),
    }),
    defineEffect({
      type: 'lose-essence',
      summary: 'Lose Essence, or all that there is.',
      cost: charges(ESSENCE),
      fields: amount,
      apply: (table, sheet, args, reason) => changePool(table, sheet, -args.amount, reason),
    }),
  ],
};
