import type { AnyStateMachine } from 'xstate';
import type { z } from 'zod';
import type { Effect } from '../../core/effect.js';
import type { Reading } from '../../core/game.js';
import { AUTO, isPassing, nodeAt } from '../../core/machine.js';
import type { Odds } from '../../core/odds.js';
import { parse } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import type { Move } from '../../games/moves/pack/compile.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { findMachine } from '../catalogue.js';
import { type Chart, chartFrom, type ChartTransition, READING_THE_TOTAL } from '../chart.js';
import { bandChances } from '../odds/bands.js';
import { fractionTexts } from '../odds/fraction.js';
import { bandWithChance } from '../odds/move.js';
import { type Course, effectsInWords, endingsOf } from './endings.js';
import { openingsOf } from './openings.js';
import { type MachinePath, PATH_LIMITS, type Paths, pathsAsked, type PathStep } from './schema.js';
import { pathsThroughEach, waysOut } from './shortest.js';
import { pathOf, stepsOf } from './steps.js';

type Found = Pick<Paths, 'paths' | 'truncated'>;

/** Each band has a share of the limits, so that one with many paths does not crowd out the rest. */
function pathsInBand(course: Course, openings: PathStep[][], band: MachinePath['band']): Found {
  const share = 1 / course.move.bands.length;
  const paths: MachinePath[] = [];
  // A turning is tried against all of the band's conditions.
  const turning = JSON.stringify(course.band.asks).length / 10;
  let characters = 0;
  for (const ending of endingsOf(course)) {
    const more = ending ? openings.map((opening) => pathOf([...opening, ...ending], band)) : [];
    characters += ending ? JSON.stringify(more).length : turning;
    const full = paths.length + more.length > PATH_LIMITS.paths * share;
    if (full || characters > PATH_LIMITS.characters * share) return { paths, truncated: true };
    paths.push(...more);
  }
  return { paths, truncated: false };
}

function effectsBeforeTheBand(move: Move, { trigger, to }: ChartTransition): Effect[] {
  if (to === READING_THE_TOTAL) return move.cost;
  return trigger === 'move.check' ? move.afterCheck : [];
}

function pathsOfMove(
  reading: Reading,
  move: Move,
  chart: Chart,
  chances: Odds,
): Found & Pick<Paths, 'loops'> {
  const { rules } = reading;
  const stepOf = stepsOf(reading, chart);
  const ways = openingsOf(chart);
  const openings = ways.map((opening) =>
    opening.map((way) => ({
      ...stepOf(way),
      effects: effectsInWords(rules, effectsBeforeTheBand(move, way)),
    })),
  );
  const rolled = openings.filter((steps) => steps.at(-1)?.to === READING_THE_TOTAL);
  const out = waysOut(chart);
  const bands = move.bands.map((band) =>
    pathsInBand({ rules, move, band, out, stepOf }, rolled, bandWithChance(move, band, chances)),
  );
  const taken = new Set(ways.flat());
  const early = new Set([...taken].map(({ from }) => from));
  const unrolled = openings.filter((steps) => !rolled.includes(steps)).map((steps) => pathOf(steps));
  const paths = [...bands.flatMap((found) => found.paths), ...unrolled];
  return {
    paths: paths.toSorted((a, b) => Number(b.end === 'resolved') - Number(a.end === 'resolved')),
    loops: chart.transitions.filter((way) => early.has(way.from) && !taken.has(way)).map(stepOf),
    truncated: bands.some(({ truncated }) => truncated),
  };
}

/** No command finds a flow in a state that it passes by itself, so no path has one sent there. */
function playableChart(machine: AnyStateMachine): Chart {
  const chart = chartFrom(machine);
  const canBeTaken = ({ from, trigger }: ChartTransition): boolean =>
    trigger === AUTO || !isPassing(nodeAt(machine, from));
  return { ...chart, transitions: chart.transitions.filter(canBeTaken) };
}

/** Every way through a move; for a machine that loops, a shortest path through each transition. */
export function pathsOf(reading: Reading, given: z.input<typeof pathsAsked>): Paths | Refusal {
  const asked = parse(pathsAsked, given);
  if (asked instanceof Refusal) return asked;
  const machine = findMachine(reading, asked.machine);
  if (machine instanceof Refusal) return machine;
  const chart = playableChart(machine);
  const named = { machine: chart.id, title: chart.title };
  const move = movesOf(reading).find(({ id }) => id === chart.id);
  if (move) {
    const chances = bandChances(reading, move, asked);
    if (chances instanceof Refusal) return chances;
    return { ...named, covers: 'ways', ...pathsOfMove(reading, move, chart, fractionTexts(chances)) };
  }
  const stepOf = stepsOf(reading, chart);
  const paths = pathsThroughEach(chart).map((ways) => pathOf(ways.map(stepOf)));
  return { ...named, covers: 'transitions', paths, loops: [], truncated: false };
}
