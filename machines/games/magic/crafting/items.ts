import { z } from 'zod';
import { blowsAt, goesWithBlow } from '../../../common/attack.js';
import { landHit } from '../../../common/hit.js';
import { hostsOf } from '../../../common/hosting.js';
import { likelyFoe } from '../../../common/likely-foe.js';
import { recallEffects } from '../../../common/memory.js';
import { glimpseDeed } from '../../../common/veiled-deed.js';
import { whyDown } from '../../../common/wounds.js';
import { mentions } from '../../../core/apply-effects.js';
import { defineCommand, mayListFor, type Proposal } from '../../../core/command.js';
import { doesHarm } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { choiceField, idField, listOf, OFTEN } from '../../../core/fields.js';
import type { Game, Moment, Reading } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { invalidAt } from '../../../core/parse.js';
import { type Checked, doing } from '../../../core/plan.js';
import { againstRules, notFound, Refusal, type Verdict } from '../../../core/refusal.js';
import {
  findEach,
  findOwnSheet,
  findSheet,
  knownSheets,
  type Sheet,
  sheetChoices,
} from '../../../core/sheet.js';
import { bytesOf } from '../../../core/size.js';
import { screenOf } from '../../../core/veil.js';
import { findNamed, listed, quoted, shortened, whatWouldWork } from '../../../core/words.js';
import { markTicks, refuseTicks } from '../spells/mana-track.js';
import { entryFor, INVENTORY, itemMemory } from './craft-memory.js';
import { idAmong, type Item, itemSchema } from './project.js';
import { amountDiceField } from '../../../core/amounts.js';

const ITEMS = 'Items';
const ARTIFICE_TICKS = 2;

const lacking = (sheet: Sheet, { id }: Item): Sheet => ({
  ...sheet,
  inventory: sheet.inventory?.filter((item) => item.id !== id),
});

export function particulars({ effect, flaws, riskSignature, risk }: Item): string {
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

const heldItem = { character: idField, item: z.string().max(LIMITS.name).describe('Its id or its name.') };

function findItem(moment: Moment, named: { character: string; item: string }): Held | Refusal {
  const sheet = findOwnSheet(moment, named.character);
  if (sheet instanceof Refusal) return sheet;
  const { inventory = [] } = sheet;
  const item = inventory.find(({ id }) => id === named.item) ?? findNamed(inventory, named.item);
  const known = inventory.map(({ id }) => id);
  return item
    ? { sheet, item }
    : notFound(`${sheet.name} has no item ${quoted(named.item)}. ${whatWouldWork(named.item, known)}`);
}

function itemsAtHand(moment: Moment): Held[] {
  const sheets = knownSheets(moment).filter(
    ({ id, inventory }) => inventory?.length && mayListFor(moment, id),
  );
  return sheets.flatMap((sheet) => (sheet.inventory ?? []).map((item) => ({ sheet, item })));
}

/** Whether it hurts whoever it is used on. A price that its user pays is no reason to aim it. */
function isHarmful(reading: Reading, { sheet, item }: Held): boolean {
  const effects = recallEffects(reading, sheet.id, entryFor(item)) ?? [];
  return doesHarm(
    reading,
    effects.filter((effect) => goesWithBlow(reading, effect)),
  );
}

/** In a fight, an attack with an item takes a player's turn as any other does. */
const turnOf = (moment: Moment, { id }: Sheet): Checked | undefined =>
  hostsOf(moment)
    .map((host) => host.takeTurn(moment, id))
    .find(Boolean);

function proposeUse(moment: Moment, held: Held): Proposal {
  const { sheet, item } = held;
  const harmful = isHarmful(moment, held);
  const foe = harmful ? likelyFoe(moment, sheet) : undefined;
  return {
    for: sheet.id,
    title: `${sheet.name}: use ${item.name}${foe ? ` on ${foe.name}` : ''}`,
    fixed: { character: sheet.id, item: item.id },
    sense: foe?.id,
    place: harmful && turnOf(moment, sheet) ? 'obvious' : undefined,
    examples: [foe ? { targets: [foe.id] } : {}],
    suggests: true,
    narrow() {
      const targets = listOf(choiceField(sheetChoices(knownSheets(moment))));
      return { targets: harmful ? targets.min(1) : targets.optional() };
    },
  };
}

const use = defineCommand({
  type: 'item.use',
  summary: 'Use an item, with no roll. An Artifice item costs 2 ticks and stays; a brew is used up.',
  by: 'player',
  group: ITEMS,
  fields: {
    ...heldItem,
    targets: listOf(idField)
      .optional()
      .describe('Whom its effects land on. By default its user, unless it does harm.')
      .meta({ title: 'On whom', ...OFTEN }),
    amountDice: amountDiceField,
  },
  check(moment, { targets = [], ...command }) {
    const held = findItem(moment, command);
    if (held instanceof Refusal) return held;
    const { sheet, item } = held;
    const fallen = moment.seat.role === 'gm' ? undefined : whyDown(sheet);
    if (fallen !== undefined) return againstRules(fallen);
    const named = findEach(moment, targets);
    if (named instanceof Refusal) return named;
    if (targets.length === 0 && isHarmful(moment, held))
      return invalidAt(['targets'], `is missing; "${item.name}" does harm, so say whom it is used on`);
    const ticks = item.craft === 'artifice' ? ARTIFICE_TICKS : 0;
    const refusal = ticks > 0 ? refuseTicks(moment.state, sheet, ticks) : undefined;
    if (refusal) return refusal;
    const turn = isHarmful(moment, held) ? turnOf(moment, sheet) : undefined;
    if (turn instanceof Refusal) return turn;

    return (table) => {
      const entry = entryFor(item);
      const ruled = recallEffects(table, sheet.id, entry);
      const blows = blowsAt(targets.length > 0 ? targets : [sheet.id], sheet.id);
      table.before(screenOf(sheet), () => {
        table.record(itemUsed, { character: sheet.id, item, usedUp: item.craft === 'alchemy' });
        glimpseDeed(table, sheet, 'item');
        markTicks(table, sheet, ticks, item.name);
        landHit(table, { name: item.name, source: sheet.id, blows, effects: [] }, { ruled, entry });
      });
      return turn?.(table);
    };
  },
  propose: (moment) => itemsAtHand(moment).map((held) => proposeUse(moment, held)),
});

/** What a player hands over no longer counts against their share of the state, so it must not fill another's. */
function refuseLoad(moment: Moment, taker: Sheet, gift: Item): Verdict {
  const load = bytesOf(taker.inventory) + bytesOf(gift);
  if (moment.seat.role === 'gm' || load <= LIMITS.shortBytes) return undefined;
  const carried = knownSheets(moment).reduce((bytes, { inventory }) => bytes + bytesOf(inventory), 0);
  return load > LIMITS.listBytes / 2 || carried > LIMITS.seatBytes
    ? againstRules(
        `There is no room for "${gift.name}" on ${taker.name}'s sheet. The GM can still hand it over.`,
      )
    : undefined;
}

const give = defineCommand({
  type: 'item.give',
  summary: 'Hand an item to another character.',
  by: 'player',
  group: ITEMS,
  fields: { ...heldItem, to: idField.meta({ title: 'To whom' }) },
  check(moment, command) {
    const held = findItem(moment, command);
    if (held instanceof Refusal) return held;
    const taker = findSheet(moment, command.to);
    if (taker instanceof Refusal) return taker;
    const { sheet, item } = held;
    if (taker.id === sheet.id) return againstRules(`${sheet.name} has it already. Name another character.`);
    // It takes along what it does, which may be written only in the giver's recipe.
    const effects = recallEffects(moment, sheet.id, entryFor(item));
    if (sheet.hidden && mentions(effects, sheet.id))
      return againstRules(
        `${sheet.name} is hidden, and the effects of "${item.name}" name them. A GM can write $actor there instead.`,
      );
    const { inventory = [] } = taker;
    const id = inventory.some((other) => other.id === item.id) ? idAmong(inventory, item.name) : item.id;
    const gift = { ...item, id, effects };
    return (
      refuseLoad(moment, taker, gift) ??
      doing((table) => {
        table.record(itemGiven, { character: sheet.id, item });
        table.record(itemReceived, { character: taker.id, item: gift });
      })
    );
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

export const items: Game = {
  commands: [use, give],
  events: [itemUsed, itemGiven, itemReceived],
  lists: [
    {
      type: INVENTORY,
      summary: "The character's items.",
      entries: ({ inventory = [] }) => inventory.map(({ id, name }) => ({ id, title: name })),
      memory: itemMemory,
    },
  ],
};
