import type { z } from 'zod';
import type { Fields } from '../core/command.js';
import { optionalChoice } from '../core/fields.js';
import { flowClosed, isKind } from '../core/flow.js';
import { type Moment, whenever } from '../core/game.js';
import type { Admission, Guest, Host } from '../core/host.js';
import { invalidAt } from '../core/parse.js';
import { own } from '../core/records.js';
import { againstRules, type Refusal } from '../core/refusal.js';
import type { Table } from '../core/table.js';
import { boundsOf } from './pack/band.js';
import type { Move } from './pack/compile.js';
import { moveOf } from './pack/library.js';

/** Asks the fight to wait for a move, if the move names an intent. */
export function seekAdmission(
  table: Table,
  move: Move,
  asked: Omit<Guest, 'intent' | 'defends'> & { intent?: string },
): Admission | Refusal | undefined {
  const { intent, against } = asked;
  if (against !== undefined && !move.defends)
    return againstRules(`${move.name} does not answer an attack. Leave out against.`);
  if (intent === undefined) {
    return against === undefined
      ? undefined
      : invalidAt(['intent'], 'is missing; a defence in a fight is a reaction or a Main Intent');
  }
  for (const host of table.rules.hosts) {
    const answer = host.admit(table, { ...asked, intent, defends: move.defends });
    if (answer) return answer;
  }
  return againstRules('This character is in no fight. Leave out intent.');
}

export type Openings = ReturnType<Host['openings']>;

export function openingsFor(moment: Moment, character: string): Openings {
  const all = moment.rules.hosts.map((host) => host.openings(moment, character));
  return { intents: all.flatMap(({ intents }) => intents), attacks: all.flatMap(({ attacks }) => attacks) };
}

export function hostFields(
  { intents, attacks }: Openings,
  move: Move,
): Record<string, z.ZodType | undefined> {
  return { intent: optionalChoice(intents), against: optionalChoice(move.defends ? attacks : []) };
}

/** A character whose intent is due most likely means the move to resolve it. */
export function* hostedFirst({ intents: [due] }: Openings, examples: Iterable<Fields>): Iterable<Fields> {
  for (const example of examples) {
    if (due) yield { intent: due.id, ...example };
    yield example;
  }
}

/** Tells the fight how a move inside it ended. Its lowest band is a failure. */
export const reportToHost = whenever(flowClosed, (table, event, before) => {
  const flow = own(before.flows, event.flow ?? '');
  if (!isKind(flow, 'move') || !flow.within) return;
  const { bands } = moveOf({ rules: table.rules, state: before }, flow);
  const missed =
    bands.length > 1 && bands.some((band) => band.id === flow.roll?.band && boundsOf(band).low === -Infinity);
  const outcome = event.data.outcome !== 'resolved' ? 'abandoned' : missed ? 'failed' : 'done';
  const move = { flow: flow.id, flowSeq: flow.seq, name: flow.name, total: flow.roll?.total };
  for (const host of table.rules.hosts) {
    host.settle(table, { outcome, move, protects: flow.target ?? flow.character, defence: flow.defence });
  }
});
