export async function timed(deed) {
  const began = performance.now();
  await deed();
  return performance.now() - began;
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values) => quantile(values, 0.5);

/** The median of each side. They take turns, so that whatever else the machine does falls on all. */
export async function inTurns(rounds, sides) {
  const figures = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) figures[index].push(await side(round));
  }
  return figures.map(median);
}

/** A line of the report: a figure, the one that it stands beside, and their ratio against its target. */
export function row(measure, unit, [figure, beside], { atLeast, atMost } = {}) {
  const shown = (value) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;
  const ratio = figure / beside;
  const target = atLeast ? `≥ ${atLeast}` : atMost && `≤ ${atMost}`;
  const met = target && (atLeast ? ratio >= atLeast : ratio <= atMost);
  return {
    measure,
    figure: shown(figure),
    beside: shown(beside),
    ratio: ratio.toFixed(2),
    ...(target && { target, met }),
  };
}
