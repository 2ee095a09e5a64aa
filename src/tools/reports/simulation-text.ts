import type { Simulation, SimulationResult, Toll } from '../../../machines/analysis/simulation/answer.js';
import { counted, titled } from '../../../machines/core/words.js';
import { games } from '../../../machines/games/games.js';
import { bandRows, percent, type Row, stepRows, tableOf, whole } from './share-table.js';

const titleOf = (named: readonly { id: string; title: string }[], id: string): string =>
  named.find((one) => one.id === id)?.title ?? id;

function tollLabel({ name, measure, resource }: Toll): string {
  return `${name}: ${resource === undefined ? '' : `${titled(resource)} `}${titleOf(games.measures, measure)}`;
}

function tollRows({ tolls }: SimulationResult): Row[] {
  return tolls.map((toll) => ({
    key: [toll.character, toll.measure, toll.resource].join(' '),
    label: tollLabel(toll),
    cells: [toll.perAttempt?.toFixed(3) ?? '', toll.perRun.toFixed(3)],
  }));
}

function masteryRows({ mastery, runs }: SimulationResult): Row[] {
  return mastery.map(({ character, name, goal, reached, mean, median, p90 }) => ({
    key: `${character} ${goal}`,
    label: `${name} ${titleOf(games.goals, goal)}`,
    cells: [percent(reached / runs), mean.toFixed(2), whole(median), whole(p90)],
  }));
}

/** The keys of both, with each that only the second has after the one that it follows there. */
function mergedKeys(first: readonly Row[], second: readonly Row[]): string[] {
  const keys = first.map(({ key }) => key);
  for (const [index, { key }] of second.entries())
    if (!keys.includes(key)) keys.splice(keys.indexOf(second[index - 1]?.key ?? '') + 1, 0, key);
  return keys;
}

/** One table, with a set of columns for each version. */
function sideBySide(head: readonly string[], [first = [], second]: readonly Row[][]): string[] {
  if (!second) return tableOf(head, first);
  const [corner = '', ...columns] = head;
  const rows = mergedKeys(first, second).map((key) => {
    const pair = [first, second].map((version) => version.find((row) => row.key === key));
    const cells = pair.flatMap((row) => row?.cells ?? columns.map(() => ''));
    const labels = new Set(pair.flatMap((row) => row?.label ?? []));
    return { key, label: [...labels].join(' / '), cells };
  });
  return tableOf(
    [corner, ...['A', 'B'].flatMap((side) => columns.map((column) => `${side}: ${column}`))],
    rows,
  );
}

function moveTables(results: readonly SimulationResult[]): string[] {
  const titles = new Map(results.flatMap(({ moves }) => moves).map(({ machine, title }) => [machine, title]));
  return [...titles].flatMap(([id, title]) => {
    const versions = results.map(({ moves }) => moves.find(({ machine }) => machine === id));
    const bands = versions.map((move) => bandRows(move?.bands ?? []));
    const options = versions.map((move) => stepRows(move?.options ?? []));
    return [
      '',
      `${title}: ${versions.map((move) => whole(move?.plays ?? 0)).join(' and ')} played`,
      ...sideBySide(['Band', 'Rolled', 'Share', 'Exact'], bands),
      ...sideBySide(['Option', 'Taken', 'Share', 'If even'], options),
    ];
  });
}

/** `asked` is the number of runs that were asked for. */
export function simulationText({ seed, gm, player, result, against }: Simulation, asked: number): string[] {
  const results = against ? [result, against] : [result];
  const eachSide = (lines: (one: SimulationResult) => string[]): string[] =>
    results.flatMap((one) =>
      lines(one).map((line) => (against ? `${one === result ? 'A' : 'B'}: ${line}` : line)),
    );
  return [
    `Seed ${seed}. The GM's policy is ${gm}, and the players' is ${player}.`,
    ...eachSide(({ runs, attempts, packs }) => [
      `${whole(runs)} runs and ${whole(attempts)} attempts, with ${packs.map(({ id, version }) => `${id} ${version}`).join(', ')}.`,
    ]),
    ...moveTables(results),
    '',
    ...sideBySide(['Toll', 'An attempt', 'A run'], results.map(tollRows)),
    ...sideBySide(['Attempts until', 'Runs', 'Mean', 'Median', '90th'], results.map(masteryRows)),
    ...eachSide(({ runs, cut, skipped }) => [
      ...skipped.map(({ why, runs: count }) => `Skipped in ${counted(count, 'run')}. ${why}`),
      ...cut.map(({ why, runs: count }) => `Cut short in ${counted(count, 'run')}. ${why}`),
      ...(runs < asked
        ? [`A limit was reached, so only ${whole(runs)} of ${whole(asked)} runs were played.`]
        : []),
    ]),
  ];
}
