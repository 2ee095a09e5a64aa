import { chartOf, machinesOf } from '../../machines/analysis/catalogue.js';
import type { Chart, ChartTransition } from '../../machines/analysis/chart.js';
import type { Action } from '../../machines/campaign/actions.js';
import type { GameEvent } from '../../machines/core/event.js';
import { flowTransitioned } from '../../machines/core/flow.js';
import { AUTO } from '../../machines/core/machine.js';
import type { State } from '../../machines/core/state.js';
import { accepted, rules } from './campaign.js';

const moveKind = new Map([...rules.flows].filter(([kind]) => kind === 'move'));
const moveMachines = new Set(machinesOf({ ...rules, flows: moveKind }).map(({ id }) => id));

/**
 * What taking a transition achieves. Moves are compiled from one pattern, so their states are enough.
 * In any other machine each transition counts, and one that a parent holds counts once for all its children.
 */
function goalsOf(chart: Chart, { from, to, trigger, inheritedFrom }: ChartTransition): string[] {
  if (moveMachines.has(chart.id)) return [from, to].map((state) => `${chart.id} ${state}`);
  return [
    `${chart.id} ${(inheritedFrom ?? from) || 'anywhere'}: ${trigger}${to === from ? '' : ` to ${to}`}`,
  ];
}

function allGoalsOf(chart: Chart): string[] {
  // A state that no transition touches must be missed too.
  const touched = new Set(chart.transitions.flatMap(({ from, to }) => [from, to]));
  return [
    ...chart.transitions.flatMap((transition) => goalsOf(chart, transition)),
    ...chart.states.filter(({ id }) => !touched.has(id)).map(({ id }) => `${chart.id} ${id}`),
  ];
}

/** What the games have reached of the machines, and the way to the rest. */
export class Coverage {
  private readonly charts = new Map(machinesOf(rules).map(({ id }) => [id, accepted(chartOf(rules, id))]));
  private readonly left = new Set([...this.charts.values()].flatMap(allGoalsOf));

  get unreached(): string[] {
    return [...this.left];
  }

  record(events: GameEvent[]): void {
    for (const event of events.filter(({ type }) => type === flowTransitioned.type)) {
      const { machine, from, to, trigger } = flowTransitioned.data.parse(event.data);
      const chart = this.charts.get(machine);
      if (!chart) continue;
      const taken = chart.transitions.find(
        (other) => other.from === from && other.to === to && other.trigger === trigger,
      );
      if (!taken) throw new Error(`The chart of ${machine} has no ${trigger} from ${from} to ${to}.`);
      for (const goal of goalsOf(chart, taken)) this.left.delete(goal);
    }
  }

  /** The fewest steps from taking this action to something that no game has reached, if the dice are kind. */
  distanceAfter({ type, flow, move }: Action, state: State): number {
    const open = Object.values(state.flows).filter(({ id }) => flow === undefined || id === flow);
    const distances = open.map(({ machine, at }) =>
      this.distanceBy(machine, ({ from, trigger }) => from === at && trigger === type),
    );
    const initial = this.charts.get(move ?? '')?.initial;
    return Math.min(...distances, 1 + this.distanceBy(move ?? '', ({ from }) => from === initial));
  }

  private distanceBy(machine: string, isFirst: (step: ChartTransition) => boolean): number {
    const chart = this.charts.get(machine);
    if (!chart) return Infinity;
    const isNew = (step: ChartTransition): boolean =>
      goalsOf(chart, step).some((goal) => this.left.has(goal));
    const passed = new Set<string>();
    let near = chart.transitions.filter(isFirst);
    for (let steps = 0; near.length > 0; steps++) {
      const reached = new Set(near.map(({ to }) => to).filter((to) => !passed.has(to)));
      const next = chart.transitions.filter(({ from }) => reached.has(from));
      // Any step may set off an automatic one.
      if ([...near, ...next.filter(({ trigger }) => trigger === AUTO)].some(isNew)) return steps;
      for (const to of reached) passed.add(to);
      near = next;
    }
    return Infinity;
  }
}
