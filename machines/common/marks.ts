import { z } from 'zod';
import { defineCondition } from '../core/condition.js';
import { defineEffect, defineSceneEffect } from '../core/effect.js';
import { defineEvent, defineSheetEvent, withReason } from '../core/event.js';
import { type Parsed, textField } from '../core/fields.js';
import type { Game } from '../core/game.js';
import { measureOf } from '../core/measure.js';
import { sortedValues } from '../core/records.js';
import { againstRules, type Verdict } from '../core/refusal.js';
import { remembered } from '../core/remembered.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { folded, quoted, whatWouldWork } from '../core/words.js';
import { andMore, type Expiry, liftEnded, moreField } from './expiry.js';
import { type Mark, markSchema, untilSchema, untilText } from './mark.js';

const mark = { name: z.string(), until: untilSchema };
const sceneMark = { ...mark, reason: z.string().optional() };

const ending = {
  more: moreField,
  stays: untilSchema.optional().describe('How long the same mark still lasts, from another source.'),
};

function endText(bearer: string, { name, more, stays }: Mark & Parsed<typeof ending>): string {
  return stays
    ? `${bearer} is still marked "${name}" ${untilText(stays)}, though one source of it${andMore(more)} ${more ? 'are' : 'is'} gone`
    : `${bearer} is rid of "${name}"${andMore(more)}`;
}

const lacking = (marks: readonly Mark[], { name, until, more }: Mark & { more?: number }): Mark[] =>
  marks.filter((other) => (!more && other.name !== name) || other.until !== until);

const conditionMarked = defineSheetEvent({
  type: 'condition.marked',
  outward: true,
  data: mark,
  change: (sheet, { name, until }) => ({ ...sheet, conditions: [...sheet.conditions, { name, until }] }),
  sentence: (who, { name, until }) => `${who} is marked "${name}" ${untilText(until)}`,
});

const conditionCleared = defineSheetEvent({
  type: 'condition.cleared',
  outward: true,
  data: { ...mark, ...ending },
  change: (sheet, cleared) => ({ ...sheet, conditions: lacking(sheet.conditions, cleared) }),
  sentence: endText,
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
  data: { ...sceneMark, ...ending },
  unexplained: ({ reason, ...cleared }) => cleared,
  evolve: (state, cleared) => withSceneMarks(state, lacking(state.scene.marks, cleared)),
  sentence: (cleared) => withReason(endText('The scene', cleared), cleared.reason),
});

const formOf = remembered(({ name }: Mark) => folded(name));

function named(marks: readonly Mark[], name: string): Mark[] {
  const wanted = folded(name);
  return marks.filter((other) => formOf(other) === wanted);
}

/** The same mark for the same time is not made twice. */
const isNew = (marks: readonly Mark[], { name, until }: Mark): boolean =>
  !named(marks, name).some((other) => other.until === until);

/** Lifts the marks whose time is up, and says of each whether it stays from another source. */
function liftMarks(
  table: Table,
  marks: readonly Mark[],
  expiry: Expiry,
  lift: (ended: Mark & Parsed<typeof ending> & { reason: string }) => void,
): void {
  const lasting = marks.filter(({ until }) => !expiry.ends(until));
  liftEnded(table, marks, expiry, (ended, more) =>
    lift({ ...ended, more, stays: named(lasting, ended.name).at(-1)?.until, reason: expiry.reason }),
  );
}

/** Each source of a mark that is to be cleared. The mark stays until the last of them has gone. */
const sourcesOf = (marks: readonly Mark[], name: string): (Mark & Parsed<typeof ending>)[] =>
  named(marks, name).map((source, index, all) => ({ ...source, stays: all[index + 1]?.until }));

function refuseAbsent(marks: readonly Mark[], name: string, bearer: string): Verdict {
  if (named(marks, name).length > 0) return undefined;
  const known = marks.map((other) => other.name);
  return againstRules(`${bearer} has no mark ${quoted(name)}. ${whatWouldWork(name, known)}`);
}

export const marks: Game = {
  measures: [
    measureOf(conditionMarked, { id: 'conditions', title: 'Conditions', row: 7 }, () => ({ amount: 1 })),
  ],
  events: [conditionMarked, conditionCleared, sceneMarked, sceneCleared],
  threads: ({ characters, scene }) =>
    [...sortedValues(characters), { name: 'The scene', conditions: scene.marks }].flatMap((bearer) =>
      bearer.conditions.map(({ name, until }) => `${bearer.name} is marked "${name}" ${untilText(until)}.`),
    ),
  effects: [
    defineEffect({
      type: 'mark',
      summary: 'Put a named condition on a character.',
      often: true,
      softened: 'condition',
      fields: markSchema.shape,
      apply(table, sheet, made, reason) {
        if (isNew(sheet.conditions, made))
          table.record(conditionMarked, { character: sheet.id, ...made, reason });
      },
      expire(table, { id, conditions }, expiry) {
        liftMarks(table, conditions, expiry, (ended) =>
          table.record(conditionCleared, { character: id, ...ended }),
        );
      },
    }),
    defineEffect({
      type: 'clear-mark',
      summary: 'Take a condition off a character.',
      fields: { name: textField },
      refuse: (sheet, { name }) => refuseAbsent(sheet.conditions, name, sheet.name),
      apply(table, sheet, { name }, reason) {
        for (const cleared of sourcesOf(sheet.conditions, name)) {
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
      expire(table, expiry) {
        liftMarks(table, table.state.scene.marks, expiry, (ended) => table.record(sceneCleared, ended));
      },
    }),
    defineSceneEffect({
      type: 'clear-scene-mark',
      summary: 'Take a mark off the scene.',
      fields: { name: textField },
      refuse: ({ name }, { state }) => refuseAbsent(state.scene.marks, name, 'The scene'),
      apply(table, { name }, reason) {
        for (const cleared of sourcesOf(table.state.scene.marks, name))
          table.record(sceneCleared, { ...cleared, reason });
      },
    }),
  ],
  conditions: [
    defineCondition({
      type: 'marked',
      outward: true,
      summary: 'The character has this condition.',
      fields: { name: textField },
      unmet: (sheet, { name }) => refuseAbsent(sheet.conditions, name, sheet.name)?.detail,
    }),
  ],
};
