import type { Reading } from '../../core/game.js';
import type { Chart, ChartTransition } from '../chart.js';
import type { MachinePath, PathStep } from './schema.js';

export type StepOf = (way: ChartTransition) => PathStep;

/** Tells a machine's transitions as steps, with no picks or effects yet. */
export function stepsOf({ rules }: Reading, chart: Chart): StepOf {
  const states = new Map(chart.states.map((state) => [state.id, state]));
  return ({ id, from, to, trigger, label }) => {
    const { title = from, actor } = states.get(from) ?? {};
    // The one command serves a player's choice and a GM's.
    const by = trigger === 'move.choose' && actor === 'gm' ? actor : rules.commands.get(trigger)?.by;
    return { transition: id, from, to, trigger, title, label, ...(by && { by }), picks: [], effects: [] };
  };
}

export function pathOf(steps: PathStep[], band?: MachinePath['band']): MachinePath {
  return {
    end: steps.at(-1)?.to ?? '',
    ...(band && { band }),
    picks: steps.flatMap(({ picks }) => picks),
    effects: steps.flatMap(({ effects }) => effects),
    steps,
  };
}
