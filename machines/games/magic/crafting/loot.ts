import { z } from 'zod';
import { readEffect } from '../../../core/apply-effects.js';
import { defineEffect, effectSchema } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { listOf, nameField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { againstRules, firstRefusal, Refusal } from '../../../core/refusal.js';
import type { Sheet } from '../../../core/sheet.js';
import { freshId, quoted, sameWords, whatWouldWork } from '../../../core/words.js';
import { particulars } from './items.js';
import { type Item, itemSchema, workFields } from './project.js';

const amount = z.int().min(1).max(LIMITS.list).default(1);
const items = z.array(itemSchema).min(1).describe('They are all of one kind.');

const soMany = (name: string, count: number): string => `${count > 1 ? `${count} × ` : ''}"${name}"`;

const itemGained = defineSheetEvent({
  type: 'item.gained',
  data: { items },
  change: (sheet, data) => ({ ...sheet, inventory: [...(sheet.inventory ?? []), ...data.items] }),
  sentence: (who, { items: [item, ...more] }) =>
    `${who} gains ${item ? soMany(item.name, more.length + 1) + particulars(item) : 'nothing'}`,
});

const itemLost = defineSheetEvent({
  type: 'item.lost',
  data: { items },
  change: (sheet, data) => ({
    ...sheet,
    inventory: sheet.inventory?.filter(({ id }) => !data.items.some((lost) => lost.id === id)),
  }),
  sentence: (who, { items: [item, ...more] }) =>
    `${who} loses ${item ? soMany(item.name, more.length + 1) : 'nothing'}`,
});

const gainItem = defineEffect({
  type: 'gain-item',
  summary: 'Put an item in the inventory, beside what is there.',
  often: true,
  fields: {
    ...workFields,
    // Its schema is left open, since one that spelt out the effects would have to hold itself.
    effects: listOf(z.unknown().pipe(effectSchema)).optional().describe('What using it does to its targets.'),
    amount,
  },
  refuse({ name, inventory = [] }, { amount: count, effects = [] }, reading) {
    if (inventory.length + count > LIMITS.list)
      return againstRules(`${name} can carry ${LIMITS.list} items, and has ${inventory.length}.`);
    return firstRefusal(effects, (effect, index) => {
      const read = readEffect(reading, effect, { actor: undefined, target: undefined }, ['effects', index]);
      return read instanceof Refusal ? read : undefined;
    });
  },
  apply(table, { id: character, inventory = [] }, { amount: count, ...thing }, reason) {
    const taken = new Set(inventory.map(({ id }) => id));
    const gained = Array.from({ length: count }, () => {
      const id = freshId(thing.name, 'item', (made) => taken.has(made));
      taken.add(id);
      return { id, ...thing };
    });
    table.record(itemGained, { character, items: gained, reason });
  },
});

function itemsCalled({ inventory = [] }: Sheet, name: string): Item[] {
  const named = inventory.filter((item) => sameWords(item.name, name));
  return named.length > 0 ? named : inventory.filter(({ id }) => id === name);
}

const loseItem = defineEffect({
  type: 'lose-item',
  summary: 'Take an item out of the inventory. It is refused if the character has too few.',
  often: true,
  fields: { name: nameField, amount },
  price: ({ name, amount: count }) => soMany(name, count),
  refuse(sheet, { name, amount: count }) {
    const held = itemsCalled(sheet, name).length;
    if (held >= count) return undefined;
    if (held > 0)
      return againstRules(`${sheet.name} has only ${held} of ${quoted(name)}, and this takes ${count}.`);
    const names = [...new Set(sheet.inventory?.map((item) => item.name))];
    return againstRules(`${sheet.name} has no item ${quoted(name)}. ${whatWouldWork(name, names)}`);
  },
  apply: (table, sheet, { name, amount: count }, reason) =>
    table.record(itemLost, { character: sheet.id, items: itemsCalled(sheet, name).slice(-count), reason }),
});

export const loot: Game = { events: [itemGained, itemLost], effects: [gainItem, loseItem] };
