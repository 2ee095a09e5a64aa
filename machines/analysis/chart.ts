import { type DirectedGraphEdge, type DirectedGraphNode, toDirectedGraph } from './graph.js';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { z } from 'zod';
import { isPassing, metaOf, type StepMeta, staying } from '../core/machine.js';

export interface ChartState {
  /** Dotted, as `flow.transitioned` names it. */
  id: string;
  title: string;
  actor?: StepMeta['actor'];
  final: boolean;
}

export interface ChartTransition {
  /** As `transitionId` makes it. */
  id: string;
  from: string;
  to: string;
  trigger: string;
  label: string;
  /** The band of a move that it leads into. */
  band?: string;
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
  /** The commands that a step allows and that leave the flow there. The log has a transition for each all the same. */
  allowed: ChartTransition[];
}

/** All that `flow.transitioned` can tell of a machine. */
export const waysOf = ({
  transitions,
  allowed,
}: Pick<Chart, 'transitions' | 'allowed'>): ChartTransition[] => [...transitions, ...allowed];

const idOf = (node: AnyStateNode): string => node.path.join('.');

const triggerOf = ({ transition }: DirectedGraphEdge): string => String(transition.eventType);

/** Two bands may lead from the total to the same state, so the band is part of the name. */
export function transitionId(way: Pick<ChartTransition, 'from' | 'trigger' | 'to' | 'band'>): string {
  return [way.from, way.trigger, way.to, way.band ?? []].flat().join(':');
}

/** The state of a move at which its total is read. */
export const READING_THE_TOTAL = 'band';

const bandGuard = z.object({ params: z.object({ band: z.string() }) });

function transitionOf(from: string, edge: DirectedGraphEdge): ChartTransition {
  const { target, guard, description = '' } = edge.transition;
  const band = from === READING_THE_TOTAL ? bandGuard.safeParse(guard).data?.params.band : undefined;
  const way = {
    from,
    to: target ? idOf(enteredAt(edge.target)) : from,
    trigger: triggerOf(edge),
    ...(band !== undefined && { band }),
  };
  return { id: transitionId(way), ...way, label: description };
}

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
      ...transitionOf(from, edge),
      ...(holder !== leaf && { inheritedFrom: idOf(holder.stateNode) }),
    }));
  });
}

function allowedAt(line: DirectedGraphNode[]): ChartTransition[] {
  const [leaf] = line;
  if (!leaf || leaf.stateNode.type === 'final' || isPassing(leaf.stateNode)) return [];
  const from = idOf(leaf.stateNode);
  return line.flatMap((holder) =>
    Object.entries(staying(...metaOf(holder.stateNode).allows)).map(([trigger, { description }]) => ({
      id: transitionId({ from, trigger, to: from }),
      from,
      to: from,
      trigger,
      label: description,
      ...(holder !== leaf && { inheritedFrom: idOf(holder.stateNode) }),
    })),
  );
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
    allowed: lines.flatMap(allowedAt),
  };
}
