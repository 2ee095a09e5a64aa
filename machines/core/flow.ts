import type { AnyStateMachine } from 'xstate';
import { z } from 'zod';
import {
  defineEvent,
  type EventKind,
  type GameEvent,
  type NameOf,
  type StoryMarks,
  type Versioned,
} from './event.js';
import { idField, type Parsed } from './fields.js';
import type { Moment, Reading, Rules } from './game.js';
import { own, sortedValues, without } from './records.js';
import { firstRefusal, type Verdict } from './refusal.js';
import { remembered } from './remembered.js';
import { type Audience, maySee, type Seat } from './seat.js';
import type { Roster } from './sheet.js';
import type { State } from './state.js';
import type { Table } from './table.js';
import { spelledOut } from './words.js';

export const commonFlow = {
  id: idField,
  seq: z.int().describe('The seq of the event that opened it.'),
  machine: z.string(),
  step: z.string().describe("The machine's top-level state."),
  at: z.string().describe("The machine's whole state, dotted."),
  revision: z.int().describe('Rises whenever `at` changes.'),
};
type CommonFlow = Parsed<typeof commonFlow>;

/** Each game adds its kind of flow here, by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Flows {}
export type KindName = keyof Flows;
export type Flow = Flows[KindName];

export interface Wait {
  type: string;
  /** `gm` or a character. */
  for: string;
  /** Which of several such actions is meant, by some of its fixed fields. */
  fixed?: Record<string, unknown>;
  /** It means the action that does several at once. */
  several?: true;
  /** The command is none of the flow's own, and does not name it. */
  outside?: true;
  audience?: Audience;
}

export interface FlowKind<F extends Flow> {
  kind: KindName;
  schema: z.ZodType<F>;
  /** The machines that it runs in any campaign. */
  machines: readonly AnyStateMachine[];
  /** Machines of the things inside such a flow. They are drawn, but no flow is at their states. */
  innerMachines?: readonly AnyStateMachine[];
  /** Those that this campaign's packs add. */
  machinesOfPacks?(reading: Reading): AnyStateMachine[];
  machineOf(reading: Reading, flow: F): AnyStateMachine;
  /** In the order in which they should be offered. Each must be an action that would be accepted. */
  waiting(reading: Reading, flow: F): Wait[];
  /** What an action with these fixed fields means, as a text that changes when that does. By default, the revision. */
  senseOf?(flow: F, fixed: Record<string, unknown>): string;
  /** For a flow whose events have headings: the one that it now stands under. */
  heading?(flow: F): string;
  /** Who may know of the flow at all; by default, everyone. */
  audience?(state: State, flow: F): Audience | undefined;
  /** The flow without its secrets, for a seat that is not a GM's. */
  view(roster: Roster, flow: F, seat: Seat): F;
  /** The parts of it that a player fills with words, which count against their share of the state. */
  holdings?(flow: F): { character: string }[];
  /** Why a flow that runs inside one of these may not go on for now. */
  pauses?(reading: Reading, flow: string): Verdict;
  /** Lets go of a character who is about to leave the campaign. */
  release(table: Table, flow: F, character: string): void;
}

export function kindOf(rules: Pick<Rules, 'flows'>, flow: Flow): FlowKind<Flow> {
  const kind = rules.flows.get(flow.kind);
  if (!kind) throw new Error(`No game runs flows of the kind "${flow.kind}".`);
  return kind;
}

export function machinesIn(reading: Reading, kind: FlowKind<Flow>): AnyStateMachine[] {
  return [...kind.machines, ...(kind.machinesOfPacks?.(reading) ?? [])];
}

export function refusePaused(reading: Reading, flow: string): Verdict {
  return firstRefusal([...reading.rules.flows.values()], (kind) => kind.pauses?.(reading, flow));
}

export function flowAudience({ rules, state }: Reading, flow: Flow): Audience | undefined {
  return kindOf(rules, flow).audience?.(state, flow);
}

/** The flows that a seat knows of, without their secrets. */
export function flowsSeenBy(moment: Moment): Flow[] {
  const { rules, state, seat } = moment;
  return Object.values(state.flows)
    .filter((flow) => maySee(seat, flowAudience(moment, flow)))
    .map((flow) => (seat.role === 'gm' ? flow : kindOf(rules, flow).view(state, flow, seat)));
}

export function isKind<K extends KindName>(flow: Flow | undefined, kind: K): flow is Flows[K] {
  const name: string | undefined = flow?.kind;
  return name === kind;
}

const inOrder = remembered((flows: State['flows']) => sortedValues(flows));

export function flowsOf<K extends KindName>(state: State, kind: K): Flows[K][] {
  return inOrder(state.flows).filter((flow) => isKind(flow, kind));
}

/** For a flow that the rules know to be open. */
export function flowOf<K extends KindName>(state: State, kind: K, id: string | undefined): Flows[K] {
  const flow = own(state.flows, id ?? '');
  if (!isKind(flow, kind)) throw new Error(`No ${kind} flow "${id ?? ''}" is open.`);
  return flow;
}

export function withFlow(state: State, flow: Flow): State {
  return { ...state, flows: { ...state.flows, [flow.id]: flow } };
}

function standingAt(at: string, revision: number): Pick<CommonFlow, 'step' | 'at' | 'revision'> {
  return { step: at.split('.', 1).join(), at, revision };
}

/** The common fields of the flow that this event opens. */
export function openedBy(event: GameEvent, machine: string, at: string): CommonFlow {
  if (event.flow === undefined) throw new Error(`A ${event.type} event must name its flow.`);
  return { id: event.flow, seq: event.seq, machine, ...standingAt(at, event.seq) };
}

/** An event that changes the flow that it belongs to. */
export function defineFlowEvent<K extends KindName, S extends z.ZodRawShape>(
  kind: K,
  definition: StoryMarks<Parsed<S>> &
    Versioned<Parsed<S>> & {
      type: string;
      data: S;
      about?: (data: Parsed<S>) => readonly string[];
      change: (flow: Flows[K], data: Parsed<S>) => Flows[K];
      sentence: (data: Parsed<S>, nameOf: NameOf) => string;
    },
): EventKind<Parsed<S>> {
  const { change, ...rest } = definition;
  return defineEvent({
    ...rest,
    evolve: (state, data, event) => withFlow(state, change(flowOf(state, kind, event.flow), data)),
  });
}

const placeWords = (at: string): string => spelledOut(at).replaceAll('.', ' / ');

export const flowTransitioned = defineEvent({
  type: 'flow.transitioned',
  telling: () => 'bookkeeping',
  data: { machine: z.string(), from: z.string(), to: z.string(), trigger: z.string() },
  evolve: (state, { from, to }, event) => {
    const flow = own(state.flows, event.flow ?? '');
    if (!flow) throw new Error(`No flow "${event.flow ?? ''}" is open.`);
    return from === to ? state : withFlow(state, { ...flow, ...standingAt(to, event.seq) });
  },
  sentence: ({ from, to }) =>
    from === to
      ? `Play stays at ${placeWords(to)}.`
      : `Play goes from ${placeWords(from)} to ${placeWords(to)}.`,
});

export const flowClosed = defineEvent({
  type: 'flow.closed',
  telling: ({ outcome }) => (outcome === 'resolved' ? 'detail' : 'beat'),
  data: {
    machine: z.string(),
    title: z.string(),
    outcome: z.string().describe("The machine's final state."),
  },
  evolve: (state, _data, event) => ({ ...state, flows: without(state.flows, event.flow ?? '') }),
  sentence: ({ title, outcome }) => `${title} is ${outcome === 'ended' ? 'over' : spelledOut(outcome)}.`,
});
