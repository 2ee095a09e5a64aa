import { z } from 'zod';
import type { ListKind } from '../../core/condition.js';
import { defineEffect } from '../../core/effect.js';
import { defineSheetEvent } from '../../core/event.js';
import { countField, idField, nameField, textField } from '../../core/fields.js';
import type { Game } from '../../core/game.js';
import { againstRules, type Verdict } from '../../core/refusal.js';
import { type Sheet, sheetOf } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { listed, quoted, sameWords, whatWouldWork } from '../../core/words.js';
import {
  complexityField,
  craftField,
  idAmong,
  itemSchema,
  type Project,
  projectNamed,
  projectSchema,
  workshopPart,
} from './project.js';

const named = { project: idField, name: z.string() };

function changeProject(sheet: Sheet, id: string, change: (project: Project) => Project): Sheet {
  return {
    ...sheet,
    projects: sheet.projects?.map((project) => (project.id === id ? change(project) : project)),
  };
}

const projectBegun = defineSheetEvent({
  type: 'project.begun',
  data: { project: projectSchema },
  change: (sheet, { project }) => ({ ...sheet, projects: [...(sheet.projects ?? []), project] }),
  sentence: (who, { project }) =>
    `${who} starts work on "${project.name}", of Complexity ${project.complexity}`,
});

const projectAdvanced = defineSheetEvent({
  type: 'project.advanced',
  data: { ...named, gained: z.int(), progress: z.int(), complexity: z.int() },
  change: (sheet, { project, progress }) => changeProject(sheet, project, (old) => ({ ...old, progress })),
  sentence: (who, { name, gained, progress, complexity }) =>
    `${who} gains ${gained} Progress on "${name}", which stands at ${progress}/${complexity}`,
});

const projectFlawed = defineSheetEvent({
  type: 'project.flawed',
  data: { ...named, flaw: z.string() },
  change: (sheet, { project, flaw }) =>
    changeProject(sheet, project, (old) => ({ ...old, flaws: [...old.flaws, flaw] })),
  sentence: (who, { name, flaw }) => `${who}'s "${name}" has a flaw: ${flaw}`,
});

const itemFlawed = defineSheetEvent({
  type: 'item.flawed',
  data: { item: idField, name: z.string(), flaw: z.string() },
  change: (sheet, { item: id, flaw }) => ({
    ...sheet,
    inventory: sheet.inventory?.map((item) =>
      item.id === id ? { ...item, flaws: [...item.flaws, flaw] } : item,
    ),
  }),
  sentence: (who, { name, flaw }) => `${who}'s "${name}" has a flaw: ${flaw}`,
});

const projectFinished = defineSheetEvent({
  type: 'project.finished',
  data: { project: idField, item: itemSchema },
  change: (sheet, { project, item }) => ({
    ...sheet,
    projects: sheet.projects?.filter(({ id }) => id !== project),
    inventory: [...(sheet.inventory ?? []), item],
  }),
  sentence: (who, { item }) =>
    `${who} finishes "${item.name}"${item.flaws.length > 0 ? `, flawed by ${listed(item.flaws)}` : ''}`,
});

/** A pack names a project by its craft and its name, which it has from the declaration. */
export const whichProject = { craft: craftField.default('mundane'), name: nameField };

export function beginProject(
  table: Table,
  sheet: Sheet,
  work: Omit<Project, 'id' | 'progress' | 'flaws'>,
): void {
  if (projectNamed(sheet, work.craft, work.name)) return;
  const project = { id: idAmong(sheet.projects ?? [], work.name), ...work, flaws: [], progress: 0 };
  table.record(projectBegun, { character: sheet.id, project });
}

function refuseUnbegun(sheet: Sheet, { craft, name }: { craft: string; name: string }): Verdict {
  if (projectNamed(sheet, craft, name)) return undefined;
  const known = (sheet.projects ?? [])
    .filter((project) => project.craft === craft)
    .map((project) => project.name);
  return againstRules(`${sheet.name} has no ${craft} project ${quoted(name)}. ${whatWouldWork(name, known)}`);
}

function advance(
  table: Table,
  character: string,
  project: Project,
  amount: number,
  reason: string | undefined,
): void {
  const { complexity, progress: before, ...work } = project;
  const progress = Math.min(complexity, before + amount);
  if (progress === before) return;
  const gained = progress - before;
  table.record(projectAdvanced, {
    character,
    project: project.id,
    name: project.name,
    gained,
    progress,
    complexity,
    reason,
  });
  if (progress < complexity) return;
  const id = idAmong(sheetOf(table.state, character).inventory ?? [], project.name);
  table.record(projectFinished, { character, project: project.id, item: { ...work, id } });
}

function projectsOf(craft: string): ListKind {
  return {
    type: `${craft}-projects`,
    summary: `The character's unfinished ${craft} projects.`,
    entries: ({ projects = [] }) =>
      projects
        .filter((project) => project.craft === craft)
        .map(({ id, name, effect, complexity, progress }) => ({
          id,
          title: `${name} (${progress}/${complexity})`,
          declaration: { name, ...(effect !== undefined && { effect }) },
          ruling: { complexity },
        })),
  };
}

export const progress: Game = {
  sheet: [workshopPart],
  events: [projectBegun, projectAdvanced, projectFlawed, itemFlawed, projectFinished],
  lists: ['mundane', 'alchemy', 'artifice'].map(projectsOf),
  effects: [
    defineEffect({
      type: 'begin-project',
      summary: 'Start a project, unless it is under way. Its Complexity is fixed from then on.',
      fields: { ...whichProject, complexity: complexityField, effect: textField.optional() },
      apply: (table, sheet, work) => beginProject(table, sheet, work),
    }),
    defineEffect({
      type: 'progress',
      summary: 'Gain Progress. When it reaches the Complexity, the thing enters the inventory.',
      fields: { ...whichProject, amount: countField.default(1) },
      refuse: refuseUnbegun,
      apply(table, sheet, { craft, name, amount }, reason) {
        const project = projectNamed(sheet, craft, name);
        if (project) advance(table, sheet.id, project, amount, reason);
      },
    }),
    defineEffect({
      type: 'flaw',
      summary: 'Give a flaw to a project, or to the thing that it has just become.',
      fields: { ...whichProject, flaw: nameField },
      apply(table, sheet, { craft, name, flaw }) {
        const project = projectNamed(sheet, craft, name);
        const item = sheet.inventory?.findLast(
          (other) => other.craft === craft && sameWords(other.name, name),
        );
        const flawed = { character: sheet.id, name, flaw };
        if (project) table.record(projectFlawed, { ...flawed, project: project.id });
        else if (item) table.record(itemFlawed, { ...flawed, item: item.id });
      },
    }),
  ],
};
