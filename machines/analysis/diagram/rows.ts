import type { Box } from './picture.js';

/** Boxes that stand side by side, by their ids, so that a diagram has a screen's shape. Only the layout depends on it. */
const ROWS = [
  ['beforeTheRoll', 'withdrawn', 'stabilityCheck.unstable', 'anywhere', 'cancelled'],
  ['declare', 'stabilityCheck.ruling', 'roll'],
  ['carryForward', 'council', 'readTheScene'],
  ['skipping'],
  ['resolve.track.heavy', 'resolve.track.measured', 'resolve.track.fast'],
];

/** The names of the boxes in each row, in reading order. */
export function rowsOf(boxes: readonly Box[]): string[][] {
  const bands = boxes.filter(({ kind }) => kind === 'band');
  const stepAt = (id: string): Box[] => boxes.filter((box) => box.id === id && box.kind !== 'band');
  return [...ROWS.map((ids) => ids.flatMap(stepAt)), bands]
    .filter((row) => row.length > 0)
    .map((row) => row.map(({ name }) => name));
}
