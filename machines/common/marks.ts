import { z } from 'zod';
import { defineCondition } from '../condition.js';
import { defineEffect, defineSceneEffect } from '../effect.js';
import { defineEvent, defineSheetEvent, withReason } from '../event.js';
import { textField } from '../fields.js';
import type { Game } from '../game.js';
import { type Mark, markSchema, type Until, untilSchema, untilText } from '../mark.js';
import { sortedValues } from '../records.js';
import { againstRules, type Verdict } from '../refusal.js';
import type { State } from '../state.js';
import type { Table } from '../table.js';
import { quoted, sameWords, whatWouldWork } from '../words.js';
import { wheneverPeriodEnds } from './periods.js';

const mark = { name: z.string(), until: untilSchema };
const sceneMark = { ...mark, reason: z.string().optional() };

const lacking = (marks: readonly Mark[], { name, until }: Mark): Mark[] =>
  marks.filter((other) => other.name !== name || other.until !== until);

const conditionMarked = defineSheetEvent({
  type: 'condition.marked',
  data: mark,
  change: (sheet, { name, until }) => ({ ...sheet, conditions: [...sheet.conditions, { name, until }] }),
  sentence: (who, { name, until }) => `${who} is marked "${name}" ${untilText(until)}`,
});

const conditionCleared = defineSheetEvent({
  type: 'condition.cleared',
  data: mark,
  change: (sheet, cleared) => ({ ...sheet, conditions: lacking(sheet.conditions, cleared) }),
  sentence: (who, { name }) => `${who} is rid of "${name}"`,
});

const withSceneMarks = (state: State, marks: Mark[]): State => ({
  ...state,
  scene: { ...state.scene, marks },
});

const sceneMarked = defineEvent({
  type: 'scene.marked',
  data: sceneMark,
  unexplained: ({ name, until }) => ({ name, until }),
  evolve: (state, { name, until }) => withSceneMarks(state, [...state.scene.marks, { name, until }]),
  sentence: ({ name, until, reason }) =>
    withReason(`The scene is marked "${name}" ${untilText(until)}`, reason),
});

const sceneCleared = defineEvent({
  type: 'scene.cleared',
  data: sceneMark,
  unexplained: ({ name, until }) => ({ name, until }),
  evolve: (state, cleared) => withSceneMarks(state, lacking(state.scene.marks, cleared)),
  sentence: ({ name, reason }) => withReason(`The scene is rid of "${name}"`, reason),
});

const named = (marks: readonly Mark[], name: string): Mark[] =>
  marks.filter((other) => sameWords(other.name, name));

/** The same mark for the same time is not made twice. */
const isNew = (marks: readonly Mark[], { name, until }: Mark): boolean =>
  !named(marks, name).some((other) => other.until === until);

function refuseAbsent(marks: readonly Mark[], name: string, bearer: string): Verdict {
  if (named(marks, name).length > 0) return undefined;
  const known = marks.map((other) => other.name);
  return againstRules(`${bearer} has no mark ${quoted(name)}. ${whatWouldWork(name, known)}`);
}

/** Lifts what lasted until now, from the scene and from these characters, or else from everyone. */
export function expireMarks(table: Table, period: Until, among?: readonly string[]): void {
  const reason = `the ${period} ended`;
  const due = (marks: readonly Mark[]): Mark[] =>
    marks.filter(({ until }) => until === period || (until === 'action' && period === 'scene'));
  for (const { id, conditions } of sortedValues(table.state.characters)) {
    if (among && !among.includes(id)) continue;
    for (const ended of due(conditions)) table.record(conditionCleared, { character: id, ...ended, reason });
  }
  for (const ended of due(table.state.scene.marks)) table.record(sceneCleared, { ...ended, reason });
}

export const marks: Game = {
  events: [conditionMarked, conditionCleared, sceneMarked, sceneCleared],
  listeners: wheneverPeriodEnds(expireMarks),
  threads: ({ characters, scene }) =>
    [...sortedValues(characters), { name: 'The scene', conditions: scene.marks }].flatMap((bearer) =>
      bearer.conditions.map(({ name, until }) => `${bearer.name} is marked "${name}" ${untilText(until)}.`),
    ),
  effects: [
    defineEffect({
      type: 'mark',
      summary: 'Put a named condition on a character.',
      fields: markSchema.shape,
      apply(table, sheet, made, reason) {
        if (isNew(sheet.conditions, made))
          table.record(conditionMarked, { character: sheet.id, ...made, reason });
      },
    }),
    defineEffect({
      type: 'clear-mark',
      summary: 'Take a condition off a character.',
      fields: { name: textField },
      refuse: (sheet, { name }) => refuseAbsent(sheet.conditions, name, sheet.name),
      apply(table, sheet, { name }, reason) {
        for (const cleared of named(sheet.conditions, name)) {
          table.record(conditionCleared, { character: sheet.id, ...cleared, reason });
        }
      },
    }),
    defineSceneEffect({
      type: 'mark-scene',
      summary: 'Put a named mark, such as a hazard, on the scene.',
      fields: markSchema.shape,
      apply(table, made, reason) {
        if (isNew(table.state.scene.marks, made)) table.record(sceneMarked, { ...made, reason });
      },
    }),
    defineSceneEffect({
      type: 'clear-scene-mark',
      summary: 'Take a mark off the scene.',
      fields: { name: textField },
      refuse: ({ name }, { state }) => refuseAbsent(state.scene.marks, name, 'The scene'),
      apply(table, { name }, reason) {
        for (const cleared of named(table.state.scene.marks, name))
          table.record(sceneCleared, { ...cleared, reason });
      },
    }),
  ],
  conditions: [
    defineCondition({
      type: 'marked',
      summary: 'The character has this condition.',
      fields: { name: textField },
      unmet: (sheet, { name }) => refuseAbsent(sheet.conditions, name, sheet.name)?.detail,
    }),
  ],
};
