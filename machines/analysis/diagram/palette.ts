import type { Tone } from '../../games/moves/pack/band.js';
import type { Box } from './picture.js';

/** In an SVG, whatever is filled with one of these has its name for a class. */
export const COLOURS = {
  paper: '#ffffff',
  ink: '#1d2430',
  muted: '#535d6c',
  effect: '#a12a3a',
  tally: '#0b6b5d',
  faded: '#949ca9',
  'player-tint': '#e8f1fd',
  'player-ink': '#1f5cb0',
  'gm-tint': '#fdf0dd',
  'gm-ink': '#96540a',
  'everyone-tint': '#e6f5e9',
  'everyone-ink': '#26703a',
  'band-tint': '#f3edfc',
  'band-ink': '#6440a8',
  'good-tint': '#dcf2e0',
  'good-ink': '#1c6631',
  'mixed-tint': '#fcf6c8',
  'mixed-ink': '#756000',
  'bad-tint': '#fce4e4',
  'bad-ink': '#a82432',
  'plain-tint': '#f2f3f6',
} as const;

export type Paint = Box['kind'] | Tone;

export const paintOf = ({ kind, meaning }: Box): Paint => meaning ?? kind;

export const PAINTS: Record<Paint, { tint: string; ink: string }> = {
  player: { tint: COLOURS['player-tint'], ink: COLOURS['player-ink'] },
  gm: { tint: COLOURS['gm-tint'], ink: COLOURS['gm-ink'] },
  everyone: { tint: COLOURS['everyone-tint'], ink: COLOURS['everyone-ink'] },
  band: { tint: COLOURS['band-tint'], ink: COLOURS['band-ink'] },
  good: { tint: COLOURS['good-tint'], ink: COLOURS['good-ink'] },
  mixed: { tint: COLOURS['mixed-tint'], ink: COLOURS['mixed-ink'] },
  bad: { tint: COLOURS['bad-tint'], ink: COLOURS['bad-ink'] },
  automatic: { tint: COLOURS['plain-tint'], ink: COLOURS.muted },
  final: { tint: COLOURS.paper, ink: COLOURS.ink },
  aside: { tint: COLOURS.paper, ink: COLOURS.muted },
};
