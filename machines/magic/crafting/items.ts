import { z } from 'zod';
import { defineCommand } from '../../core/command.js';
import { defineSheetEvent } from '../../core/event.js';
import { choiceField, idField } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { againstRules, notFound, Refusal } from '../../core/refusal.js';
import { actsFor } from '../../core/seat.js';
import { findOwnSheet, findSheet, knownSheets, type Sheet, sheetChoices } from '../../core/sheet.js';
import { listed, quoted, shortened, whatWouldWork } from '../../core/words.js';
import { markTicks, refuseTicks } from '../mana-track.js';
import { idAmong, type Item, itemSchema } from './project.js';

const ARTIFICE_TICKS = 2;

const lacking = (sheet: Sheet, { id }: Item): Sheet => ({
  ...sheet,
  inventory: sheet.inventory?.filter((item) => item.id !== id),
});

function particulars({ effect, flaws, riskSignature, risk }: Item): string {
  const notes = [
    ...(effect === undefined ? [] : [shortened(effect, 300)]),
    ...(flaws.length > 0 ? [`flawed by ${listed(flaws)}`] : []),
    ...(riskSignature ? [`${riskSignature} risk signature${risk ? `: ${shortened(risk, 300)}` : ''}`] : []),
  ];
  return notes.length > 0 ? ` (${notes.join('; ')})` : '';
}

const itemUsed = defineSheetEvent({
  type: 'item.used',
  data: { item: itemSchema, usedUp: z.boolean() },
  change: (sheet, { item, usedUp }) => (usedUp ? lacking(sheet, item) : sheet),
  sentence: (who, { item, usedUp }) => `${who} uses ${usedUp ? 'up ' : ''}"${item.name}"${particulars(item)}`,
});

// Giving and receiving are two events, since either character may be hidden.
const itemGiven = defineSheetEvent({
  type: 'item.given',
  data: { item: itemSchema },
  change: (sheet, { item }) => lacking(sheet, item),
  sentence: (who, { item }) => `${who} hands over "${item.name}"`,
});

const itemReceived = defineSheetEvent({
  type: 'item.received',
  data: { item: itemSchema },
  change: (sheet, { item }) => ({ ...sheet, inventory: [...(sheet.inventory ?? []), item] }),
  sentence: (who, { item }) => `${who} receives "${item.name}"`,
});

interface Held {
  sheet: Sheet;
  item: Item;
}

const heldItem = { character: idField, item: idField };

function findItem(moment: Moment, named: { character: string; item: string }): Held | Refusal {
  const sheet = findOwnSheet(moment, named.character);
  if (sheet instanceof Refusal) return sheet;
  const { inventory = [] } = sheet;
  const item = inventory.find(({ id }) => id === named.item);
  const known = inventory.map(({ id }) => id);
  return item
    ? { sheet, item }
    : notFound(`${sheet.name} has no item ${quoted(named.item)}. ${whatWouldWork(named.item, known)}`);
}

function itemsAtHand(moment: Moment): Held[] {
  const sheets = knownSheets(moment).filter(({ id }) => actsFor(moment.seat, id));
  return sheets.flatMap((sheet) => (sheet.inventory ?? []).map((item) => ({ sheet, item })));
}

const use = defineCommand({
  type: 'item.use',
  summary: 'Use an item, with no roll. An Artifice item costs 2 ticks and stays; a brew is used up.',
  by: 'player',
  fields: heldItem,
  decide(table, command) {
    const held = findItem(table, command);
    if (held instanceof Refusal) return held;
    const { sheet, item } = held;
    const ticks = item.craft === 'artifice' ? ARTIFICE_TICKS : 0;
    const refusal = ticks > 0 ? refuseTicks(table.state, sheet, ticks) : undefined;
    if (refusal) return refusal;
    table.record(itemUsed, { character: sheet.id, item, usedUp: item.craft === 'alchemy' });
    markTicks(table, sheet, ticks, item.name);
    return undefined;
  },
  propose: (moment) =>
    itemsAtHand(moment).map(({ sheet, item }) => ({
      for: sheet.id,
      title: `${sheet.name}: use ${item.name}`,
      fixed: { character: sheet.id, item: item.id },
    })),
});

const give = defineCommand({
  type: 'item.give',
  summary: 'Hand an item to another character.',
  by: 'player',
  fields: { ...heldItem, to: idField },
  decide(table, command) {
    const held = findItem(table, command);
    if (held instanceof Refusal) return held;
    const taker = findSheet(table, command.to);
    if (taker instanceof Refusal) return taker;
    const { sheet, item } = held;
    if (taker.id === sheet.id) return againstRules(`${sheet.name} has it already. Name another character.`);
    const { inventory = [] } = taker;
    const id = inventory.some((other) => other.id === item.id) ? idAmong(inventory, item.name) : item.id;
    table.record(itemGiven, { character: sheet.id, item });
    table.record(itemReceived, { character: taker.id, item: { ...item, id } });
    return undefined;
  },
  propose: (moment) =>
    itemsAtHand(moment).map(({ sheet, item }) => {
      const others = knownSheets(moment).filter(({ id }) => id !== sheet.id);
      return {
        for: sheet.id,
        title: `${sheet.name}: hand over ${item.name}`,
        fixed: { character: sheet.id, item: item.id },
        examples: others.slice(0, 1).map(({ id }) => ({ to: id })),
        narrow: () => ({ to: choiceField(sheetChoices(others)) }),
      };
    }),
});

export const items: Game = { commands: [use, give], events: [itemUsed, itemGiven, itemReceived] };
