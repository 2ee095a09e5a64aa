import Fraction from 'fraction.js';
import { own } from '../../core/records.js';
import { capitalised } from '../../core/words.js';
import type { ChartTransition } from '../chart.js';
import { type Overlay, percent, tallyTexts, together } from './overlay.js';
import { type Box, faded, type Line, linesOf, ROLES, type Tone } from './picture.js';
import type { DescribedBand, DescribedChart, DescribedOption, DescribedState } from './schema.js';

const MOST_IN_A_LIST = 6;

export function someOf(tone: Tone, texts: readonly string[]): Line[] {
  if (texts.length <= MOST_IN_A_LIST) return linesOf(tone, ...texts);
  const shown = texts.slice(0, MOST_IN_A_LIST - 1);
  return linesOf(tone, ...shown, `and ${texts.length - shown.length} more`);
}

function optionLines(state: string, option: DescribedOption, play?: Overlay): Line[] {
  const { id, title, text, proviso, effects } = option;
  const tally = play && together([play.options[`${state}:${id}`]]);
  const lines = [
    ...linesOf('option', title),
    ...linesOf('note', proviso && capitalised(proviso.replace(/^if/, 'only if')), text),
    ...someOf(
      'effect',
      effects.filter((effect) => effect !== title),
    ),
    ...linesOf('tally', tally && tallyTexts(tally).join(', ')),
  ];
  return tally?.taken === 0 ? faded(lines) : lines;
}

function meanwhile(stays: readonly ChartTransition[]): Line[] {
  const deeds = [...new Set(stays.map(({ label }) => label))];
  return deeds.length > 0 ? linesOf('note', `Meanwhile: ${deeds.join(', ')}`) : [];
}

/** A command that a step merely allows is told by the step's sentence. */
const untold = (stays: readonly ChartTransition[], { allowed }: DescribedChart): ChartTransition[] =>
  stays.filter((way) => !allowed.includes(way));

export function stateBox(
  name: string,
  state: DescribedState,
  stays: ChartTransition[],
  chart: DescribedChart,
): Box {
  const { initial, play } = chart;
  const kind = state.final ? 'final' : (state.actor ?? 'automatic');
  return {
    name,
    kind,
    id: state.id,
    lines: [
      ...linesOf('heading', `${state.id === initial ? 'START · ' : ''}${ROLES[kind].toUpperCase()}`),
      ...linesOf('title', state.title),
      ...someOf('note', state.notes),
      ...someOf('effect', state.effects),
      ...meanwhile(untold(stays, chart)),
      ...linesOf('tally', ...(own(play?.stays ?? {}, state.id) ?? [])),
    ],
    options: state.options.map((option) => optionLines(state.id, option, play)),
    stays: stays.map(({ id }) => id),
  };
}

const LONGEST_FRACTION = 11;

function chanceText(chance: string): string {
  const share = new Fraction(chance).valueOf();
  const isWorthShowing = share > 0 && share < 1 && chance.length <= LONGEST_FRACTION;
  return `${percent(share)} chance${isWorthShowing ? ` (${chance})` : ''}`;
}

export function bandBox(name: string, band: DescribedBand): Box {
  const { id, title, range, label, tone, chance, text, effects } = band;
  const isByTotal = range !== undefined && range === label;
  const lines = [
    ...linesOf('heading', chance && chanceText(chance)),
    ...linesOf('title', isByTotal ? `${range}: ${title}` : title),
    ...linesOf('note', range && !isByTotal ? `(${range})` : undefined, text),
    ...someOf('effect', effects),
  ];
  return { name, kind: 'band', id, meaning: tone, lines, options: [], stays: [] };
}

export function asideBox(name: string, title: string, stays: ChartTransition[], chart: DescribedChart): Box {
  const told = untold(stays, chart);
  const lines = [
    ...linesOf('option', title),
    ...linesOf('note', told.length < stays.length ? chart.atAnyStep : undefined),
    ...meanwhile(told),
  ];
  return { name, kind: 'aside', id: name, lines, options: [], stays: stays.map(({ id }) => id) };
}
