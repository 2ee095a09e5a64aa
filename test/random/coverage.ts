import { chartOf, machinesOf } from '../../machines/analysis/catalogue.js';
import type { Chart } from '../../machines/analysis/chart.js';
import type { Action } from '../../machines/campaign/actions.js';
import type { GameEvent } from '../../machines/core/event.js';
import { flowTransitioned } from '../../machines/core/flow.js';
import { own } from '../../machines/core/records.js';
import type { State } from '../../machines/core/state.js';
import { accepted, rules } from './campaign.js';

/** Which states of the machines the games have been in, and the way to the rest. */
export class Coverage {
  private readonly charts = new Map(machinesOf(rules).map(({ id }) => [id, accepted(chartOf(rules, id))]));
  private readonly left = new Set(
    [...this.charts.values()].flatMap((chart) => chart.states.map((state) => `${chart.id} ${state.id}`)),
  );

  get unreached(): string[] {
    return [...this.left];
  }

  record(events: GameEvent[]): void {
    for (const event of events.filter(({ type }) => type === flowTransitioned.type)) {
      const { machine, from, to } = flowTransitioned.data.parse(event.data);
      for (const state of [from, to]) this.left.delete(`${machine} ${state}`);
    }
  }

  /** The fewest steps from taking this action to a state that no game has been in, if the dice are kind. */
  distanceAfter({ type, flow, move }: Action, state: State): number {
    const open = own(state.flows, flow ?? '');
    const chart = this.charts.get(open?.machine ?? move ?? '');
    if (!chart) return Infinity;
    if (!open) return this.distanceFrom(chart, [chart.initial]);
    const taken = chart.transitions.filter(({ from, trigger }) => from === open.at && trigger === type);
    return this.distanceFrom(
      chart,
      taken.map(({ to }) => to),
    );
  }

  private distanceFrom(chart: Chart, start: string[]): number {
    const near = new Set(start);
    for (let steps = 0; steps < chart.states.length; steps++) {
      if ([...near].some((state) => this.left.has(`${chart.id} ${state}`))) return steps;
      for (const { to } of chart.transitions.filter(({ from }) => near.has(from))) near.add(to);
    }
    return Infinity;
  }
}
