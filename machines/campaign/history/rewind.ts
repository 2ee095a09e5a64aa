import { z } from 'zod';
import { defineCommand, type Proposal } from '../../core/command.js';
import { defineEvent } from '../../core/event.js';
import { textField } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { invalidAt } from '../../core/parse.js';
import { againstRules, forbidden, Refusal, type Verdict } from '../../core/refusal.js';
import { GM, GMS_ONLY } from '../../core/seat.js';
import type { Position } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { stopped } from '../../core/words.js';
import { gameSchema } from '../game-schema.js';
import { RESTORED, rollSchema } from './recent.js';

/** It carries the whole game, so that the fold never has to look back. */
const gameRestored = defineEvent({
  type: RESTORED,
  telling: () => 'bookkeeping',
  data: { game: gameSchema, roll: rollSchema.optional().describe('The roll that can still be amended.') },
  evolve: ({ seats, session, recent }, { game }) => ({ ...game, seats, session, recent }),
  sentence: () => 'The game is put back as it was.',
});

const TELLING = {
  rewind: (name: string, to: number) => `${name} rewinds the game to event ${to}`,
  undo: (name: string) => `${name} takes their last command back`,
  amendment: (name: string) => `${name} amends the last roll, and what came of it is taken back`,
};

export const historyRewound = defineEvent({
  type: 'history.rewound',
  telling: () => 'detail',
  data: {
    to: z.int(),
    kind: z.enum(['rewind', 'undo', 'amendment']),
    name: z.string().describe('The name of the seat that did it.'),
    reason: z.string().optional(),
  },
  sentence: ({ to, kind, name, reason }) => TELLING[kind](name, to) + (reason ? `: ${stopped(reason)}` : '.'),
});

export function restore(table: Table, past: Position, kind: keyof typeof TELLING, reason?: string): void {
  const { seats, session, recent, ...game } = past.state;
  const latest = table.state.recent?.roll;
  // A rewind that stays after the last roll leaves it open to amendment, as it then stood.
  const roll =
    kind === 'amendment' ? latest : recent?.roll?.before === latest?.before ? recent?.roll : undefined;
  table.record(gameRestored, { game, roll }, GMS_ONLY);
  // To amend a roll of which the table saw nothing takes back nothing that it knows of.
  const audience =
    kind === 'amendment' && !roll?.seen ? { characters: roll ? [roll.character] : [] } : undefined;
  table.record(historyRewound, { to: past.seq, kind, name: table.seat.name, reason }, audience);
}

function refuseUndo({ state: { recent }, seat }: Moment, to: number): Verdict {
  if (recent?.seat !== seat.id || to !== recent.firstSeq - 1) {
    return forbidden(
      'A player can take back only their own last command, while nothing has followed it. Ask the GM to rewind.',
    );
  }
  return recent.rolled
    ? againstRules('That command rolled or drew. Only the GM can take it back.')
    : undefined;
}

const lastCommandFollowed = ({ state }: Moment): number => (state.recent?.firstSeq ?? 1) - 1;

function proposeRewind(moment: Moment): Proposal {
  const to = lastCommandFollowed(moment);
  if (moment.seat.role === 'gm') return { for: GM, title: 'Rewind the game', examples: [{ to }] };
  return { title: 'Take back your last command', fixed: { to } };
}

const rewind = defineCommand({
  type: 'history.rewind',
  summary:
    'Return the game to the end of an earlier command. Nothing is deleted. A player can take back their own last one.',
  by: 'player',
  fields: {
    to: z
      .int()
      .min(0)
      .optional()
      .describe("A command's last seq. By default, the last command is taken back."),
    reason: textField.optional(),
  },
  decide(table, { to = lastCommandFollowed(table), reason }) {
    const isGm = table.seat.role === 'gm';
    const refusal = isGm ? undefined : refuseUndo(table, to);
    if (refusal) return refusal;
    const latest = lastCommandFollowed(table);
    if (latest === 0) return againstRules('Nothing has happened yet that could be taken back.');
    if (to === 0 || to > latest)
      return invalidAt(['to'], `must be the last seq of an earlier command, at most ${latest}`);
    const past = table.lookBack(to);
    if (past instanceof Refusal) return past;
    if (past.seq !== to) {
      const nearest = past.seq > 0 ? `the one before it ends at ${past.seq}` : 'it is within the first';
      return invalidAt(['to'], `must be the last seq of an earlier command; ${nearest}`);
    }
    restore(table, past, isGm ? 'rewind' : 'undo', reason);
    return undefined;
  },
  propose: (moment) => [proposeRewind(moment)],
});

export const rewinding: Game = { commands: [rewind], events: [gameRestored, historyRewound] };
