import { z } from 'zod';
import { type CommandKind, defineCommand } from '../core/command.js';
import { defineEvent } from '../core/event.js';
import { idField, listOf, nameField } from '../core/fields.js';
import { LIMITS } from '../core/limits.js';
import { invalidAt } from '../core/parse.js';
import { own, without } from '../core/records.js';
import { againstRules, allOrRefusal, notFound, Refusal } from '../core/refusal.js';
import { roleSchema, type Seat, seatSchema } from '../core/seat.js';
import { findSheet } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { listed, quoted } from '../core/words.js';

const newSeat = { name: nameField, role: roleSchema, characters: listOf(idField).optional() };
export const newSeatSchema = z.strictObject(newSeat);

const ROLE_WORDS = { gm: 'a GM', player: 'a player', spectator: 'a spectator' };

const seatAdded = defineEvent({
  type: 'seat.added',
  stands: true,
  telling: () => 'detail',
  data: seatSchema.shape,
  about: ({ characters }) => characters,
  evolve: (state, seat) => ({ ...state, seats: { ...state.seats, [seat.id]: seat } }),
  sentence: ({ name, role, characters }, nameOf) =>
    `${name} takes a seat as ${ROLE_WORDS[role]}${characters.length > 0 ? `, for ${listed(characters.map(nameOf))}` : ''}.`,
});

const seatRemoved = defineEvent({
  type: 'seat.removed',
  stands: true,
  telling: () => 'detail',
  data: { id: z.string(), name: z.string() },
  evolve: (state, { id }) => ({ ...state, seats: without(state.seats, id) }),
  sentence: ({ name }) => `${name} leaves the table.`,
});

export function addSeat(table: Table, seat: Seat): void {
  table.record(seatAdded, seat);
}

export function removeSeat(table: Table, { id, name }: Seat): void {
  table.record(seatRemoved, { id, name });
}

const add = defineCommand({
  type: 'seat.add',
  summary: 'Give someone a seat at the table.',
  by: 'gm',
  fields: { seat: idField, ...newSeat },
  decide(table, { seat: id, name, role, characters = [] }) {
    if (role === 'spectator' && characters.length > 0)
      return invalidAt(['characters'], 'a spectator holds none');
    const sheets = allOrRefusal(characters, (character) => findSheet(table, character));
    if (sheets instanceof Refusal) return sheets;
    if (own(table.state.seats, id)) return againstRules(`There is a seat "${id}" already.`);
    if (Object.keys(table.state.seats).length >= LIMITS.seats) {
      return againstRules(`A campaign holds at most ${LIMITS.seats} seats. Remove one first.`);
    }
    addSeat(table, { id, name, role, characters: [...new Set(characters)] });
    return undefined;
  },
  propose: () => [],
});

const remove = defineCommand({
  type: 'seat.remove',
  summary: 'Take a seat away, and with it its token.',
  by: 'gm',
  fields: { seat: z.string() },
  decide(table, command) {
    const seat = own(table.state.seats, command.seat);
    if (!seat) return notFound(`There is no seat ${quoted(command.seat)}. The state lists the seats.`);
    if (!Object.values(table.state.seats).some(({ id, role }) => role === 'gm' && id !== seat.id)) {
      return againstRules("This is the last GM's seat. Add another GM first.");
    }
    removeSeat(table, seat);
    return undefined;
  },
  propose: () => [],
});

/** These go with a change of tokens, so they come by routes of their own and not as table commands. */
export const seatCommands: CommandKind[] = [add, remove];
export const seatEvents = [seatAdded, seatRemoved];
