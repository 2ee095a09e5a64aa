import Fraction from 'fraction.js';
import { capitalised } from '../../core/words.js';
import type { ChartTransition } from '../chart.js';
import { type Overlay, percent, tallyTexts, together } from './overlay.js';
import { type Box, faded, type Line, linesOf, ROLES, type Tone } from './picture.js';
import type { DescribedBand, DescribedChart, DescribedOption, DescribedState } from './schema.js';

const MOST_IN_A_LIST = 6;

function someOf(tone: Tone, texts: readonly string[]): Line[] {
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

function meanwhile(stays: readonly ChartTransition[], play?: Overlay): Line[] {
  const deeds = [...new Set(stays.map(({ label }) => label))].map((label) => {
    const { taken } = together(
      stays.filter((way) => way.label === label).map(({ id }) => play?.transitions[id]),
    );
    return taken > 0 ? `${label} ${taken}×` : label;
  });
  return deeds.length > 0 ? linesOf('note', `Meanwhile: ${deeds.join(', ')}`) : [];
}

export function stateBox(
  name: string,
  state: DescribedState,
  stays: ChartTransition[],
  { initial, play }: DescribedChart,
): Box {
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
      ...meanwhile(stays, play),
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

export function bandBox(name: string, { id, title, range, chance, text, effects }: DescribedBand): Box {
  const lines = [
    ...linesOf('heading', chance && chanceText(chance)),
    ...linesOf('title', range ? `${range}: ${title}` : title),
    ...linesOf('note', text),
    ...someOf('effect', effects),
  ];
  return { name, kind: 'band', id, lines, options: [], stays: [] };
}

export function asideBox(name: string, title: string, stays: ChartTransition[], play?: Overlay): Box {
  const lines = [...linesOf('option', title), ...meanwhile(stays, play)];
  return { name, kind: 'aside', id: name, lines, options: [], stays: stays.map(({ id }) => id) };
}
