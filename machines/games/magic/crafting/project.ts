import { z } from 'zod';
import { type Effect, effectsField } from '../../../core/effect.js';
import { shownWith } from '../../../core/extra.js';
import { countField, idField, listOf, nameField, textField } from '../../../core/fields.js';
import { invalidAt, type Path } from '../../../core/parse.js';
import { Refusal } from '../../../core/refusal.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';
import { findNamed, freshId, sameWords } from '../../../core/words.js';
import { checkHeldEffects } from '../academy/held-effects.js';
import { atTheAcademy } from '../academy/roles.js';
import { glyphsField } from '../spells/glyphs.js';
import { patternById } from '../spells/pattern.js';
import { keptRecipes, readRecipe, recipeEffects, recipesField, withRecipes } from './recipes.js';

export const craftField = z.enum(['mundane', 'alchemy', 'artifice']);
export const complexityField = z.int().min(1).max(1000);

const INSCRIBED = shownWith('grimoire');

/** What a thing is, from the first attempt until it is used up. */
export const workFields = {
  name: nameField,
  craft: craftField.default('mundane'),
  effect: textField.optional().describe('What it does when it is used.'),
  effects: effectsField.optional().describe('What using it does to its targets.'),
  formula: nameField
    .optional()
    .describe("The inscribed spell, by its id in the maker's Grimoire.")
    .meta(INSCRIBED),
  glyphs: glyphsField.optional(),
  riskSignature: z
    .enum(['written', 'improvised'])
    .optional()
    .describe('Written, for a Mastered inscription.')
    .meta(INSCRIBED),
  risk: textField.optional().describe('What the Grimoire says of that risk.').meta(INSCRIBED),
  flaws: listOf(nameField).default([]),
};

export const itemSchema = z.strictObject({ id: idField, ...workFields });
export type Item = z.output<typeof itemSchema>;

export const projectSchema = itemSchema.extend({
  complexity: complexityField,
  progress: countField.default(0),
});
export type Project = z.output<typeof projectSchema>;

declare module '../../../core/sheet.js' {
  interface Sheet {
    projects?: Project[];
    inventory?: Item[];
  }
}

export function projectNamed(sheet: Sheet, craft: string, name: string): Project | undefined {
  return findNamed(
    sheet.projects?.filter((project) => project.craft === craft),
    name,
  );
}

/** What a thing does: its own effects, or else those of the recipe or the formula that its maker works from. */
export function effectsOfWork(
  maker: Sheet,
  work: Pick<Item, 'name' | 'craft' | 'formula' | 'effects'>,
): Effect[] | undefined {
  const inherited =
    work.craft === 'alchemy' ? recipeEffects(maker, work.name) : patternById(maker, work.formula)?.effects;
  return work.effects ?? inherited;
}

export function idAmong(things: readonly { id: string }[], name: string): string {
  return freshId(name, 'item', (taken) => things.some(({ id }) => id === taken));
}

function withIds<T extends { id?: string; name: string }>(
  entries: readonly T[],
  path: Path,
): (T & { id: string })[] | Refusal {
  const things: (T & { id: string })[] = [];
  for (const [index, entry] of entries.entries()) {
    const id = entry.id ?? idAmong(things, entry.name);
    if (things.some((other) => other.id === id))
      return invalidAt([...path, index, 'id'], `"${id}" is used twice`);
    things.push({ ...entry, id });
  }
  return things;
}

function readProjects(entries: readonly (Omit<Project, 'id'> & { id?: string })[]): Project[] | Refusal {
  for (const [index, { name, craft, progress, complexity }] of entries.entries()) {
    if (progress >= complexity)
      return invalidAt(
        ['projects', index, 'progress'],
        'reaches its Complexity; enter the thing in the inventory',
      );
    if (entries.slice(0, index).some((other) => other.craft === craft && sameWords(other.name, name))) {
      return invalidAt(['projects', index, 'name'], 'is used twice; give each project its own');
    }
  }
  return withIds(entries, ['projects']);
}

export const workshopPart = defineSheetPart({
  entry: {
    projects: listOf(projectSchema.partial({ id: true })).optional(),
    inventory: listOf(itemSchema.partial({ id: true })).optional(),
    recipes: recipesField.optional(),
  },
  kept: {
    projects: z.array(projectSchema).optional(),
    inventory: z.array(itemSchema).optional(),
    ...keptRecipes,
  },
  written: (sheet) => ({
    // A move can hold a project at its Complexity, until it is known whether the thing has a flaw.
    projects: sheet.projects?.map((work) => ({
      ...work,
      progress: Math.min(work.progress, work.complexity - 1),
    })),
    recipes: sheet.recipes?.map((name) => {
      const effects = recipeEffects(sheet, name);
      return effects ? { name, effects } : name;
    }),
  }),
  enter(sheet, entry, context) {
    if (!atTheAcademy(sheet) && !entry.projects && !entry.inventory && !entry.recipes) return sheet;
    const recipes = entry.recipes?.map(readRecipe);
    const refusal = checkHeldEffects(context, {
      projects: entry.projects,
      inventory: entry.inventory,
      recipes,
    });
    if (refusal) return refusal;
    const projects = entry.projects ? readProjects(entry.projects) : (sheet.projects ?? []);
    if (projects instanceof Refusal) return projects;
    const inventory = entry.inventory ? withIds(entry.inventory, ['inventory']) : (sheet.inventory ?? []);
    if (inventory instanceof Refusal) return inventory;
    return withRecipes({ ...sheet, projects, inventory }, recipes ?? sheet.recipes?.map(readRecipe) ?? []);
  },
});
