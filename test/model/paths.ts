import { fromTransition } from 'xstate';
import { getShortestPaths } from '../../machines/analysis/graph.js';
import { Moment } from './moment.js';
import type { Stage } from './stage.js';

export type Path = Moment[];

export const takenOn = (path: Path): string[] => path.flatMap(({ taken }) => taken);

/**
 * A shortest path through each command of each situation. What is traversed is the machine with its real
 * guards, because the chart's own shortest way is often one that no table can take.
 */
export function pathsOn(stage: Stage): Path[] {
  const logic = fromTransition(
    (moment: Moment, { index }: { type: 'play'; index: number }) => moment.next[index]!,
    Moment.atStartOf(stage),
  );
  const situations = new Map<Moment, string>();
  const situationOf = (moment: Moment): string => {
    if (!situations.has(moment))
      situations.set(moment, JSON.stringify([stage.situation(moment.position.state)]));
    return situations.get(moment)!;
  };
  const found = getShortestPaths(logic, {
    events: ({ context }) => context.next.map((_moment, index) => ({ type: 'play' as const, index })),
    serializeState: ({ context }) => situationOf(context),
    limit: 20_000,
  });
  // A step's own state may be any moment of its situation, so the moments are found by its events.
  const start = logic.getInitialSnapshot(undefined!, undefined).context;
  return found.flatMap(({ steps: [, ...steps] }) => {
    const path: Path = [];
    for (const { event } of steps) path.push((path.at(-1) ?? start).next[event.index]!);
    return (path.at(-1) ?? start).next.map((last) => [...path, last]);
  });
}

/** Few paths that between them take all that this stage can of the wanted transitions. */
export function pathsThrough(wanted: readonly string[], stage: Stage): Path[] {
  const unclaimed = new Set(wanted);
  const claims = (taken: string[]): boolean => taken.filter((name) => unclaimed.delete(name)).length > 0;
  const shortest = pathsOn(stage).filter((path) => claims(path.at(-1)!.taken));
  for (const name of wanted) unclaimed.add(name);
  // The longest go first, since they take many a shorter one's transition on their way.
  return shortest.toReversed().filter((path) => claims(takenOn(path)));
}
