import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  type ExecutableActionObject,
  pathToStateValue,
  transition,
} from 'xstate';
import { remembered } from './remembered.js';

/** Where a transition leads, and what it does on the way. */
export interface Step {
  to: AnyStateNode;
  act: () => void;
}

interface Outcome {
  to: AnyStateNode;
  actions: readonly ExecutableActionObject[];
}

interface Standing {
  snapshot: AnyMachineSnapshot;
  outcomes: Map<AnyTransitionDefinition, Outcome>;
}

// Our machines have no `always`, `assign`, history or computed parameters. So only the guards read the
// context, and what XState has worked out once for a state and a transition holds for every flow.
const standingAt = remembered(({ machine, path }: AnyStateNode): Standing => ({
  snapshot: machine.resolveState({ value: pathToStateValue(path), context: {} }),
  outcomes: new Map(),
}));

function leafOf(machine: AnyStateMachine, snapshot: AnyMachineSnapshot): AnyStateNode {
  const path: string[] = [];
  let value: unknown = snapshot.value;
  while (typeof value === 'object' && value !== null) {
    const [key = '', inner]: unknown[] = Object.entries(value)[0] ?? [];
    path.push(String(key));
    value = inner;
  }
  return machine.getStateNodeById([machine.id, ...path, String(value)].join('.'));
}

/** Asks XState for the step that a trigger makes from a state. There is none if no guard lets it pass. */
export function stepFrom(node: AnyStateNode, trigger: string, context: object): Step | undefined {
  const { machine } = node;
  const standing = standingAt(node);
  const snapshot: AnyMachineSnapshot = { ...standing.snapshot, context };
  const event = { type: trigger };
  const [way] = machine.getTransitionData(snapshot, event);
  if (!way) return undefined;

  let outcome = standing.outcomes.get(way);
  if (!outcome) {
    const [next, actions] = transition(machine, snapshot, event);
    // Without this flow's context, which would keep its whole campaign in memory.
    const kept = actions.map((action) => ({ ...action, info: { ...action.info, context: {} } }));
    outcome = { to: leafOf(machine, next), actions: kept };
    standing.outcomes.set(way, outcome);
  }
  const { to, actions } = outcome;
  return { to, act: () => actions.forEach(({ exec, info, params }) => exec?.({ ...info, context }, params)) };
}
