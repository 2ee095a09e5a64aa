import { z } from 'zod';
import { STORY } from '../../common/groups.js';
import { defineCommand, type Proposal } from '../../core/command.js';
import { defineEvent, type GameEvent } from '../../core/event.js';
import { listOf } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt } from '../../core/parse.js';
import { isRecord, keepWhere, own } from '../../core/records.js';
import { againstRules, forbidden, Refusal } from '../../core/refusal.js';
import { GM, maySee } from '../../core/seat.js';
import type { Table } from '../../core/table.js';
import { ERASE, NOTE } from '../state/trail.js';
import { noteAdded } from './notes.js';

/** A note's words are in its own events, and in the record of the command that wrote it. */
const holdsWords = ({ seq, type, command }: GameEvent): boolean =>
  command.type === NOTE && type === (seq === command.firstSeq ? 'command.accepted' : noteAdded.type);

export const isErased = (event: GameEvent): boolean =>
  holdsWords(event) && isRecord(event.data) && event.data.erased === true;

/** The event without its words. The database's trigger allows just this change. */
export function remainsOf<Event extends GameEvent>(event: Event): Event {
  const { type, data } = event;
  const kept = type === noteAdded.type && isRecord(data) ? { ...data, text: '' } : { type: NOTE };
  return { ...event, data: { ...kept, erased: true } };
}

/** An erased event can't be checked against its digest. So this one, which can be, says all that is left of it. */
export const historyErased = defineEvent({
  type: 'history.erased',
  stands: true,
  data: {
    seq: z.int().describe('Of the event whose words are gone. Drop any copy that you keep of it.'),
    name: z
      .string()
      .optional()
      .describe('The name of the seat that did it. A fork repeats an erasure without one.'),
    remains: z.looseObject({ type: z.string() }).describe('That event as it is stored from now on.'),
  },
  telling: ({ name, remains }) =>
    name !== undefined && remains.type === noteAdded.type ? 'detail' : 'bookkeeping',
  evolve: (state, { seq }) => ({
    ...state,
    lastNotes: keepWhere(state.lastNotes ?? {}, (last) => last !== seq),
  }),
  sentence({ name, remains }) {
    const what = remains.type === noteAdded.type ? 'a note' : "the command's copy of a note";
    return name === undefined ? `The original campaign has erased ${what}.` : `${name} erases ${what}.`;
  },
});

/** Just those who could read the words learn that they are gone. */
export function recordErasure(table: Table, event: GameEvent, name?: string): void {
  table.record(historyErased, { seq: event.seq, name, remains: { ...remainsOf(event) } }, event.audience);
}

/** A note that is kept from the seat gets the answer that anything else does. */
function findNote(table: Table, seq: number, index: number): GameEvent[] | Refusal {
  const logged = table.lookUp(seq);
  if (logged instanceof Refusal) return logged;
  const { seat } = table;
  const events = logged.filter(holdsWords);
  const isOwn = events[0]?.seat === seat.id;
  if (!events.some((event) => isOwn || (event.seq === seq && maySee(seat, event.audience))))
    return invalidAt(['seqs', index], 'is not a note or a whisper. Only those can be erased');
  return isOwn || seat.role === 'gm' ? events : forbidden('Only its writer or a GM can erase a note.');
}

function proposeErasure({ state: { lastNotes = {}, seats }, seat }: Moment): Proposal[] {
  const isGm = seat.role === 'gm';
  const [last] = Object.entries(lastNotes)
    .filter(([writer]) => isGm || writer === seat.id)
    .sort(([, a], [, b]) => b - a);
  if (!last) return [];
  const [writer, seq] = last;
  const whose = writer === seat.id ? 'your' : `${own(seats, writer)?.name ?? 'a former player'}'s`;
  const title = `Erase ${whose} last note for good`;
  return [{ for: isGm ? GM : undefined, title, fixed: { seqs: [seq] }, place: 'last' }];
}

const erase = defineCommand({
  type: ERASE,
  summary: 'Remove the words of notes and whispers from the log, for good. A player can erase their own.',
  by: 'player',
  group: STORY,
  fields: { seqs: listOf(z.int().min(1)).min(1).describe('The `seq` of each `note.added`.') },
  check:
    (_moment, { seqs }) =>
    (table) => {
      const found = new Map<number, GameEvent>();
      for (const [index, seq] of seqs.entries()) {
        const events = findNote(table, seq, index);
        if (events instanceof Refusal) return events;
        for (const event of events) if (!isErased(event)) found.set(event.seq, event);
        if (found.size > 2 * LIMITS.list)
          return againstRules('That is too much at once. Erase fewer whispers at a time.');
      }
      if (found.size === 0) return againstRules('Those words have been erased already.');
      for (const event of found.values()) recordErasure(table, event, table.seat.name);
      return undefined;
    },
  propose: proposeErasure,
});

export const erasing: Game = { commands: [erase], events: [historyErased] };

/** For a log that is kept in memory: the events of the command that a seq is in, as the database would now hold them. */
export function loggedIn(log: readonly GameEvent[], seq: number): GameEvent[] {
  const { firstSeq = 1, lastSeq = 0 } = log[seq - 1]?.command ?? {};
  const erasures = log.filter(({ type }) => type === historyErased.type);
  const erased = erasures.map(({ data }) => historyErased.data.parse(data).seq);
  return log
    .slice(firstSeq - 1, lastSeq)
    .map((event) => (erased.includes(event.seq) ? remainsOf(event) : event));
}
