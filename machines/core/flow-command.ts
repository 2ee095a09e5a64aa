import { z } from 'zod';
import {
  type Batch,
  type CommandKind,
  commandSchema,
  maySend,
  type Proposal,
  refuseSender,
  type SentBy,
} from './command.js';
import type { GameEvent } from './event.js';
import { idField, objectOf, type Parsed } from './fields.js';
import {
  type Flow,
  flowAudience,
  flowOf,
  type Flows,
  flowsOf,
  isKind,
  type KindName,
  kindOf,
  refusePaused,
} from './flow.js';
import type { Moment, Reading } from './game.js';
import { advance, inFlow, refuseOutOfOrder, refuseStep, takes } from './machine.js';
import type { Odds } from './odds.js';
import type { Checked } from './plan.js';
import { own } from './records.js';
import { notFound, notNow, Refusal, type Verdict } from './refusal.js';
import { refuseLong } from './room.js';
import { type Audience, maySee } from './seat.js';
import { quoted, whatWouldWork } from './words.js';

function knownFlows<K extends KindName>(moment: Moment, kind: K): Flows[K][] {
  return flowsOf(moment.state, kind).filter((flow) => maySee(moment.seat, flowAudience(moment, flow)));
}

export function findFlow<K extends KindName>(moment: Moment, kind: K, id: string): Flows[K] | Refusal {
  const flow = own(moment.state.flows, id);
  if (isKind(flow, kind) && maySee(moment.seat, flowAudience(moment, flow))) return flow;
  const known = knownFlows(moment, kind).map((other) => other.id);
  return notFound(`No ${kind} flow ${quoted(id)} is open. ${whatWouldWork(id, known)}`);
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

/** Ties a proposal or a batch to its flow, and to how that stands. */
function forFlow(moment: Moment, flow: Flow, proposed: Proposal | Batch): Proposal | Batch {
  const senseOf = (fixed: Proposal['fixed'] = {}): string =>
    `${flow.seq} ${kindOf(moment.rules, flow).senseOf?.(flow, fixed) ?? flow.revision}`;
  const tie = (proposal: Proposal): Proposal => {
    const fixed = { flow: flow.id, revision: flow.revision, ...proposal.fixed };
    return { ...proposal, fixed, sense: `${senseOf(fixed)} ${proposal.sense ?? ''}` };
  };
  if (!('standing' in proposed)) return tie(proposed);
  return {
    standing: `${flow.at} ${proposed.standing}`,
    propose: proposed.propose,
    tie,
    tiedTo: `${flow.id} ${senseOf()}`,
  };
}

export interface FlowCommand<K extends KindName, S extends z.ZodRawShape> {
  type: string;
  summary: string;
  by: SentBy;
  group: string;
  fields: S;
  /** Refuses a seat whose command this is not, before the step is looked at. */
  permit?: (moment: Moment, flow: Flows[K], command: Parsed<S>) => Verdict;
  /** Whether it may be sent while a host has the flow paused. */
  evenIfPaused?: boolean;
  /** Plans what the command itself brings about, before the machine's step. With no plan, the guards are its check. */
  check?: (moment: Moment, flow: Flows[K], command: Parsed<S>) => Checked | undefined;
  /** Plans what follows that step. */
  afterwards?: (moment: Moment, flow: Flows[K], command: Parsed<S>) => Checked | undefined;
  odds?: (reading: Reading, flow: Flows[K], command: Parsed<S>) => Odds | undefined;
  /** Asked only at steps that take the command. */
  propose: (moment: Moment, flow: Flows[K]) => Iterable<Proposal | Batch>;
}

/** A command that is a trigger of a flow's machine. The machine alone says at which steps it fits. */
export function defineFlowCommand<K extends KindName, S extends z.ZodRawShape>(
  kind: K,
  definition: FlowCommand<K, S>,
): CommandKind<Parsed<S> & Parsed<typeof flowFields>> {
  const { type, summary, by, group, permit, evenIfPaused, check, afterwards, odds, propose } = definition;
  return {
    type,
    summary,
    by,
    group,
    schema: commandSchema(type, summary, objectOf(definition.fields, flowFields)),
    check(moment, command) {
      const flow = findFlow(moment, kind, command.flow);
      if (flow instanceof Refusal) return flow;
      const first =
        refuseSender(moment.seat, type, by) ??
        permit?.(moment, flow, command) ??
        refuseOldRevision(flow, command.revision) ??
        refuseOutOfOrder(moment, flow, type) ??
        (evenIfPaused ? undefined : refusePaused(moment, flow.id)) ??
        refuseLong(moment, command) ??
        check?.(moment, flow, command) ??
        refuseStep(moment, flow, type);
      if (first instanceof Refusal) return first;
      const last = afterwards?.(moment, flow, command);
      if (last instanceof Refusal) return last;
      return (table) =>
        inFlow(table, flow, () => {
          const from = table.events.length;
          return (
            first?.(table) ??
            table.before(audienceOfAll(table.events.slice(from), flow), () =>
              advance(table, flow.id, type),
            ) ??
            last?.(table)
          );
        });
    },
    odds: odds && ((reading, command) => odds(reading, flowOf(reading.state, kind, command.flow), command)),
    propose: (moment) =>
      maySend(moment.seat, by)
        ? knownFlows(moment, kind).flatMap((flow) =>
            takes(moment, flow, type)
              ? Array.from(propose(moment, flow), (one) => forFlow(moment, flow, one))
              : [],
          )
        : [],
    absences(moment) {
      const flows = knownFlows(moment, kind);
      if (flows.length === 0) return [{ title: summary, why: `No ${kind} flow is open.` }];
      return flows.flatMap((flow) => {
        const refusal = refuseOutOfOrder(moment, flow, type);
        return refusal ? { title: summary, fixed: { flow: flow.id }, why: refusal.detail } : [];
      });
    },
  };
}
