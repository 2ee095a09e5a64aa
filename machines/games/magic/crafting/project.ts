import { z } from 'zod';
import { countField, idField, listOf, nameField, textField } from '../../core/fields.js';
import { invalidAt, type Path } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { defineSheetPart, type Sheet } from '../../core/sheet.js';
import { freshId, sameWords } from '../../core/words.js';
import { glyphsField } from '../glyphs.js';
import { atTheAcademy } from '../mana-track.js';

export const craftField = z.enum(['mundane', 'alchemy', 'artifice']);
export const complexityField = z.int().min(1).max(1000);

/** What a thing is, from the first attempt until it is used up. */
const workFields = {
  name: nameField,
  craft: craftField.default('mundane'),
  effect: textField.optional().describe('What it does when it is used.'),
  formula: nameField.optional().describe("The inscribed spell, by its id in the maker's Grimoire."),
  glyphs: glyphsField.optional(),
  riskSignature: z
    .enum(['written', 'improvised'])
    .optional()
    .describe('Written, for a Mastered inscription.'),
  risk: textField.optional().describe('What the Grimoire says of that risk.'),
  flaws: listOf(nameField).default([]),
};

export const itemSchema = z.strictObject({ id: idField, ...workFields });
export type Item = z.output<typeof itemSchema>;

export const projectSchema = itemSchema.extend({
  complexity: complexityField,
  progress: countField.default(0),
});
export type Project = z.output<typeof projectSchema>;

declare module '../../core/sheet.js' {
  interface Sheet {
    projects?: Project[];
    inventory?: Item[];
    /** The Alchemical Recipes that the character has. */
    recipes?: string[];
  }
}

export function projectNamed(sheet: Sheet, craft: string, name: string): Project | undefined {
  return sheet.projects?.find((project) => project.craft === craft && sameWords(project.name, name));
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
    recipes: listOf(nameField).optional(),
  },
  kept: {
    projects: z.array(projectSchema).optional(),
    inventory: z.array(itemSchema).optional(),
    recipes: z.array(z.string()).optional(),
  },
  enter(sheet, entry) {
    if (!atTheAcademy(sheet) && !entry.projects && !entry.inventory && !entry.recipes) return sheet;
    const projects = entry.projects ? readProjects(entry.projects) : (sheet.projects ?? []);
    if (projects instanceof Refusal) return projects;
    const inventory = entry.inventory ? withIds(entry.inventory, ['inventory']) : (sheet.inventory ?? []);
    if (inventory instanceof Refusal) return inventory;
    return { ...sheet, projects, inventory, recipes: entry.recipes ?? sheet.recipes ?? [] };
  },
});
