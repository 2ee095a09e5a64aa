import { z } from 'zod';
import { type CommandKind, commandSchema, type Proposal, refuseSender, type Sender } from './command.js';
import { idField, objectOf, type Parsed } from './fields.js';
import { type Flow, flowAudience, type Flows, flowsOf, isKind, type KindName } from './flow.js';
import type { Moment } from './game.js';
import { LIMITS } from './limits.js';
import { advance, inFlow, refuseOutOfOrder, takes } from './machine.js';
import { own } from './records.js';
import { againstRules, notFound, notNow, Refusal, type Verdict } from './refusal.js';
import { type Audience, maySee } from './seat.js';
import type { Table } from './table.js';
import { freshId, quoted, whatWouldWork } from './words.js';

export function knownFlows<K extends KindName>(moment: Moment, kind: K): Flows[K][] {
  return flowsOf(moment.state, kind).filter((flow) => maySee(moment.seat, flowAudience(moment, flow)));
}

export function findFlow<K extends KindName>(moment: Moment, kind: K, id: string): Flows[K] | Refusal {
  const flow = own(moment.state.flows, id);
  if (isKind(flow, kind) && maySee(moment.seat, flowAudience(moment, flow))) return flow;
  const known = knownFlows(moment, kind).map((other) => other.id);
  return notFound(`No ${kind} flow ${quoted(id)} is open. ${whatWouldWork(id, known)}`);
}

export const newFlowField = idField.optional().describe('An id for the new flow; by default one is made.');

/** The id that a flow opened now would have. */
export function newFlowId(table: Table, kind: KindName, wanted: string | undefined): string | Refusal {
  const { flows } = table.state;
  if (Object.keys(flows).length >= LIMITS.openFlows) {
    return againstRules(
      `A campaign holds at most ${LIMITS.openFlows} open flows. Finish or cancel one first.`,
    );
  }
  if (wanted === undefined)
    return freshId(`${kind}-${table.nextSeq}`, kind, (id) => Object.hasOwn(flows, id));
  return Object.hasOwn(flows, wanted)
    ? notNow(`The flow id "${wanted}" is not free. Choose another, or leave it out.`)
    : wanted;
}

const flowFields = {
  flow: idField,
  revision: z
    .int()
    .optional()
    .describe("The flow's revision as last seen. If it has moved on, the command is refused."),
};

export function refuseOldRevision(flow: Flow, revision: number | undefined): Verdict {
  if (revision === undefined || revision === flow.revision) return undefined;
  return notNow(
    `"${flow.id}" has moved on from revision ${revision} to ${flow.revision}. Fetch the actions again.`,
  );
}

export interface FlowCommand<K extends KindName, S extends z.ZodRawShape> {
  type: string;
  summary: string;
  by: Sender;
  fields: S;
  /** Refuses a seat whose command this is not, before the step is looked at. */
  permit?: (moment: Moment, flow: Flows[K], command: Parsed<S>) => Verdict;
  /** Who may know that the command was given, where that is fewer than see the flow. */
  audience?: (moment: Moment, flow: Flows[K], command: Parsed<S>) => Audience | undefined;
  /** Records what the command itself brings about. The machine then takes its step. */
  deed?: (table: Table, flow: Flows[K], command: Parsed<S>) => Verdict;
  /** Asked only at steps that take the command. */
  propose: (moment: Moment, flow: Flows[K]) => Iterable<Proposal>;
}

/** A command that is a trigger of a flow's machine. The machine alone says at which steps it fits. */
export function defineFlowCommand<K extends KindName, S extends z.ZodRawShape>(
  kind: K,
  definition: FlowCommand<K, S>,
): CommandKind<Parsed<S> & Parsed<typeof flowFields>> {
  const { type, summary, by, permit, audience, deed, propose } = definition;
  return {
    type,
    summary,
    by,
    schema: commandSchema(type, summary, objectOf(definition.fields, flowFields)),
    decide(table, command) {
      const flow = findFlow(table, kind, command.flow);
      if (flow instanceof Refusal) return flow;
      const take = (): Verdict => deed?.(table, flow, command) ?? advance(table, flow.id, type);
      return (
        refuseSender(table.seat, type, by) ??
        permit?.(table, flow, command) ??
        refuseOldRevision(flow, command.revision) ??
        refuseOutOfOrder(table, flow, type) ??
        inFlow(table, flow, () => table.before(audience?.(table, flow, command), take))
      );
    },
    *propose(moment) {
      if (refuseSender(moment.seat, type, by)) return;
      for (const flow of knownFlows(moment, kind).filter((open) => takes(moment, open, type))) {
        for (const proposal of propose(moment, flow)) {
          yield { ...proposal, fixed: { flow: flow.id, revision: flow.revision, ...proposal.fixed } };
        }
      }
    },
  };
}
