import { machinesIn } from '../../machines/core/flow.js';
import { type Chart, chartFrom, type ChartTransition, waysOf } from '../../machines/analysis/chart.js';
import type { Action } from '../../machines/campaign/actions.js';
import type { Decision } from '../../machines/campaign/decide.js';
import type { GameEvent } from '../../machines/core/event.js';
import { flowTransitioned, type KindName } from '../../machines/core/flow.js';
import { AUTO } from '../../machines/core/machine.js';
import type { State } from '../../machines/core/state.js';
import { campaign } from '../support/given.js';
import { rules } from './campaign.js';
import { type Cast, packsOf } from './casts.js';

type FlowChart = Chart & { kind: KindName };

/**
 * What taking a transition achieves. Moves are compiled from one pattern, so their states are enough.
 * In any other machine each transition and allowed command counts, and one that a parent holds counts once for all its children.
 */
function goalsOf(chart: FlowChart, { from, to, trigger, inheritedFrom }: ChartTransition): string[] {
  if (chart.kind === 'move') return [from, to].map((state) => `${chart.id} ${state}`);
  return [
    `${chart.id} ${(inheritedFrom ?? from) || 'anywhere'}: ${trigger}${to === from ? '' : ` to ${to}`}`,
  ];
}

function allGoalsOf(chart: FlowChart): string[] {
  // A state that no transition touches must be missed too.
  const touched = new Set(chart.transitions.flatMap(({ from, to }) => [from, to]));
  return [
    ...chart.transitions.flatMap((transition) => goalsOf(chart, transition)),
    ...chart.states.filter(({ id }) => !touched.has(id)).map(({ id }) => `${chart.id} ${id}`),
  ];
}

/** What a cast's games have reached of its machines, and the way to the rest. */
export class Coverage {
  private readonly charts: Map<string, FlowChart>;
  private readonly left: Set<string>;

  constructor(cast: Cast) {
    const { state } = campaign(packsOf(cast));
    const charts = [...rules.flows.values()].flatMap((flows) =>
      machinesIn({ rules, state }, flows)
        .map(chartFrom)
        .map((chart) => ({ ...chart, transitions: waysOf(chart), kind: flows.kind })),
    );
    this.charts = new Map(charts.map((chart) => [chart.id, chart]));
    this.left = new Set(charts.filter(({ kind }) => kind === cast.covers).flatMap(allGoalsOf));
  }

  get unreached(): string[] {
    return [...this.left];
  }

  record(events: GameEvent[]): void {
    for (const goal of this.goalsIn(events)) this.left.delete(goal);
  }

  /** The fewest steps from a decision to something that no game has reached: none, if it gets there itself. */
  distanceOf({ events, state }: Decision): number {
    if (this.goalsIn(events).some((goal) => this.left.has(goal))) return 0;
    const flows = Object.values(state.flows);
    return (
      1 + Math.min(...flows.map(({ machine, at }) => this.distanceBy(machine, ({ from }) => from === at)))
    );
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

  private goalsIn(events: GameEvent[]): string[] {
    return events
      .filter(({ type }) => type === flowTransitioned.type)
      .flatMap((event) => {
        const { machine, from, to, trigger } = flowTransitioned.data.parse(event.data);
        const chart = this.charts.get(machine);
        if (!chart) return [];
        const taken = chart.transitions.find(
          (other) => other.from === from && other.to === to && other.trigger === trigger,
        );
        if (!taken) throw new Error(`The chart of ${machine} has no ${trigger} from ${from} to ${to}.`);
        return goalsOf(chart, taken);
      });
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
