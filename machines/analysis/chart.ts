import { type DirectedGraphEdge, type DirectedGraphNode, toDirectedGraph } from './graph.js';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { metaOf, type StepMeta } from '../core/machine.js';

export interface ChartState {
  /** Dotted, as `flow.transitioned` names it. */
  id: string;
  title: string;
  actor?: StepMeta['actor'];
  final: boolean;
}

export interface ChartTransition {
  from: string;
  to: string;
  trigger: string;
  label: string;
  /** The state that holds the transition, where that is a parent of `from`; empty for the whole machine. */
  inheritedFrom?: string;
}

/** A machine as a flat graph: the states that a flow can be at, and every step between them. */
export interface Chart {
  id: string;
  title: string;
  initial: string;
  states: ChartState[];
  transitions: ChartTransition[];
}

const idOf = (node: AnyStateNode): string => node.path.join('.');

const triggerOf = ({ transition }: DirectedGraphEdge): string => String(transition.eventType);

function enteredAt(node: AnyStateNode): AnyStateNode {
  const [first] = node.type === 'compound' ? node.initial.target : [];
  return first ? enteredAt(first) : node;
}

function leavesOf(graph: DirectedGraphNode, parents: DirectedGraphNode[] = []): DirectedGraphNode[][] {
  const line = [graph, ...parents];
  return graph.children.length === 0 ? [line] : graph.children.flatMap((child) => leavesOf(child, line));
}

/** A state's own transitions, and its parents' for the triggers that it does not always take itself. */
function transitionsFrom(line: DirectedGraphNode[]): ChartTransition[] {
  const [leaf] = line;
  if (!leaf || leaf.stateNode.type === 'final') return [];
  const from = idOf(leaf.stateNode);
  const settled = new Set<string>();
  return line.flatMap((holder) => {
    const edges = holder.edges.filter((edge) => !settled.has(triggerOf(edge)));
    for (const edge of edges) if (!edge.transition.guard) settled.add(triggerOf(edge));
    return edges.map((edge) => ({
      from,
      to: edge.transition.target ? idOf(enteredAt(edge.target)) : from,
      trigger: triggerOf(edge),
      label: edge.transition.description ?? '',
      ...(holder !== leaf && { inheritedFrom: idOf(holder.stateNode) }),
    }));
  });
}

/** Read off the machine that runs, so it cannot fall out of step with the rules. */
export function chartFrom(machine: AnyStateMachine): Chart {
  const lines = leavesOf(toDirectedGraph(machine));
  const leaves = lines.flatMap(([leaf]) => (leaf ? [leaf.stateNode] : []));
  return {
    id: machine.id,
    title: machine.root.description ?? machine.id,
    initial: idOf(enteredAt(machine.root)),
    states: leaves.map((node) => ({
      id: idOf(node),
      title: node.description ?? node.key,
      actor: metaOf(node).actor,
      final: node.type === 'final',
    })),
    transitions: lines.flatMap(transitionsFrom),
  };
}
