import { z } from 'zod';
import { aimOf, bentOf } from '../../../common/aim.js';
import { blowsAt } from '../../../common/attack.js';
import { landHit } from '../../../common/hit.js';
import { hostsOf, type Turn } from '../../../common/hosting.js';
import { isAtFoe } from '../../../common/likely-foe.js';
import { recallEffects } from '../../../common/memory.js';
import { glimpseDeed } from '../../../common/veiled-deed.js';
import { whyDown } from '../../../common/wounds.js';
import { mentions } from '../../../core/apply-effects.js';
import { defineCommand, mayListFor, type Proposal } from '../../../core/command.js';
import type { Effect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { choiceField, idField, listOf, OFTEN } from '../../../core/fields.js';
import type { Wait } from '../../../core/flow.js';
import type { Game, Moment, Reading } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { invalidAt } from '../../../core/parse.js';
import { doing } from '../../../core/plan.js';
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
import { findNamed, folded, listed, quoted, shortened, whatWouldWork } from '../../../core/words.js';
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

const effectsOf = (reading: Reading, { sheet, item }: Held): Effect[] | undefined =>
  recallEffects(reading, sheet.id, entryFor(item));

/** In a fight, an attack with an item takes a player's turn as any other does. */
const turnOf = (moment: Moment, { id }: Sheet): Turn | Refusal | undefined =>
  hostsOf(moment)
    .map((host) => host.turnOf(moment, id))
    .find(Boolean);

const spaced = (text: string): string => ` ${folded(text)} `.replace(/[^\p{L}\p{N}]+/gu, ' ');

/** As in "Throw the bomb", but not a Net in "Smash the cabinet". */
const isNamedIn = (words: string, { name }: Item): boolean => spaced(words).includes(spaced(name));

const ticksOf = ({ craft }: Item): number => (craft === 'artifice' ? ARTIFICE_TICKS : 0);

const refuseStrain = ({ state }: Reading, { sheet, item }: Held): Verdict =>
  ticksOf(item) > 0 ? refuseTicks(state, sheet, ticksOf(item)) : undefined;

/** Only an item with effects is waited for, since the GM has to say what any other does. */
function useNamedIn(reading: Reading, sheet: Sheet, words: string): Pick<Wait, 'type' | 'fixed'> | undefined {
  const item = sheet.inventory?.find((one) => {
    const held = { sheet, item: one };
    const bent = isNamedIn(words, one) ? bentOf(reading, effectsOf(reading, held)) : undefined;
    return bent !== undefined && bent !== 'friend' && !sheet.down && !refuseStrain(reading, held);
  });
  return item && { type: use.type, fixed: { item: item.id } };
}

function proposeUse(moment: Moment, held: Held): Proposal {
  const { sheet, item } = held;
  const effects = effectsOf(moment, held);
  const bent = bentOf(moment, effects);
  const found = bent === 'friend' ? undefined : turnOf(moment, sheet);
  const turn = found instanceof Refusal ? undefined : found;
  const isDue = turn && (bent === 'foe' || isAtFoe(moment.state, sheet.id, turn.targets));
  const isNamed = isDue && isNamedIn(turn.text, item);
  const meant = isNamed || bent === 'foe' ? turn?.targets : undefined;
  const aim = aimOf(moment, { user: sheet, effects, among: knownSheets(moment), meant });
  return {
    for: sheet.id,
    title: `${sheet.name}: use ${item.name}${aim.on}`,
    fixed: { character: sheet.id, item: item.id },
    sense: aim.sense,
    suggested: isNamed,
    place: isNamed ? 'pressing' : turn && bent === 'foe' ? 'obvious' : undefined,
    examples: [aim.example],
    suggests: aim.suggests,
    narrow: () => ({ targets: aim.field() }),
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
      .describe(
        'Whom its effects land on. By default its user or, if it does harm, the targets of the intent that it carries out.',
      )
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
    const isWeapon = bentOf(moment, effectsOf(moment, held)) === 'foe';
    const isAttack = isWeapon || isAtFoe(moment.state, sheet.id, targets);
    const turn = isAttack ? turnOf(moment, sheet) : undefined;
    if (turn instanceof Refusal) return turn;
    const aimed = targets.length > 0 ? targets : (turn?.targets ?? []);
    if (aimed.length === 0 && isWeapon)
      return invalidAt(['targets'], `is missing; "${item.name}" does harm, so say whom it is used on`);
    const refusal = refuseStrain(moment, held);
    if (refusal) return refusal;

    return (table) => {
      const entry = entryFor(item);
      const ruled = turn?.ruled ?? effectsOf(table, held);
      const blows = blowsAt(aimed.length > 0 ? aimed : [sheet.id], sheet.id);
      table.before(screenOf(sheet), () => {
        table.record(itemUsed, { character: sheet.id, item, usedUp: item.craft === 'alchemy' });
        glimpseDeed(table, sheet, 'item');
        markTicks(table, sheet, ticksOf(item), item.name);
        landHit(
          table,
          { name: item.name, source: sheet.id, blows, effects: [], within: turn?.within },
          { ruled, entry },
        );
      });
      return turn?.end(table);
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
    const effects = effectsOf(moment, held);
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
      deedIn: useNamedIn,
    },
  ],
};
