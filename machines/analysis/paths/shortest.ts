import { fromTransition } from 'xstate';
import { type Chart, type ChartTransition, waysOf } from '../chart.js';
import { getShortestPaths } from '../graph.js';

/** Each state's transitions, in the order in which the machine tries them. */
export function waysOut({ transitions }: Pick<Chart, 'transitions'>): Map<string, ChartTransition[]> {
  const ways = new Map<string, ChartTransition[]>();
  for (const way of transitions) {
    const known = ways.get(way.from) ?? [];
    known.push(way);
    ways.set(way.from, known);
  }
  return ways;
}

/**
 * A shortest way from the start to each state that can be reached. A real guard reads a whole campaign,
 * so the walk is over a stand-in for the machine, in which each transition is an event of its own.
 */
function shortestWays(chart: Chart): Map<string, ChartTransition[]> {
  const out = waysOut(chart);
  const byId = new Map(chart.transitions.map((way) => [way.id, way]));
  const standIn = fromTransition(
    (at: string, { type }: { type: string }) => byId.get(type)?.to ?? at,
    chart.initial,
  );
  const paths = getShortestPaths(standIn, {
    events: ({ context }) => (out.get(context) ?? []).map(({ id }) => ({ type: id })),
    serializeState: ({ context }) => JSON.stringify(context),
  });
  return new Map(
    paths.map(({ state, steps }) => [
      state.context,
      steps.flatMap(({ event }) => byId.get(event.type) ?? []),
    ]),
  );
}

/** For each transition or allowed command that can be reached, a shortest path from the start that ends with it. */
export function pathsThroughEach(chart: Chart): ChartTransition[][] {
  const ways = shortestWays(chart);
  return waysOf(chart).flatMap((last) => {
    const lead = ways.get(last.from);
    return lead ? [[...lead, last]] : [];
  });
}
