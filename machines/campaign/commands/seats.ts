import { z } from 'zod';
import { CAMPAIGN } from '../../common/groups.js';
import { type CommandKind, defineCommand } from '../../core/command.js';
import { defineEvent } from '../../core/event.js';
import { externalIdField, idField, listOf, nameField } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt } from '../../core/parse.js';
import { doing, recording } from '../../core/plan.js';
import { own, without } from '../../core/records.js';
import { againstRules, notFound, Refusal, type Verdict } from '../../core/refusal.js';
import { GMS_ONLY, roleSchema, type Seat, seatSchema } from '../../core/seat.js';
import { findEach } from '../../core/sheet.js';
import type { Table } from '../../core/table.js';
import { listed, quoted } from '../../core/words.js';

declare module '../../core/state.js' {
  interface State {
    /** What a front end calls each seat. No rewind takes this back, and only the list of seats shows it. */
    externalIds?: Record<string, string>;
  }
}

const newSeat = {
  name: nameField,
  role: roleSchema,
  characters: listOf(idField).optional(),
  externalId: externalIdField.optional(),
};
export const newSeatSchema = z.strictObject(newSeat);

export const seatChangeSchema = newSeatSchema
  .pick({ name: true, characters: true })
  .extend({ externalId: externalIdField.nullable() })
  .partial();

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

const seatChanged = defineEvent({
  ...seatAdded,
  type: 'seat.changed',
  data: seatSchema.shape,
  sentence: ({ name, characters }, nameOf) =>
    `${name} now plays ${listed(characters.map(nameOf)) || 'nobody'}.`,
});

const tokenReplaced = defineEvent({
  type: 'seat.tokenReplaced',
  stands: true,
  telling: () => 'detail',
  data: { id: z.string(), name: z.string(), byAdmin: z.boolean() },
  sentence: ({ name, byAdmin }) => `${name} gets a new token${byAdmin ? ' from the admin' : ''}.`,
});

const seatLinked = defineEvent({
  type: 'seat.linked',
  stands: true,
  telling: () => 'bookkeeping',
  data: { id: z.string(), externalId: z.string().optional().describe('Absent if it has none any more.') },
  evolve(state, { id, externalId }) {
    const others = without(state.externalIds ?? {}, id);
    return { ...state, externalIds: externalId === undefined ? others : { ...others, [id]: externalId } };
  },
  sentence: ({ externalId }) =>
    `A seat is ${externalId === undefined ? 'no longer ' : ''}linked to another program.`,
});

const seatRemoved = defineEvent({
  type: 'seat.removed',
  stands: true,
  telling: () => 'detail',
  data: { id: z.string(), name: z.string() },
  evolve: (state, { id }) => ({
    ...state,
    seats: without(state.seats, id),
    ...(state.externalIds && { externalIds: without(state.externalIds, id) }),
  }),
  sentence: ({ name }) => `${name} leaves the table.`,
});

export function addSeat(table: Table, seat: Seat): void {
  table.record(seatAdded, seat);
}

export function changeSeat(table: Table, seat: Seat): void {
  // One who has left the campaign may have been hidden, and nothing says so any more.
  const areAllHere = seat.characters.every((id) => own(table.state.characters, id));
  table.record(seatChanged, seat, areAllHere ? undefined : { seats: [seat.id] });
}

export function removeSeat(table: Table, { id, name }: Seat): void {
  table.record(seatRemoved, { id, name });
}

function findSeat({ state }: Moment, id: string): Seat | Refusal {
  return own(state.seats, id) ?? notFound(`There is no seat ${quoted(id)}. The state lists the seats.`);
}

function refuseCharacters(moment: Moment, role: Seat['role'], characters: readonly string[]): Verdict {
  if (role === 'spectator' && characters.length > 0)
    return invalidAt(['characters'], 'a spectator holds none');
  const sheets = findEach(moment, characters);
  return sheets instanceof Refusal ? sheets : undefined;
}

function refuseTaken({ state }: Moment, seat: string, externalId: string | null | undefined): Verdict {
  const [holder = seat] =
    Object.entries(state.externalIds ?? {}).find(([, other]) => other === externalId) ?? [];
  return holder === seat ? undefined : againstRules(`externalId: the seat "${holder}" has it already.`);
}

/** It may be someone's account or address, so it is for GMs only. */
function link(table: Table, id: string, externalId: string | null | undefined): void {
  if (externalId !== undefined)
    table.record(seatLinked, { id, externalId: externalId ?? undefined }, GMS_ONLY);
}

const add = defineCommand({
  type: 'seat.add',
  summary: 'Give someone a seat at the table.',
  by: 'gm',
  group: CAMPAIGN,
  fields: { seat: idField, ...newSeat },
  check(moment, { seat: id, name, role, characters = [], externalId }) {
    const refusal = refuseCharacters(moment, role, characters) ?? refuseTaken(moment, id, externalId);
    if (refusal) return refusal;
    if (own(moment.state.seats, id)) return againstRules(`There is a seat "${id}" already.`);
    if (Object.keys(moment.state.seats).length >= LIMITS.seats) {
      return againstRules(`A campaign holds at most ${LIMITS.seats} seats. Remove one first.`);
    }
    return doing((table) => {
      addSeat(table, { id, name, role, characters: [...new Set(characters)] });
      link(table, id, externalId);
    });
  },
  propose: () => [],
});

const remove = defineCommand({
  type: 'seat.remove',
  summary: 'Take a seat away, and with it its token.',
  by: 'gm',
  group: CAMPAIGN,
  fields: { seat: z.string() },
  check(moment, command) {
    const seat = findSeat(moment, command.seat);
    if (seat instanceof Refusal) return seat;
    if (!Object.values(moment.state.seats).some(({ id, role }) => role === 'gm' && id !== seat.id)) {
      return againstRules("This is the last GM's seat. Add another GM first.");
    }
    return doing((table) => removeSeat(table, seat));
  },
  propose: () => [],
});

const change = defineCommand({
  type: 'seat.change',
  summary: "Change a seat's name, or the characters that it plays.",
  by: 'gm',
  group: CAMPAIGN,
  fields: { seat: z.string(), ...seatChangeSchema.shape },
  check(moment, command) {
    const seat = findSeat(moment, command.seat);
    if (seat instanceof Refusal) return seat;
    const { name = seat.name, characters = seat.characters, externalId } = command;
    const refusal = refuseCharacters(
      moment,
      seat.role,
      characters.filter((id) => !seat.characters.includes(id)),
    );
    return (
      refusal ??
      refuseTaken(moment, seat.id, externalId) ??
      doing((table) => {
        changeSeat(table, { ...seat, name, characters: [...new Set(characters)] });
        link(table, seat.id, externalId);
      })
    );
  },
  propose: () => [],
});

const replaceToken = defineCommand({
  type: 'seat.replaceToken',
  summary: 'Give a seat a new token in place of its old one.',
  by: 'gm',
  group: CAMPAIGN,
  fields: { seat: z.string(), byAdmin: z.boolean() },
  check(moment, { seat: id, byAdmin }) {
    const seat = findSeat(moment, id);
    if (seat instanceof Refusal) return seat;
    return recording(tokenReplaced, { id, name: seat.name, byAdmin });
  },
  propose: () => [],
});

/** These say who may do what, so they come by routes of their own and not as table commands. */
export const seatCommands: CommandKind[] = [add, change, replaceToken, remove];
export const seatEvents = [seatAdded, seatChanged, seatLinked, tokenReplaced, seatRemoved];
