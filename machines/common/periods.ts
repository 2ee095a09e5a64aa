import { z } from 'zod';
import { type CommandKind, defineCommand } from '../core/command.js';
import { defineEvent } from '../core/event.js';
import { idField, nameField, type Parsed } from '../core/fields.js';
import { type Game, type Listener, whenever } from '../core/game.js';
import { doing } from '../core/plan.js';
import { LIMITS } from '../core/limits.js';
import { againstRules, type Verdict } from '../core/refusal.js';
import { GM, GMS_ONLY } from '../core/seat.js';
import type { State } from '../core/state.js';
import type { Table } from '../core/table.js';
import { STORY } from './groups.js';
import { markSchema, type Until } from './mark.js';

export const periodsState = {
  scene: z.strictObject({ number: z.int(), marks: z.array(markSchema) }),
  day: z.int(),
};

declare module '../core/state.js' {
  interface State extends Parsed<typeof periodsState> {}
}

const title = nameField.optional().describe('The title of the one that ends.');
const ending = { number: z.int(), title };

const ends = (what: string, name: string | undefined): string => `${what}${name ? `, "${name}",` : ''} ends.`;

export const sceneEnded = defineEvent({
  type: 'scene.ended',
  data: ending,
  evolve: (state, { number }) => ({ ...state, scene: { ...state.scene, number: number + 1 } }),
  sentence: (scene) => ends(`Scene ${scene.number}`, scene.title),
});

const questEnded = defineEvent({
  type: 'quest.ended',
  turningPoint: () => true,
  data: { title },
  sentence: (quest) => ends('The quest', quest.title),
});

export const dayEnded = defineEvent({
  type: 'day.ended',
  data: ending,
  evolve: (state, { number }) => ({ ...state, day: number + 1 }),
  sentence: (day) => ends(`Day ${day.number}`, day.title),
});

/** A round of some flow is over for those in it. It is how one game keeps time for another. */
export const roundEnded = defineEvent({
  type: 'round.ended',
  data: { characters: z.array(idField) },
  telling: () => 'bookkeeping',
  sentence: () => 'A round is over for those in it.',
});

export const sessionOpened = defineEvent({
  type: 'session.opened',
  stands: true,
  telling: () => 'detail',
  data: { number: z.int(), seedHash: z.string(), secretSeedHash: z.string() },
  evolve: (state, session) => ({ ...state, session }),
  sentence: ({ number }) => `Session ${number} opens.`,
});

export const sessionEnded = defineEvent({
  type: 'session.ended',
  stands: true,
  data: {
    ...ending,
    seed: z.string().optional().describe('Absent when a fork or an import closed the session.'),
  },
  sentence: (session) => ends(`Session ${session.number}`, session.title),
});

export const seedRevealed = defineEvent({
  type: 'seed.revealed',
  stands: true,
  telling: () => 'detail',
  data: { number: z.int(), secretSeed: z.string() },
  sentence: ({ number }) => `The seed of session ${number}'s secret rolls is shown to the GM.`,
});

export function openSession(table: Table, number: number): void {
  const seedHash = table.chance.seedHash('open', number);
  table.record(sessionOpened, { number, seedHash, secretSeedHash: table.chance.seedHash('secret', number) });
}

/** The next session opens last of all, so that what the end brings about belongs to the one that ended. */
function endSession(table: Table, name: string | undefined): void {
  const { number } = table.state.session;
  table.record(sessionEnded, { number, title: name, seed: table.chance.seed('open', number) });
  table.record(seedRevealed, { number, secretSeed: table.chance.seed('secret', number) }, GMS_ONLY);
  table.settle();
  openSession(table, number + 1);
}

/** Whoever reads the history reads the list of sessions whole. */
function refuseAnotherSession({ session }: State): Verdict {
  return session.number >= LIMITS.sessions
    ? againstRules(`A campaign has at most ${LIMITS.sessions} sessions. Play on in this one.`)
    : undefined;
}

/** `numberIn` tells this one from the next, which a second press of the button must not end. */
function endOf(
  period: string,
  summary: string,
  end: (table: Table, title?: string) => void,
  numberIn?: (state: State) => number,
  refuse?: (state: State) => Verdict,
): CommandKind {
  return defineCommand({
    type: `${period}.end`,
    summary,
    by: 'gm',
    group: STORY,
    fields: { title },
    check: ({ state }, command) => refuse?.(state) ?? doing((table) => end(table, command.title)),
    propose: ({ state }) => [{ for: GM, title: `End the ${period}`, sense: numberIn?.(state).toString() }],
  });
}

export const periods: Game = {
  events: [sceneEnded, questEnded, dayEnded, roundEnded, sessionOpened, sessionEnded, seedRevealed],
  commands: [
    endOf(
      'scene',
      'End the scene, and whatever lasts until then.',
      (table, name) => table.record(sceneEnded, { number: table.state.scene.number, title: name }),
      ({ scene }) => scene.number,
    ),
    endOf('quest', 'End the quest, and whatever lasts until then.', (table, name) =>
      table.record(questEnded, { title: name }),
    ),
    endOf(
      'day',
      'End the day. What lasted for it ends, and what is daily comes back.',
      (table, name) => table.record(dayEnded, { number: table.state.day, title: name }),
      ({ day }) => day,
    ),
    endOf(
      'session',
      "End the play session, reveal its dice's seed, and open the next.",
      endSession,
      ({ session }) => session.number,
      refuseAnotherSession,
    ),
  ],
};

/** One listener for the end of each period that something can last until. */
export function wheneverPeriodEnds(hear: (table: Table, period: Until) => void): Listener[] {
  return [
    whenever(sceneEnded, (table) => hear(table, 'scene')),
    whenever(questEnded, (table) => hear(table, 'quest')),
    whenever(dayEnded, (table) => hear(table, 'day')),
    // A fork or an import changes the seeds, and must leave the game as it found it.
    whenever(sessionEnded, (table, { data }) => {
      if (data.seed !== undefined) hear(table, 'session');
    }),
  ];
}
