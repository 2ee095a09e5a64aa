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

export function isAside({ trigger, inheritedFrom }: Transition): boolean {
  return inheritedFrom === '' || ASIDES.includes(trigger);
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
  const leaving = all.filter(({ to }) => to !== at);
  // Two commands may read the same and lead to the same place.
  const ways = leaving.filter(
    (way) =>
      way ===
      leaving.find(({ to, label, band }) => to === way.to && label === way.label && band === way.band),
  );
  return {
    taken,
    at,
    passed: taken.map(({ from }) => from),
    ways: ways.toSorted((a, b) => Number(isAside(a)) - Number(isAside(b))),
    meanwhile: [...new Set(all.flatMap(({ to, label }) => (to === at && label ? [label] : [])))],
  };
}
