import { flowsSeenBy, kindOf } from './flow.js';
import type { Moment } from './game.js';
import { LIMITS } from './limits.js';
import { own } from './records.js';
import { againstRules, type Verdict } from './refusal.js';
import { knownSheets, type Sheet } from './sheet.js';
import { bytesIn, bytesOf, bytesText } from './size.js';
import type { State } from './state.js';
import type { Table } from './table.js';
import { spelledOut } from './words.js';

const FULL = `A campaign holds at most ${bytesText(LIMITS.stateBytes)} of sheets and open flows. Remove or shorten something first.`;
const SEAT_FULL = `A player's sheets, moves and intents hold at most ${bytesText(LIMITS.seatBytes)}. Finish, withdraw or shorten something first.`;

const sum = (things: readonly unknown[]): number =>
  things.reduce<number>((bytes, thing) => bytes + bytesOf(thing), 0);

/** Packs and seats have limits of their own. */
function bytesInPlay(state: State): number {
  const { packs, retiredPacks, seats, recent, ...inPlay }: Record<string, unknown> = { ...state };
  return bytesIn(inPlay);
}

/** Whether one command may do so much. It is asked before any of the work. */
export function refuseWorkload(count: number, bytes: number): Verdict {
  if (count > LIMITS.effects)
    return againstRules(
      `One command applies at most ${LIMITS.effects} effects, counting each once for everyone that it lands on. Send fewer at a time.`,
    );
  return bytes > LIMITS.commandBytes
    ? againstRules(`One command writes at most ${bytesText(LIMITS.commandBytes)}. Send less at a time.`)
    : undefined;
}

/**
 * Keeps a long command out of a flow when there is no room for it. A short one always passes, so that play goes on.
 * A player is judged only by what they can see.
 */
export function refuseLong(moment: Moment, command: object): Verdict {
  const brought = bytesIn(command);
  if (brought <= LIMITS.shortBytes) return undefined;
  const { rules, state, seat } = moment;
  const whole = bytesInPlay(state) + brought;
  if (seat.role === 'gm') return whole > LIMITS.stateBytes ? againstRules(FULL) : undefined;
  if (whole <= LIMITS.seatBytes) return undefined;

  const [sheets, flows] = [knownSheets(moment), flowsSeenBy(moment)];
  const things = flows.flatMap((flow) => kindOf(rules, flow).holdings?.(flow) ?? []);
  const held = seat.characters.flatMap((id) => [
    own(state.characters, id),
    ...things.filter(({ character }) => character === id),
  ]);
  if (sum(held) + brought > LIMITS.seatBytes) return againstRules(SEAT_FULL);
  return sum([...sheets, ...flows]) + brought > LIMITS.stateBytes ? againstRules(FULL) : undefined;
}

/** The fields that have grown, and are no longer short, with their sizes. A short one always has room. */
function grown(before: object | undefined, after: object): [field: string, bytes: number][] {
  if (bytesOf(after) <= LIMITS.shortBytes) return [];
  const earlier: Record<string, unknown> = { ...before };
  return Object.entries(after)
    .map(([field, value]): [string, number] => [field, bytesOf(value)])
    .filter(([field, bytes]) => bytes > Math.max(LIMITS.shortBytes, bytesOf(earlier[field])));
}

/** Whether the GM may write this sheet, or so many like it. */
export function refuseSheet(state: State, sheet: Sheet, copies = 1): Verdict {
  const before = own(state.characters, sheet.id);
  const more = (bytesOf(sheet) - bytesOf(before)) * copies;
  const overflows =
    more > 0 && grown(before, sheet).length > 0 && bytesInPlay(state) + more > LIMITS.stateBytes;
  return refuseWorkload(copies, more) ?? (overflows ? againstRules(FULL) : undefined);
}

/** Whether a player may write this over a sheet of their own. Half of their share stays free for play. */
export function refuseOwnSheet({ state, seat }: Moment, before: Sheet, after: Sheet): Verdict {
  const more = bytesOf(after) - bytesOf(before);
  if (more <= 0) return undefined;
  if (Object.keys(after.attributes).length > LIMITS.list || Object.keys(after.resources).length > LIMITS.list)
    return againstRules(
      `A player writes at most ${LIMITS.list} attributes, and as many resources, on a sheet.`,
    );
  return sum(seat.characters.map((id) => own(state.characters, id))) + more > LIMITS.seatBytes / 2
    ? againstRules(
        `A player fills their sheets to at most ${bytesText(LIMITS.seatBytes / 2)}. Shorten something first.`,
      )
    : undefined;
}

/** Whether play may make this of a sheet, or of the scene. It takes every secret into account. */
export function refuseGrowth(state: State, before: object, after: object, character?: string): Verdict {
  const fields = grown(before, after);
  if (fields.length === 0) return undefined;
  const [field] = fields.find(([, bytes]) => bytes > LIMITS.listBytes) ?? [];
  if (field !== undefined)
    return againstRules(
      `Effects fill "${spelledOut(field)}" to at most ${bytesText(LIMITS.listBytes)}. Clear some first.`,
    );
  const isOverShare = Object.values(state.seats).some(
    ({ role, characters }) =>
      role === 'player' &&
      characters.some((id) => id === character) &&
      sum(characters.map((id) => own(state.characters, id))) > LIMITS.seatBytes,
  );
  if (isOverShare) return againstRules(SEAT_FULL);
  return bytesInPlay(state) > LIMITS.stateBytes ? againstRules(FULL) : undefined;
}

/** One effect on one character or, with none, on the scene. */
interface Landing {
  effect: string;
  character?: string;
  bytes: number;
}

/**
 * Lands an effect if the command and the campaign have room for it, and otherwise notes it in `table.leftOut`. It
 * refuses nothing, since what has gone before may rest on a die or a secret, and a round or a move must be able to end.
 */
export function ifThereIsRoom(
  table: Table,
  { effect, character, bytes }: Landing,
  land: () => Verdict,
): Verdict {
  const { spent, state: before, events } = table;
  const bearerIn = (state: State): object => own(state.characters, character ?? '') ?? state.scene;
  const from = events.length;
  let noRoom = refuseWorkload(++spent.count, (spent.bytes += bytes));
  spent.all = !!noRoom;
  if (!noRoom) {
    const refusal = land();
    if (refusal) return refusal;
    spent.bytes += Math.max(0, sum(events.slice(from).map(({ data }) => data)) - bytes);
    noRoom = refuseGrowth(table.state, bearerIn(before), bearerIn(table.state), character);
    if (noRoom) table.takeBack(from, before);
  }
  table.leftOut ??= noRoom && { effect, why: noRoom.detail };
  return undefined;
}
