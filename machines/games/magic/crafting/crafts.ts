import { z } from 'zod';
import { defineCondition } from '../../../core/condition.js';
import { defineEffect } from '../../../core/effect.js';
import { nameField, textField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import { glyphsField } from '../spells/glyphs.js';
import { patternById } from '../spells/pattern.js';
import { patternMemory } from '../spells/pattern-memory.js';
import { asEntry } from '../spells/spell-clock.js';
import { craftEffectsKept, recipeMemory } from './craft-memory.js';
import { beginProject, whichProject } from './progress.js';
import { complexityField, projectNamed } from './project.js';
import { recipeNamed } from './recipes.js';

/** A Mastered spell in active recall is a tier easier to inscribe, and brings its written risk signature. */
const beginInscription = defineEffect({
  type: 'begin-inscription',
  forPacks: true,
  summary: 'Start an Artifice project, unless it is under way.',
  fields: {
    name: nameField,
    effect: textField.optional(),
    formula: nameField.optional(),
    glyphs: glyphsField.optional(),
    complexity: complexityField,
    inRecall: z.boolean().default(true),
  },
  apply(table, sheet, { inRecall, complexity, ...work }) {
    const pattern = patternById(sheet, work.formula);
    const recalled = inRecall && pattern?.status === 'mastered' ? pattern : undefined;
    beginProject(table, sheet, {
      ...work,
      craft: 'artifice',
      glyphs: pattern?.glyphs ?? work.glyphs,
      complexity: recalled ? Math.max(1, complexity - 1) : complexity,
      riskSignature: recalled ? 'written' : 'improvised',
      risk: recalled?.riskSignature,
    });
  },
});

/** What alchemy and Artifice add to plain crafting. */
export const crafts: Game = {
  events: [craftEffectsKept],
  effects: [beginInscription],
  conditions: [
    defineCondition({
      type: 'simple-project',
      summary: 'The project is Simple: its Complexity is 1.',
      fields: whichProject,
      unmet: (sheet, { craft, name }) =>
        projectNamed(sheet, craft, name)?.complexity === 1 ? undefined : `"${name}" is not Simple.`,
    }),
    defineCondition({
      type: 'has-recipe',
      summary: 'The character has this Alchemical Recipe.',
      fields: { name: nameField },
      unmet: (sheet, { name }) =>
        recipeNamed(sheet, name) === undefined
          ? `${sheet.name}'s recipes do not include ${quoted(name)}. ${whatWouldWork(name, sheet.recipes ?? [])}`
          : undefined,
    }),
  ],
  lists: [
    {
      type: 'recipes',
      summary: "The character's Alchemical Recipes.",
      entries: ({ recipes = [] }) => recipes.map((recipe) => ({ id: recipe, title: recipe })),
      memory: recipeMemory,
    },
    {
      type: 'formulas',
      summary: "The spells in the character's Grimoire.",
      entries: ({ patterns = [] }) => patterns.filter(({ status }) => status !== 'developing').map(asEntry),
      memory: patternMemory,
    },
  ],
};
