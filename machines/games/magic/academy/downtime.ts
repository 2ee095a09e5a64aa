import { z } from 'zod';
import { DOWNTIME } from '../../../common/groups.js';
import { defineCommand } from '../../../core/command.js';
import { defineCondition } from '../../../core/condition.js';
import { defineEvent, type EventKind } from '../../../core/event.js';
import type { Game } from '../../../core/game.js';
import { recording } from '../../../core/plan.js';
import { notNow } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import type { State } from '../../../core/state.js';

declare module '../../../core/state.js' {
  interface State {
    downtime?: boolean;
  }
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

/** The time between adventures, in which the slow crafts are done. */
export const downtime: Game = {
  state: { downtime: z.boolean() },
  blankState: { downtime: false },
  events: [downtimeStarted, downtimeEnded],
  commands: [
    defineCommand({
      type: 'downtime.start',
      summary: 'Begin downtime, which some moves need.',
      by: 'gm',
      group: DOWNTIME,
      fields: {},
      check: ({ state }) =>
        state.downtime
          ? notNow('It is downtime already. downtime.end ends it.')
          : recording(downtimeStarted, {}),
      propose: () => [{ for: GM, title: 'Begin downtime' }],
    }),
    defineCommand({
      type: 'downtime.end',
      summary: 'End downtime.',
      by: 'gm',
      group: DOWNTIME,
      fields: {},
      check: ({ state }) =>
        state.downtime
          ? recording(downtimeEnded, {})
          : notNow('It is not downtime. downtime.start begins it.'),
      propose: () => [{ for: GM, title: 'End downtime' }],
    }),
  ],
  conditions: [
    defineCondition({
      type: 'downtime',
      summary: 'It is downtime.',
      fields: {},
      unmet: (_sheet, _args, { state }) =>
        state.downtime ? undefined : 'This needs downtime, which the GM begins with downtime.start.',
    }),
  ],
};
