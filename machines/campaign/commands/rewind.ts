import { z } from 'zod';
import { STORY } from '../../common/groups.js';
import { defineCommand, type Proposal } from '../../core/command.js';
import { defineEvent } from '../../core/event.js';
import { textField } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { operationSchema, patchBetween, patched } from '../../core/json-patch.js';
import { invalidAt } from '../../core/parse.js';
import { isRecord } from '../../core/records.js';
import { againstRules, forbidden, Refusal, type Verdict } from '../../core/refusal.js';
import { GM, GMS_ONLY } from '../../core/seat.js';
import type { Position, State } from '../../core/state.js';
import type { Table } from '../../core/table.js';
import { stopped } from '../../core/words.js';
import { withDeparted } from '../state/departed.js';
import { gameSchema } from '../state/game-schema.js';
import { rollSchema } from '../state/amendable.js';
import { ERASE, RESTORED, REWOUND, type Trail, trailAfterJump, trailSchema } from '../state/trail.js';
import { stepInStory } from './step-words.js';

function gameIn(state: State): Omit<State, 'seats' | 'session'> {
  const { seats, session, recent, departed, origin, lastNotes, externalIds, ...game } = state;
  return game;
}

/** Its game is passed on untouched: today's schema has no say over what was stored. */
const firstVersionSchema = z.looseObject({ game: z.custom<z.output<typeof gameSchema>>(isRecord) });

/** It carries all that it changes, so that the fold never has to look back. */
const gameRestored = defineEvent({
  type: RESTORED,
  version: 2,
  telling: () => 'bookkeeping',
  data: {
    changes: z
      .array(operationSchema)
      .describe('A JSON Patch (RFC 6902) that takes the game back to how it was.'),
    game: gameSchema
      .optional()
      .describe('Only in an event that release 0.1.0 stored: the whole game as it was.'),
    roll: rollSchema.optional().describe('The roll that can still be amended.'),
    trail: trailSchema.optional().describe('What an undo and a redo would do next.'),
  },
  upcast: (data) => ({ ...firstVersionSchema.parse(data), changes: [] }),
  evolve(state, { changes, game = gameIn(state) }) {
    const { seats, session, recent, origin, lastNotes, externalIds } = state;
    const standing = { seats, session, recent, origin, lastNotes, externalIds };
    return withDeparted(state, { ...patched(game, changes), ...standing });
  },
  sentence: () => 'The game is put back as it was.',
});

const PICK_A_STEP = 'Pick the end of an earlier step in the replay';

const DEEDS = {
  rewind: (what?: string) => `rewinds the game${what ? ` to ${what}` : ''}`,
  undo: (what?: string) => (what ? `takes back ${what}` : 'takes their last command back'),
  redo: (what?: string) => `brings back ${what ?? 'what was undone'}`,
  amendment: () => 'amends the last roll, and what came of it is taken back',
};

export const historyRewound = defineEvent({
  type: REWOUND,
  telling: () => 'detail',
  data: {
    to: z.int(),
    kind: z.enum(['rewind', 'undo', 'amendment', 'redo']),
    name: z.string().describe('The name of the seat that did it.'),
    what: z.string().optional().describe('The step or the moment, in words that the whole table may read.'),
    reason: z.string().optional(),
  },
  sentence: ({ kind, name, what, reason }) =>
    `${name} ${DEEDS[kind](what)}${reason ? `: ${stopped(reason)}` : '.'}`,
});

type Carried = Pick<z.output<typeof gameRestored.data>, 'roll' | 'trail'>;

/** Makes the game what it was. A fork keeps its name where it goes back into its original's past. */
export function restore(table: Table, { seq, state: then }: Position, carried: Carried): void {
  const now = table.state;
  const name = seq <= (now.origin?.forkedAt ?? 0) ? now.name : then.name;
  const changes = patchBetween(gameIn(now), { ...gameIn(then), name });
  table.record(gameRestored, { changes, ...carried }, GMS_ONLY);
}

/** Each costs a past state. Only rewinds that release 0.1.0 stored, each to just after another, need more than one. */
const MOST_LOOKS = 20;

/** A state's trail, with its last step found where it does not hold that itself. */
export function trailOf(table: Table, { recent }: State): Trail | Refusal {
  let trail = recent?.trail ?? {};
  for (let looks = 0; trail.behind !== undefined && looks < MOST_LOOKS; looks++) {
    const past = table.lookBack(trail.behind);
    if (past instanceof Refusal) return past;
    trail = past.state.recent?.trail ?? {};
  }
  return { undo: trail.undo, redo: recent?.trail.redo };
}

export interface Going {
  kind: 'rewind' | 'undo' | 'redo';
  to: number;
  /** It is given the trail of the moment that is gone to. */
  what: (then: Trail) => string;
  reason?: string;
}

export function goTo(table: Table, { kind, to, what, reason }: Going): Verdict {
  // Only the command's own record has been added so far.
  const from = table.nextSeq - 2;
  const past = table.lookBack(to);
  if (past instanceof Refusal) return past;
  if (past.seq !== to) return invalidAt(['to'], `is in the middle of a command. ${PICK_A_STEP}`);
  const now = trailOf(table, table.state);
  if (now instanceof Refusal) return now;
  const then = trailOf(table, past.state);
  if (then instanceof Refusal) return then;

  // The audit keeps a session's throws only until it ends.
  const isThisSession = past.state.session.number === table.state.session.number;
  restore(table, past, {
    roll: isThisSession ? past.state.recent?.roll : undefined,
    trail: trailAfterJump(now, then, { from, to, seat: table.seat.id }),
  });
  table.record(historyRewound, { to, kind, name: table.seat.name, what: what(then), reason });
  return undefined;
}

export const ROLLED = 'That command rolled or drew. Only the GM can take it back.';

function refuseUndo({ state: { recent }, seat }: Moment, to: number): Verdict {
  if (recent?.sender.id !== seat.id || to !== recent.firstSeq - 1) {
    return forbidden(
      'A player can take back only their own last command, while nothing has followed it. Ask the GM to rewind.',
    );
  }
  if (recent.type === ERASE) return againstRules('Words that have been erased cannot be brought back.');
  return recent.rolled ? againstRules(ROLLED) : undefined;
}

const lastCommandFollowed = ({ state }: Moment): number => (state.recent?.firstSeq ?? 1) - 1;

function momentIn({ state, seat }: Moment, { undo }: Trail): string {
  const words = stepInStory(state, undo, seat);
  return words ? `just after ${words}` : 'an earlier moment';
}

function lastCommandIn({ state, seat }: Moment, to: number): string {
  const step = state.recent?.trail.undo;
  return (step?.before === to ? stepInStory(state, step, seat) : undefined) ?? 'their last command';
}

function proposeRewind(moment: Moment): Proposal {
  const to = lastCommandFollowed(moment);
  if (moment.seat.role === 'gm')
    return { for: GM, title: 'Rewind the game', sense: String(to), examples: [{ to }], suggests: true };
  return { title: 'Take back your last command', place: 'last', fixed: { to } };
}

const rewind = defineCommand({
  type: 'history.rewind',
  summary:
    'Return the game to the end of an earlier command. Nothing is deleted. A player can take back their own last one.',
  by: 'player',
  group: STORY,
  fields: {
    to: z
      .int()
      .min(0)
      .optional()
      .describe('The `lastSeq` of an earlier command. By default, the last command is taken back.'),
    reason: textField.optional(),
  },
  check(moment, { to = lastCommandFollowed(moment), reason }) {
    const isGm = moment.seat.role === 'gm';
    const refusal = isGm ? undefined : refuseUndo(moment, to);
    if (refusal) return refusal;
    const latest = lastCommandFollowed(moment);
    if (latest === 0) return againstRules('Nothing has happened yet that could be taken back.');
    if (to === 0) return invalidAt(['to'], `is before the campaign began. ${PICK_A_STEP}`);
    if (to > latest) return invalidAt(['to'], `is not before the last command. ${PICK_A_STEP}`);
    // The moment may be the table itself, whose state is about to change.
    const now = { rules: moment.rules, state: moment.state, seat: moment.seat };
    const going: Going = isGm
      ? { kind: 'rewind', to, reason, what: (then) => momentIn(now, then) }
      : { kind: 'undo', to, reason, what: () => lastCommandIn(now, to) };
    return (table) => goTo(table, going);
  },
  propose: (moment) => [proposeRewind(moment)],
});

export const rewinding: Game = { commands: [rewind], events: [gameRestored, historyRewound] };
