import Fraction from 'fraction.js';
import { AUTO } from '../../core/machine.js';
import { listed } from '../../core/words.js';
import { type ChartTransition, READING_THE_TOTAL } from '../chart.js';
import { someOf } from './boxes.js';
import { headOf } from './head.js';
import { percent, tallyTexts, together } from './overlay.js';
import { type Arrow, type Box, type Line, linesOf, type Picture, type Role, ROLES } from './picture.js';
import type { DescribedChart, Stage } from './schema.js';

function bandLines({ bands, transitions, play }: DescribedChart): Line[] {
  return bands.flatMap(({ id, title, range, label, tone, chance }) => {
    if (!tone) return [];
    const ways = transitions.filter(({ band }) => band === id);
    const head = linesOf('option', range === label ? `${range ?? ''}: ${title}` : title);
    const figures = play
      ? linesOf('tally', tallyTexts(together(ways.map((way) => play.transitions[way.id]))).join(', '))
      : linesOf('note', chance && `${percent(new Fraction(chance).valueOf())} chance`);
    return [...head.map((line) => ({ ...line, meaning: tone })), ...figures];
  });
}

function waysBetween({ transitions }: DescribedChart, from?: Stage, to?: Stage): ChartTransition[] {
  return transitions.filter((way) => from?.states.includes(way.from) && to?.states.includes(way.to));
}

/** An arrow back over the whole line would cross its boxes, so the last box says where play goes round to. */
function roundAgain(chart: DescribedChart, stage: Stage): Line[] {
  const [first] = chart.overview;
  const goesRound = stage === chart.overview.at(-1) && waysBetween(chart, stage, first).length > 0;
  return first && first !== stage && goesRound ? linesOf('option', `Then ${first.title} again`) : [];
}

function stageBox(chart: DescribedChart, stage: Stage, index: number): Box {
  const { id, title, actors, summary } = stage;
  const isEnd = chart.states.some((state) => state.id === id && state.final);
  const kind: Role = actors[0] ?? (isEnd ? 'final' : 'automatic');
  const lines = [
    ...linesOf('heading', listed([kind, ...actors.slice(1)].map((role) => ROLES[role])).toUpperCase()),
    ...linesOf('title', title),
    ...someOf('note', summary),
    ...(id === READING_THE_TOTAL ? bandLines(chart) : []),
    ...roundAgain(chart, stage),
  ];
  return { name: `s${index}`, kind, id, lines, options: [], stays: [] };
}

function arrowAfter(chart: DescribedChart, stage: Stage, index: number): Arrow[] {
  const { overview, play } = chart;
  const ways = waysBetween(chart, stage, overview[index + 1]);
  if (ways.length === 0) return [];
  const ids = [...new Set(ways.map(({ id }) => id))];
  const { taken } = together(ids.map((id) => play?.transitions[id]));
  const lines = linesOf('tally', play && `${taken}×`);
  const automatic = ways.every(({ trigger }) => trigger === AUTO);
  return [{ from: `s${index}`, to: `s${index + 1}`, lines, automatic, ways: ids }];
}

/** The main steps in one line. */
export function overviewOf(chart: DescribedChart): Picture {
  return {
    ...headOf(chart),
    start: 's0',
    inLine: true,
    boxes: chart.overview.map((stage, index) => stageBox(chart, stage, index)),
    arrows: chart.overview.flatMap((stage, index) => arrowAfter(chart, stage, index)),
  };
}
