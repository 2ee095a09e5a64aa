import type { Chart } from 'tablelog/client';

export type Transition = Chart['transitions'][number];
export type ChartState = Chart['states'][number];

/** A way through a machine, as far as it has been clicked. */
export interface Walk {
  taken: Transition[];
  at: string;
  passed: string[];
  /** Those that lead on, before those that go back or give up. */
  ways: Transition[];
  /** What can be done without leaving the step, in words. */
  meanwhile: string[];
}

const ASIDES = ['move.revise', 'move.withdraw', 'move.join', 'move.leave'];

/** Two commands may read the same and lead to the same place. */
export const readsTheSame = (a: Transition, b: Transition): boolean =>
  a.from === b.from && a.to === b.to && a.label === b.label && a.band === b.band;

export function isAside({ trigger, inheritedFrom }: Transition): boolean {
  return inheritedFrom === '' || ASIDES.includes(trigger);
}

export function waysOutOf(transitions: readonly Transition[], state: string): Transition[] {
  const leaving = transitions.filter(({ from, to }) => from === state && to !== state);
  return leaving
    .filter((way) => way === leaving.find((other) => readsTheSame(way, other)))
    .toSorted((a, b) => Number(isAside(a)) - Number(isAside(b)));
}

/** Stops at a step that the machine does not have, as after its pack has changed. */
export function walkOf({ initial, transitions }: Chart, steps: readonly string[]): Walk {
  const taken: Transition[] = [];
  let at = initial;
  for (const step of steps) {
    const way = transitions.find(({ id, from }) => id === step && from === at);
    if (!way) break;
    taken.push(way);
    at = way.to;
  }
  const all = transitions.filter(({ from }) => from === at);
  return {
    taken,
    at,
    passed: taken.map(({ from }) => from),
    ways: waysOutOf(transitions, at),
    meanwhile: [...new Set(all.flatMap(({ to, label }) => (to === at && label ? [label] : [])))],
  };
}
