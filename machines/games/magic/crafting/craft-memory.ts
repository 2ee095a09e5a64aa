import { z } from 'zod';
import type { Memory, NamedEntry } from '../../../common/memory.js';
import { type Effect, effectsField } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { sameJson, sortedValues } from '../../../core/records.js';
import { ifThereIsRoom } from '../../../core/room.js';
import type { Sheet } from '../../../core/sheet.js';
import { bytesOf } from '../../../core/size.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import { sameWords } from '../../../core/words.js';
import { type Item, itemSchema, type Project, projectNamed } from './project.js';
import { recipeEffects, recipeNamed, withRecipes } from './recipes.js';

const withEffects = <T extends Item>(
  things: T[] | undefined,
  id: string,
  effects: Effect[],
): T[] | undefined => things?.map((thing) => (thing.id === id ? { ...thing, effects } : thing));

export const craftEffectsKept = defineSheetEvent({
  type: 'craft.effectsKept',
  telling: () => 'detail',
  data: {
    on: z.enum(['recipe', 'project', 'item']),
    id: z.string().describe("A recipe's id is its name."),
    name: z.string(),
    effects: effectsField,
  },
  change(sheet, { on, id, effects }) {
    if (on === 'project') return { ...sheet, projects: withEffects(sheet.projects, id, effects) };
    if (on === 'item') return { ...sheet, inventory: withEffects(sheet.inventory, id, effects) };
    const recipes = (sheet.recipes ?? []).map((name) => (name === id ? { name, effects } : { name }));
    return withRecipes(sheet, recipes);
  },
  sentence: (who, { on, name }) => `What ${who}'s ${on} "${name}" does is on record`,
});

/** One ruling may be written on the items of a whole side. */
function write(table: Table, kept: z.output<typeof craftEffectsKept.data>): void {
  const { character, name: effect, effects } = kept;
  ifThereIsRoom(table, { effect, character, bytes: bytesOf(effects) }, () => {
    table.record(craftEffectsKept, kept);
    return undefined;
  });
}

function keepOn(table: Table, sheet: Sheet, on: 'project' | 'item', thing: Item, effects: Effect[]): void {
  const { id, name } = thing;
  if (!sameJson(thing.effects, effects)) write(table, { character: sheet.id, on, id, name, effects });
}

function keepOnRecipe(table: Table, sheet: Sheet, named: string, effects: Effect[]): void {
  const name = recipeNamed(sheet, named);
  if (name !== undefined && !sameJson(recipeEffects(sheet, name), effects))
    write(table, { character: sheet.id, on: 'recipe', id: name, name, effects });
}

type Likeness = Pick<Item, 'name' | 'craft' | 'effect'>;

/** A ruling on one brew serves for its recipe, but does not overturn what the recipe says. */
function teachRecipe(table: Table, sheet: Sheet, { craft, name }: Likeness, effects: Effect[]): void {
  if (craft === 'alchemy' && !recipeEffects(sheet, name)) keepOnRecipe(table, sheet, name, effects);
}

const nameIn = ({ declaration: { name } }: NamedEntry): string => (typeof name === 'string' ? name : '');

export const recipeMemory: Memory = {
  recall: (sheet, entry) => recipeEffects(sheet, entry.id ?? nameIn(entry)),
  keep: (table, sheet, entry, effects) => keepOnRecipe(table, sheet, entry.id ?? nameIn(entry), effects),
};

export function projectMemory(craft: string): Memory {
  const projectMeant = (sheet: Sheet, entry: NamedEntry): Project | undefined =>
    sheet.projects?.find(({ id }) => id === entry.id) ?? projectNamed(sheet, craft, nameIn(entry));
  return {
    recall: (sheet, entry) => projectMeant(sheet, entry)?.effects,
    keep(table, sheet, entry, effects) {
      const project = projectMeant(sheet, entry);
      if (!project) return;
      keepOn(table, sheet, 'project', project, effects);
      teachRecipe(table, sheet, project, effects);
    },
  };
}

export const INVENTORY = 'inventory';

/** The entry describes the item too, since it may be used up or handed on before the GM says what it does. */
export const entryFor = ({ id, name, craft, effect }: Item): NamedEntry => ({
  list: INVENTORY,
  id,
  declaration: { name, craft, ...(effect !== undefined && { effect }) },
});

const { name, craft, effect } = itemSchema.shape;
const likenessSchema = z.object({ name, craft: craft.unwrap(), effect });

function itemMeant(sheet: Sheet, entry: NamedEntry): Likeness | undefined {
  return (
    likenessSchema.safeParse(entry.declaration).data ?? sheet.inventory?.find(({ id }) => id === entry.id)
  );
}

function itemsLike({ inventory = [] }: Sheet, like: Likeness): Item[] {
  return inventory.filter(
    (item) =>
      item.craft === like.craft &&
      sameWords(item.name, like.name) &&
      (item.effect === undefined || like.effect === undefined || sameWords(item.effect, like.effect)),
  );
}

/** What one item does, its like do too, among its user's side. A hidden or veiled user's secret stays on their own sheet. */
export const itemMemory: Memory = {
  recall(sheet, entry) {
    const like = itemMeant(sheet, entry);
    if (!like) return undefined;
    const known = itemsLike(sheet, like).filter(({ effects }) => effects);
    const written = like.craft === 'alchemy' ? recipeEffects(sheet, like.name) : undefined;
    return known.find(({ id }) => id === entry.id)?.effects ?? written ?? known[0]?.effects;
  },
  keep(table, user, entry, effects) {
    const like = itemMeant(user, entry);
    if (!like) return;
    const allies = screenOf(user)
      ? [user]
      : sortedValues(table.state.characters).filter(({ side }) => side === user.side);
    for (const sheet of allies) {
      const isIt = ({ id }: Item): boolean => sheet.id === user.id && id === entry.id;
      for (const item of itemsLike(sheet, like))
        if (!item.effects || isIt(item)) keepOn(table, sheet, 'item', item, effects);
      teachRecipe(table, sheet, like, effects);
    }
  },
};
