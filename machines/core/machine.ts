import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { z } from 'zod';
import {
  type Flow,
  flowAudience,
  flowClosed,
  flowOf,
  type Flows,
  flowTransitioned,
  type KindName,
  kindOf,
} from './flow.js';
import type { Moment, Reading } from './game.js';
import { own } from './records.js';
import { notNow, type Refusal, type Verdict } from './refusal.js';
import { remembered } from './remembered.js';
import { stepFrom } from './step.js';
import { Table } from './table.js';
import { listed, spelledOut } from './words.js';

/**
 * The trigger of a step that nobody asks for. It stands in for XState's `always`, which would run
 * its guards before the events of the step ahead of it were folded.
 */
export const AUTO = 'auto';

/** The tag of a state that a flow always leaves by itself, so that no command ever finds it there. */
export const PASSING = 'passing';

/** The tag of the top-level states that an overview shows. With none tagged, it shows all that are not final. */
export const MAIN_LINE = 'main line';

export const isPassing = (node: AnyStateNode): boolean => node.tags.includes(PASSING);

/** A machine's context: a window on the folded state, which keeps the reason of the first guard to fail. */
export class FlowContext<K extends KindName> {
  refusal: Verdict;

  constructor(
    readonly moment: Moment,
    private readonly kind: K,
    private readonly id: string,
  ) {}

  get flow(): Flows[K] {
    return flowOf(this.moment.state, this.kind, this.id);
  }

  get table(): Table {
    if (this.moment instanceof Table) return this.moment;
    throw new Error('An action ran while only the guards were asked.');
  }
}

const stepMetaSchema = z.object({
  /** Who must act for the flow to go on. */
  actor: z.enum(['gm', 'player', 'everyone']).optional(),
  /** Who does what here, in a sentence. */
  says: z.string().optional(),
  /** The commands that it waits on; any one will do. */
  awaits: z.array(z.string()).default([]),
  /** Commands that fit here and in the states within, but act on something inside the flow and not on its step. */
  allows: z.array(z.string()).default([]),
});
export type StepMeta = z.input<typeof stepMetaSchema>;

export function waitsOn(actor: StepMeta['actor'], ...awaits: string[]): StepMeta {
  return { actor, awaits };
}

/** Transitions for commands that fit a state and leave the flow in it. */
export function staying(...triggers: string[]): Record<string, { description: string }> {
  return Object.fromEntries(
    triggers.map((trigger) => [trigger, { description: spelledOut(trigger.replace(/^\w+\./, '')) }]),
  );
}

export const metaOf = remembered((node: AnyStateNode): z.output<typeof stepMetaSchema> =>
  stepMetaSchema.parse(node.meta ?? {}),
);

/** The `types` of a flow's machine, for XState's `setup`. */
export function flowTypes<K extends KindName>(): {
  context?: FlowContext<K>;
  input?: FlowContext<K>;
  events?: { type: string };
} {
  return {};
}

type Implementation<K extends KindName, Params, Result> = (
  args: { context: FlowContext<K> },
  params: Params,
) => Result;

/** Makes a guard of a rule. If no transition is left, the rule's refusal is the command's. */
export function guard<K extends KindName, Params = undefined>(
  rule: (moment: Moment, flow: Flows[K], params: Params) => Verdict,
): Implementation<K, Params, boolean> {
  return ({ context }, params) => {
    const refusal = rule(context.moment, context.flow, params);
    context.refusal ??= refusal;
    return !refusal;
  };
}

/** Makes a guard that only picks among transitions, and refuses nothing. */
export function when<K extends KindName, Params = undefined>(
  holds: (moment: Moment, flow: Flows[K], params: Params) => boolean,
): Implementation<K, Params, boolean> {
  return ({ context }, params) => holds(context.moment, context.flow, params);
}

/** Makes an action of a function of the table and the flow. */
export function onFlow<K extends KindName, Params = undefined>(
  body: (table: Table, flow: Flows[K], params: Params) => unknown,
): Implementation<K, Params, unknown> {
  return ({ context }, params) => body(context.table, context.flow, params);
}

export function machineOf(reading: Reading, flow: Flow): AnyStateMachine {
  return kindOf(reading.rules, flow).machineOf(reading, flow);
}

const nodesUnder = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...nodesUnder(child)]);

const nodesOf = remembered(
  ({ root }: AnyStateMachine) => new Map(nodesUnder(root).map((node) => [node.path.join('.'), node])),
);

export function nodeAt(machine: AnyStateMachine, at: string): AnyStateNode {
  const node = nodesOf(machine).get(at);
  if (!node) throw new Error(`The machine "${machine.id}" has no state "${at}".`);
  return node;
}

/** Every trigger that fits a state, by a transition or because it is allowed. */
const triggersAt = remembered((node: AnyStateNode): ReadonlySet<string> => {
  const inherited = node.parent ? triggersAt(node.parent) : [];
  return new Set([...inherited, ...node.transitions.keys(), ...metaOf(node).allows]);
});

function allows(node: AnyStateNode | undefined, trigger: string): boolean {
  return node !== undefined && (metaOf(node).allows.includes(trigger) || allows(node.parent, trigger));
}

/** Whether a trigger fits the flow's step, whatever the guards would say. */
export function takes(reading: Reading, flow: Flow, trigger: string): boolean {
  return triggersAt(nodeAt(machineOf(reading, flow), flow.at)).has(trigger);
}

export function refuseOutOfOrder(reading: Reading, flow: Flow, trigger: string): Verdict {
  return takes(reading, flow, trigger) ? undefined : outOfOrder(reading, flow, trigger);
}

function outOfOrder(reading: Reading, flow: Flow, trigger: string): Refusal {
  const node = nodeAt(machineOf(reading, flow), flow.at);
  const { actor, awaits } = metaOf(node);
  const from = actor === 'gm' || actor === 'player' ? ` from the ${actor === 'gm' ? 'GM' : actor}` : '';
  const next = awaits.length > 0 ? ` It waits for ${listed(awaits, 'or')}${from}.` : '';
  return notNow(
    `${trigger} does not fit "${flow.id}" now, at the step "${node.description ?? flow.at}".${next}`,
  );
}

/** What the machine's guards have against a trigger that fits the step. It takes no step. */
export function refuseStep(moment: Moment, flow: Flow, trigger: string): Verdict {
  const from = nodeAt(machineOf(moment, flow), flow.at);
  const context = new FlowContext(moment, flow.kind, flow.id);
  if (allows(from, trigger) || stepFrom(from, trigger, context)) return undefined;
  return context.refusal ?? outOfOrder(moment, flow, trigger);
}

export function inFlow<T>(table: Table, flow: Flow, deed: () => T): T {
  return table.within({ flow, audience: flowAudience(table, flow) }, deed);
}

/** Has XState take one transition, logs it, and then runs its actions, so the log reads cause first. */
function takeTransition(table: Table, flow: Flow, trigger: string): Verdict | 'no way' {
  const machine = machineOf(table, flow);
  const context = new FlowContext(table, flow.kind, flow.id);
  const from = nodeAt(machine, flow.at);
  const step = allows(from, trigger) ? { to: from, act: () => undefined } : stepFrom(from, trigger, context);
  if (!step) return context.refusal ?? 'no way';

  const to = step.to.path.join('.');
  const log = (): void => table.record(flowTransitioned, { machine: machine.id, from: flow.at, to, trigger });
  // A change of step shows to all who see the flow, even if what brought it about is secret.
  if (to === flow.at) log();
  else inFlow(table, flow, log);
  inFlow(table, flow, () => {
    step.act();
    if (step.to.type !== 'final') return;
    table.record(flowClosed, {
      machine: machine.id,
      title: machine.root.description ?? machine.id,
      outcome: to,
    });
  });
  return undefined;
}

const MOST_AUTOMATIC_STEPS = 100;

/** Takes every step that needs nobody. */
export function runOn(table: Table, id: string): void {
  for (let taken = 0; taken < MOST_AUTOMATIC_STEPS; taken++) {
    const flow = own(table.state.flows, id);
    if (!flow || !takes(table, flow, AUTO)) return;
    if (!takeTransition(table, flow, AUTO)) continue;
    if (!isPassing(nodeAt(machineOf(table, flow), flow.at))) return;
    throw new Error(`The machine of "${id}" has no way on from ${flow.at}.`);
  }
  throw new Error(`The machine of "${id}" loops by itself.`);
}

/** Moves a flow on from the facts just recorded: by this trigger, and then as far as it goes by itself. */
export function advance(table: Table, id: string, trigger: string): Verdict {
  const flow = own(table.state.flows, id);
  if (!flow) throw new Error(`No flow "${id}" is open.`);
  const refusal = takeTransition(table, flow, trigger);
  if (refusal) return refusal === 'no way' ? outOfOrder(table, flow, trigger) : refusal;
  runOn(table, id);
  return undefined;
}
