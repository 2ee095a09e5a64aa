import { idField } from './fields.js';
import { type Flow, flowAudience, flowsSeenBy, type KindName } from './flow.js';
import type { Moment } from './game.js';
import { LIMITS } from './limits.js';
import { madeId, refuseSecretId } from './new-id.js';
import { own } from './records.js';
import { againstRules, notNow, type Refusal, type Verdict } from './refusal.js';
import { maySee } from './seat.js';
import { isPlayed } from './sheet.js';
import { bytesOf, bytesText } from './size.js';
import type { Table } from './table.js';
import { screenOf } from './veil.js';

export const newFlowField = idField.optional().describe('An id for the new flow; by default one is made.');

export interface NewFlow {
  /** The id that the command asks for. */
  id?: string;
  /** Whose it is, unless it is a fight or the like. */
  character?: string;
}

const ownerOf = (flow: Flow): string => ('character' in flow ? flow.character : '');

/** Whose flows count together with this character's: a player's own, or else all that the GM runs. */
function shareOf(
  { state, seat }: Moment,
  character = '',
): { includes: (owner: string) => boolean; flows: number; bytes: number } {
  const isOwn = seat.role === 'player' && seat.characters.includes(character);
  if (!isOwn && !isPlayed(state, character))
    return { includes: (owner) => !isPlayed(state, owner), flows: LIMITS.gmFlows, bytes: LIMITS.stateBytes };
  const owners = isOwn ? seat.characters : [character];
  return { includes: (owner) => owners.includes(owner), flows: LIMITS.seatFlows, bytes: LIMITS.seatBytes };
}

/** A seat can always have a few, so that no other can take them all. Only those that it can see count against it. */
function refuseAnother(moment: Moment, character: string | undefined): Verdict {
  const { flows } = moment.state;
  const open = Object.keys(flows).length;
  if (open < LIMITS.openFlows && bytesOf(flows) <= LIMITS.seatBytes) return undefined;
  if (open >= LIMITS.allFlows)
    return againstRules(
      `No campaign holds more than ${LIMITS.allFlows} open flows. Finish or cancel one first.`,
    );
  const seen = flowsSeenBy(moment);
  const share = shareOf(moment, character);
  const owners = [...new Set(seen.map(ownerOf))].filter(share.includes);
  const held = seen.filter((flow) => owners.includes(ownerOf(flow)));
  if (held.length < share.flows) return undefined;
  if (seen.length >= LIMITS.openFlows)
    return againstRules(
      `With ${LIMITS.openFlows} flows open, each player may have ${LIMITS.seatFlows} and the GM ${LIMITS.gmFlows}. Finish or cancel one first.`,
    );
  return bytesOf(held) > share.bytes
    ? againstRules(`Those that are open hold over ${bytesText(share.bytes)}. Finish or cancel a flow first.`)
    : undefined;
}

const notFree = (id: string): Refusal =>
  notNow(`The flow id "${id}" is not free. Choose another, or leave it out.`);

export function refuseNewFlow(moment: Moment, { id, character }: NewFlow): Verdict {
  const holder = own(moment.state.flows, id ?? '');
  return (
    refuseAnother(moment, character) ??
    refuseSecretId(moment.seat, id) ??
    (holder && maySee(moment.seat, flowAudience(moment, holder)) ? notFree(holder.id) : undefined)
  );
}

/** The id of a flow that opens now. If a secret flow has the one that is wanted, the rest is judged under another. */
export function newFlowId(table: Table, kind: KindName, { id, character = '' }: NewFlow): string {
  const { flows, characters } = table.state;
  if (id !== undefined && !Object.hasOwn(flows, id)) return id;
  if (id !== undefined) table.refuseForSecret(notFree(id));
  return madeId(table, kind, flows, !!screenOf(own(characters, character)));
}
