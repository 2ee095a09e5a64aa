import type { AnyStateMachine } from 'xstate';
import { chartFrom, type ChartTransition, READING_THE_TOTAL, waysOf } from '../../machines/analysis/chart.js';
import type { GameEvent } from '../../machines/core/event.js';
import { flowTransitioned } from '../../machines/core/flow.js';
import { AUTO, isPassing, nodeAt } from '../../machines/core/machine.js';
import { moveBanded } from '../../machines/games/moves/rules/events.js';

type Way = Pick<ChartTransition, 'from' | 'trigger' | 'to' | 'band'>;

const nameOf = (machine: string, { from, trigger, to, band }: Way): string =>
  `${machine}: ${from} --${band ?? trigger}--> ${to}`;

/** A command that a step allows counts too. One that a parent state takes counts once for each state inside it at which a flow can stop. */
export function transitionsOf(machine: AnyStateMachine): string[] {
  const isHeld = ({ from, trigger, inheritedFrom }: ChartTransition): boolean =>
    inheritedFrom === undefined || trigger === AUTO || !isPassing(nodeAt(machine, from));
  return waysOf(chartFrom(machine))
    .filter(isHeld)
    .map((transition) => nameOf(machine.id, transition));
}

/** Two bands may lead to the same state, so a way on from the total is named for the band that was logged. */
export function transitionsIn(events: readonly Pick<GameEvent, 'type' | 'data' | 'flow'>[]): string[] {
  const bands = new Map<string | undefined, string>();
  return events.flatMap(({ type, data, flow }) => {
    if (type === moveBanded.type) bands.set(flow, moveBanded.data.parse(data).band);
    if (type !== flowTransitioned.type) return [];
    const { machine, ...way } = flowTransitioned.data.parse(data);
    return nameOf(machine, { ...way, band: way.from === READING_THE_TOTAL ? bands.get(flow) : undefined });
  });
}
