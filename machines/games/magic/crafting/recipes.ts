import { z } from 'zod';
import { type Effect, effectsField } from '../../../core/effect.js';
import { listOf, nameField, type Parsed } from '../../../core/fields.js';
import type { Sheet } from '../../../core/sheet.js';
import { findNamed, findWord } from '../../../core/words.js';

const recipeSchema = z.strictObject({
  name: nameField,
  effects: effectsField.optional().describe('What a brew of it does to its targets.'),
});
type Recipe = z.output<typeof recipeSchema>;

export const recipesField = listOf(
  z.union([nameField.meta({ title: 'A name' }), recipeSchema.meta({ title: 'A name, with effects' })]),
);

export const readRecipe = (given: string | Recipe): Recipe =>
  typeof given === 'string' ? { name: given } : given;

export const keptRecipes = {
  recipes: z.array(z.string()).optional().describe('The Alchemical Recipes that the character has.'),
  recipeEffects: z.array(recipeSchema.required()).optional().describe('What each does, where that is known.'),
};

declare module '../../../core/sheet.js' {
  interface Sheet extends Parsed<typeof keptRecipes> {}
}

export function recipeNamed({ recipes }: Sheet, name: string): string | undefined {
  return findWord(recipes, name);
}

export function recipeEffects(sheet: Sheet, name: string): Effect[] | undefined {
  return findNamed(sheet.recipeEffects, name)?.effects;
}

/** A recipe that is given without effects keeps those that it had. */
export function withRecipes(sheet: Sheet, recipes: readonly Recipe[]): Sheet {
  const known = recipes.flatMap(({ name, effects = recipeEffects(sheet, name) }) =>
    effects ? [{ name, effects }] : [],
  );
  return {
    ...sheet,
    recipes: recipes.map(({ name }) => name),
    ...((known.length > 0 || sheet.recipeEffects) && { recipeEffects: known }),
  };
}
