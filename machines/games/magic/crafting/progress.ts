import { z } from 'zod';
import { defineCondition, type ListKind } from '../../../core/condition.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { countField, idField, nameField, textField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { sortedValues } from '../../../core/records.js';
import { againstRules, type Verdict } from '../../../core/refusal.js';
import { type Sheet, sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { listed, quoted, whatWouldWork } from '../../../core/words.js';
import { projectMemory } from './craft-memory.js';
import {
  complexityField,
  craftField,
  effectsOfWork,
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

const projectFinished = defineSheetEvent({
  type: 'project.finished',
  turningPoint: () => true,
  data: { project: idField, item: itemSchema },
  change: (sheet, { project, item }) => ({
    ...sheet,
    projects: sheet.projects?.filter(({ id }) => id !== project),
    inventory: [...(sheet.inventory ?? []), item],
  }),
  sentence: (who, { item }) =>
    `${who} finishes "${item.name}"${item.flaws.length > 0 ? `, flawed by ${listed(item.flaws)}` : ''}`,
});

const projectAbandoned = defineSheetEvent({
  type: 'project.abandoned',
  data: named,
  change: (sheet, { project }) => ({
    ...sheet,
    projects: sheet.projects?.filter(({ id }) => id !== project),
  }),
  sentence: (who, { name }) => `Nothing is left of ${who}'s work on "${name}"`,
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
  table.record(projectBegun, {
    character: sheet.id,
    project: { ...project, effects: effectsOfWork(sheet, work) },
  });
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
  gain: { amount: number; finish: boolean },
  reason?: string,
): void {
  const { complexity, progress: before, ...work } = project;
  const progress = Math.min(complexity, before + gain.amount);
  const named = { character, project: project.id };
  if (progress > before) {
    table.record(projectAdvanced, {
      ...named,
      name: project.name,
      gained: progress - before,
      progress,
      complexity,
      reason,
    });
  }
  if (progress < complexity || !gain.finish) return;
  const maker = sheetOf(table.state, character);
  const id = idAmong(maker.inventory ?? [], project.name);
  table.record(projectFinished, { ...named, item: { ...work, id, effects: effectsOfWork(maker, work) } });
}

function projectsOf(craft: string): ListKind {
  return {
    type: `${craft}-projects`,
    summary: `The character's unfinished ${craft} projects.`,
    group: 'Projects',
    entries: ({ projects = [] }) =>
      projects
        .filter((project) => project.craft === craft)
        .map(({ id, name, effect, formula, glyphs, complexity, progress }) => ({
          id,
          title: `${name} (${progress}/${complexity})`,
          again: `Continue ${name}, ${progress} of ${complexity}`,
          declaration: { name, ...(effect !== undefined && { effect }), formula, glyphs },
          ruling: { complexity },
        })),
    memory: projectMemory(craft),
  };
}

export const progress: Game = {
  goals: [
    {
      id: 'project',
      title: 'finishes a project',
      effects: ['progress'],
      isReachedIn: ({ type }) => type === projectFinished.type,
    },
  ],
  sheet: [workshopPart],
  events: [projectBegun, projectAdvanced, projectFlawed, projectFinished, projectAbandoned],
  threads: ({ characters }) =>
    sortedValues(characters).flatMap(({ name: who, projects = [] }) =>
      projects.map(
        ({ name, progress: done, complexity }) =>
          `${who}'s project "${name}" stands at ${done}/${complexity}.`,
      ),
    ),
  lists: craftField.options.map(projectsOf),
  effects: [
    defineEffect({
      type: 'begin-project',
      forPacks: true,
      summary: 'Start a project, unless it is under way. Its Complexity is fixed from then on.',
      fields: { ...whichProject, complexity: complexityField, effect: textField.optional() },
      apply: (table, sheet, work) => beginProject(table, sheet, work),
    }),
    defineEffect({
      type: 'progress',
      summary: 'Gain Progress. When it reaches the Complexity, the thing enters the inventory.',
      fields: {
        ...whichProject,
        amount: countField.default(1),
        finish: z
          .boolean()
          .default(true)
          .describe('With false it stays a project, so that it can still take a flaw.'),
      },
      refuse: refuseUnbegun,
      apply(table, sheet, { craft, name, ...gain }, reason) {
        const project = projectNamed(sheet, craft, name);
        if (project) advance(table, sheet.id, project, gain, reason);
      },
    }),
    defineEffect({
      type: 'abandon-project',
      summary: 'End a project with nothing made. The next attempt starts afresh.',
      fields: whichProject,
      apply(table, sheet, { craft, name }) {
        const project = projectNamed(sheet, craft, name);
        if (project)
          table.record(projectAbandoned, { character: sheet.id, project: project.id, name: project.name });
      },
    }),
    defineEffect({
      type: 'flaw',
      summary: 'Give a project a flaw, which stays on the finished thing.',
      fields: { ...whichProject, flaw: nameField },
      apply(table, sheet, { craft, name, flaw }) {
        const project = projectNamed(sheet, craft, name);
        if (project)
          table.record(projectFlawed, { character: sheet.id, project: project.id, name: project.name, flaw });
      },
    }),
  ],
  conditions: [
    defineCondition({
      type: 'complexity-stands',
      summary: 'The project is new, or this is the Complexity that it has.',
      fields: { ...whichProject, complexity: complexityField.optional() },
      unmet(sheet, { craft, name, complexity }) {
        const fixed = projectNamed(sheet, craft, name)?.complexity ?? complexity;
        return complexity === undefined || complexity === fixed
          ? undefined
          : `"${name}" has had Complexity ${fixed ?? 0} since its first attempt.`;
      },
    }),
  ],
};
