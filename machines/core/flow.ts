import type { AnyStateMachine } from 'xstate';
import { z } from 'zod';
import { defineEvent, type EventKind, type GameEvent, type NameOf, type StoryMarks } from './event.js';
import { idField, type Parsed } from './fields.js';
import type { Reading, Rules } from './game.js';
import { own, sortedValues, without } from './records.js';
import type { Audience, Seat } from './seat.js';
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
  audience?: Audience;
}

export interface FlowKind<F extends Flow> {
  kind: KindName;
  schema: z.ZodType<F>;
  /** Every machine that a flow of this kind could run in this campaign. */
  machines(reading: Reading): AnyStateMachine[];
  machineOf(reading: Reading, flow: F): AnyStateMachine;
  waiting(reading: Reading, flow: F): Wait[];
  /** Who may know of the flow at all; by default, everyone. */
  audience?(state: State, flow: F): Audience | undefined;
  /** The flow without its secrets, for a seat that is not a GM's. */
  view(state: State, flow: F, seat: Seat): F;
  /** Lets go of a character who is about to leave the campaign. */
  release(table: Table, flow: F, character: string): void;
}

export function kindOf(rules: Pick<Rules, 'flows'>, flow: Flow): FlowKind<Flow> {
  const kind = rules.flows.get(flow.kind);
  if (!kind) throw new Error(`No game runs flows of the kind "${flow.kind}".`);
  return kind;
}

export function flowAudience({ rules, state }: Reading, flow: Flow): Audience | undefined {
  return kindOf(rules, flow).audience?.(state, flow);
}

export function isKind<K extends KindName>(flow: Flow | undefined, kind: K): flow is Flows[K] {
  const name: string | undefined = flow?.kind;
  return name === kind;
}

export function flowsOf<K extends KindName>(state: State, kind: K): Flows[K][] {
  return sortedValues(state.flows).filter((flow) => isKind(flow, kind));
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
  definition: StoryMarks<Parsed<S>> & {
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
