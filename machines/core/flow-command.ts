import { z } from 'zod';
import { type CommandKind, commandSchema, type Proposal, refuseSender, type Sender } from './command.js';
import type { GameEvent } from './event.js';
import { idField, objectOf, type Parsed } from './fields.js';
import { type Flow, flowAudience, flowOf, type Flows, flowsOf, isKind, type KindName } from './flow.js';
import type { Moment, Reading } from './game.js';
import { refusePaused } from './host.js';
import { LIMITS } from './limits.js';
import { advance, inFlow, refuseOutOfOrder, takes } from './machine.js';
import type { Odds } from './odds.js';
import { own } from './records.js';
import { againstRules, notFound, notNow, Refusal, type Verdict } from './refusal.js';
import { type Audience, maySee } from './seat.js';
import type { Table } from './table.js';
import { freshId, quoted, whatWouldWork } from './words.js';

function knownFlows<K extends KindName>(moment: Moment, kind: K): Flows[K][] {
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

/** A command that told the flow only secrets is itself kept as quiet as they are. */
function audienceOfAll(events: readonly GameEvent[], flow: Flow): Audience | undefined {
  const audiences = events.filter((event) => event.flow === flow.id).map(({ audience }) => audience);
  return audiences.includes(undefined) ? undefined : audiences[0];
}

export interface FlowCommand<K extends KindName, S extends z.ZodRawShape> {
  type: string;
  summary: string;
  by: Sender;
  fields: S;
  /** Refuses a seat whose command this is not, before the step is looked at. */
  permit?: (moment: Moment, flow: Flows[K], command: Parsed<S>) => Verdict;
  /** Whether it may be sent while a host has the flow paused. */
  evenIfPaused?: boolean;
  /** Records what the command itself brings about. The machine then takes its step. */
  deed?: (table: Table, flow: Flows[K], command: Parsed<S>) => Verdict;
  /** Runs once the machine has taken that step. */
  afterwards?: (table: Table, flow: Flows[K], command: Parsed<S>) => Verdict;
  odds?: (reading: Reading, flow: Flows[K], command: Parsed<S>) => Odds;
  /** Asked only at steps that take the command. */
  propose: (moment: Moment, flow: Flows[K]) => Iterable<Proposal>;
}

/** A command that is a trigger of a flow's machine. The machine alone says at which steps it fits. */
export function defineFlowCommand<K extends KindName, S extends z.ZodRawShape>(
  kind: K,
  definition: FlowCommand<K, S>,
): CommandKind<Parsed<S> & Parsed<typeof flowFields>> {
  const { type, summary, by, permit, evenIfPaused, deed, afterwards, odds, propose } = definition;
  return {
    type,
    summary,
    by,
    schema: commandSchema(type, summary, objectOf(definition.fields, flowFields)),
    decide(table, command) {
      const flow = findFlow(table, kind, command.flow);
      if (flow instanceof Refusal) return flow;
      const take = (): Verdict => {
        const first = table.events.length;
        return (
          deed?.(table, flow, command) ??
          table.before(audienceOfAll(table.events.slice(first), flow), () => advance(table, flow.id, type)) ??
          afterwards?.(table, flow, command)
        );
      };
      return (
        refuseSender(table.seat, type, by) ??
        permit?.(table, flow, command) ??
        refuseOldRevision(flow, command.revision) ??
        refuseOutOfOrder(table, flow, type) ??
        (evenIfPaused ? undefined : refusePaused(table, flow.id)) ??
        inFlow(table, flow, take)
      );
    },
    odds: odds && ((reading, command) => odds(reading, flowOf(reading.state, kind, command.flow), command)),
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
