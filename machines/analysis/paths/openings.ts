import { fromTransition } from 'xstate';
import { type Chart, type ChartTransition, READING_THE_TOTAL } from '../chart.js';
import { getSimplePaths } from '../graph.js';
import { waysOut } from './shortest.js';

/**
 * Every way from a move's start to its band, or to an end before it, that is nowhere twice.
 * This part has the same few states in any move, so no pack can make it long.
 */
export function openingsOf(chart: Chart): ChartTransition[][] {
  const out = waysOut(chart);
  const byId = new Map(chart.transitions.map((way) => [way.id, way]));
  const onFrom = (at: string): ChartTransition[] => (at === READING_THE_TOTAL ? [] : (out.get(at) ?? []));
  const standIn = fromTransition(
    (at: string, { type }: { type: string }) => byId.get(type)?.to ?? at,
    chart.initial,
  );
  return getSimplePaths(standIn, {
    events: ({ context }) => onFrom(context).map(({ id }) => ({ type: id })),
    serializeState: ({ context }) => JSON.stringify(context),
  })
    .filter(({ state }) => onFrom(state.context).length === 0)
    .map(({ steps }) => steps.flatMap(({ event }) => byId.get(event.type) ?? []));
}
