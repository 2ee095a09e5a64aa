import type { Sheet } from '../parts/shapes';

export type Colour = NonNullable<Sheet['mage']>['hand'][number];

export const COLOURS: Colour[] = ['W', 'U', 'B', 'R', 'G', 'C'];

export const COLOUR_NAMES: Record<Colour, string> = {
  W: 'white',
  U: 'blue',
  B: 'black',
  R: 'red',
  G: 'green',
  C: 'colourless',
};
