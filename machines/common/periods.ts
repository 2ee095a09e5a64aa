import { z } from 'zod';
import { type CommandKind, defineCommand } from '../command.js';
import { defineEvent, type EventKind } from '../event.js';
import { idField, nameField } from '../fields.js';
import { type Game, type Listener, whenever } from '../game.js';
import type { Until } from '../mark.js';
import { GM, GMS_ONLY } from '../seat.js';
import { notNow } from '../refusal.js';
import type { State } from '../state.js';
import type { Table } from '../table.js';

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

function endOf(period: string, summary: string, end: (table: Table, title?: string) => void): CommandKind {
  return defineCommand({
    type: `${period}.end`,
    summary,
    by: 'gm',
    fields: { title },
    decide(table, command) {
      end(table, command.title);
      return undefined;
    },
    propose: () => [{ for: GM, title: `End the ${period}` }],
  });
}

function downtimeEvent(type: string, downtime: boolean, sentence: string): EventKind<object> {
  return defineEvent({
    type,
    data: {},
    evolve: (state: State) => ({ ...state, downtime }),
    sentence: () => sentence,
  });
}

const downtimeStarted = downtimeEvent('downtime.started', true, 'Downtime begins.');
const downtimeEnded = downtimeEvent('downtime.ended', false, 'Downtime is over.');

export const periods: Game = {
  events: [
    sceneEnded,
    questEnded,
    dayEnded,
    roundEnded,
    sessionOpened,
    sessionEnded,
    seedRevealed,
    downtimeStarted,
    downtimeEnded,
  ],
  commands: [
    endOf('scene', 'End the scene, and whatever lasts until then.', (table, name) =>
      table.record(sceneEnded, { number: table.state.scene.number, title: name }),
    ),
    endOf('quest', 'End the quest, and whatever lasts until then.', (table, name) =>
      table.record(questEnded, { title: name }),
    ),
    endOf('day', 'End the day, and give everyone their Time Slots back.', (table, name) =>
      table.record(dayEnded, { number: table.state.day, title: name }),
    ),
    endOf('session', "End the play session, reveal its dice's seed, and open the next.", endSession),
    defineCommand({
      type: 'downtime.start',
      summary: 'Begin downtime, which some moves need.',
      by: 'gm',
      fields: {},
      decide(table) {
        if (table.state.downtime) return notNow('It is downtime already. downtime.end ends it.');
        table.record(downtimeStarted, {});
        return undefined;
      },
      propose: () => [{ for: GM, title: 'Begin downtime' }],
    }),
    defineCommand({
      type: 'downtime.end',
      summary: 'End downtime.',
      by: 'gm',
      fields: {},
      decide(table) {
        if (!table.state.downtime) return notNow('It is not downtime. downtime.start begins it.');
        table.record(downtimeEnded, {});
        return undefined;
      },
      propose: () => [{ for: GM, title: 'End downtime' }],
    }),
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
